"""The two ways to enter a turn: its points, or its dice."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from farkle.engine.errors import FarkleError
from farkle.engine.scoring import FACES
from farkle.play.pad import Pad
from farkle.play.typed import read_points
from farkle.strategy.choice import Choice
from farkle.web.dom import Element, Handler, button, el, flag
from farkle.web.pictures import small_dice, small_die
from farkle.web.table.view import ButtonView, View
from farkle.web.wording import number, say

Act = Callable[[Callable[[Pad], object]], object]
"""Makes an entry and redraws, or shows why it was refused."""

_QUICK = (50, 100, 500, 1000)


def _thumb_button(kind: str, name: str, view: ButtonView, handler: Handler) -> Element:
    node = button(
        kind, el("span", view.label), handler, id=name, aria_disabled=flag(not view.enabled)
    )
    node.append(" ", el("small", view.note))
    return node


def _farkle_button(act: Act) -> Element:
    view = ButtonView(say("table.farkle"), enabled=True)
    return _thumb_button("ivory", "pad-first", view, partial(act, Pad.farkle))


def points_entry(act: Act) -> Element:
    """A field for the turn's points, with keys that add the common amounts."""
    field = el("input.field.points", id="pad-points", inputmode="numeric", autocomplete="off")
    field.placeholder = say("pad.points_label")
    field.ariaLabel = say("pad.points_label")

    def add(points: int) -> None:
        with suppress(FarkleError):
            points += read_points(field.value)
        field.value = number(points)

    quick = (button("small", number(each, signed=True), partial(add, each)) for each in _QUICK)
    bank = el("button.button.primary", say("table.bank"), id="pad-second")
    return el(
        "form.stack.tight",
        field,
        el("div.keypad", *quick),
        el("div.thumb", _farkle_button(act), bank),
        on_submit=partial(act, lambda pad: pad.enter_points(field.value)),
    )


def dice_entry(pad: Pad, view: View, act: Act) -> Element:
    """The faces thrown, then the dice kept."""
    thrown = bool(pad.game.dice)
    dice = _thrown_dice(view, act) if thrown else _slots(pad)
    running = el("p.running", view.points, " ", el("span.adds", view.adds))
    tray = el("div.tray", *map(small_dice, pad.game.tray))
    felt = el(
        "div.felt.strip",
        dice,
        running if pad.game.turn_points or thrown else None,
        tray if pad.game.tray else None,
    )
    offered = pad.game.offer is not None
    choice = Choice(pad.selected_faces, bank=not offered, carry=offered)
    second = _thumb_button(
        "ivory", "pad-second", view.bank, partial(act, lambda pad: pad.play(choice))
    )
    if thrown:
        keep = partial(act, lambda pad: pad.play(Choice(pad.selected_faces)))
        first = _thumb_button("primary", "pad-first", view.roll, keep)
    else:
        first = _farkle_button(act)
    return el(
        "div.stack.tight", felt, _face_keys(act, live=not thrown), el("div.thumb", first, second)
    )


def _slots(pad: Pad) -> Element:
    entered = (el("span.die", data_pips=face) for face in pad.entering)
    empty = (el("span.slot") for _ in range(pad.game.dice_left - len(pad.entering)))
    label = say("pad.entered", count=len(pad.entering), of=pad.game.dice_left)
    return el("div.dice", *entered, *empty, role="img", aria_label=label)


def _thrown_dice(view: View, act: Act) -> Element:
    dice = (
        el(
            "button.die",
            type="button",
            id=f"pad-die-{place}",
            data_face=face,
            data_spoiled=place in view.spoiled,
            aria_pressed=flag(place in view.selected),
            aria_disabled="false",
            aria_label=say("table.die", face=face, place=place + 1),
            on_click=partial(act, partial(Pad.toggle, place=place)),
        )
        for place, face in enumerate(view.dice)
    )
    return el("div.dice", *dice, role="group", aria_label=say("table.felt"))


def _face_keys(act: Act, *, live: bool) -> Element:
    keys = (
        button(
            "bare",
            small_die(face),
            partial(act, partial(Pad.enter_face, face=face)),
            id=f"pad-face-{face}",
            aria_label=say("pad.face", face=face),
            aria_disabled=flag(not live),
        )
        for face in FACES
    )
    return el("div.keypad.faces", *keys)
