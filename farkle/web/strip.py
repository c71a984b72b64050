"""A strip of felt for screens other than the table, and the controls that go with it."""

from collections.abc import Callable
from functools import partial

from farkle.engine.scoring import FACES, Faces
from farkle.web.dom import Element, Handler, button, el, flag
from farkle.web.pictures import small_dice, small_die, spelled
from farkle.web.table.view import ButtonView, View
from farkle.web.wording import say


def strip(dice: Element, view: View) -> Element:
    """Dice on felt, over the turn's points and its tray."""
    return el(
        "div.felt.strip",
        dice,
        el("p.running", view.points, " ", el("span.adds", view.adds)) if view.points else None,
        el("div.tray", *map(small_dice, view.tray)) if view.tray else None,
        data_farkled=view.farkled,
    )


def still_dice(faces: Faces, ringed: frozenset[int] = frozenset(), empty: int = 0) -> Element:
    """Dice to look at, with `empty` places for more."""
    dice = (
        el("span.die.ringed" if place in ringed else "span.die", data_pips=face)
        for place, face in enumerate(faces)
    )
    slots = (el("span.slot") for _ in range(empty))
    label = spelled(faces) or say("dice.none")
    return el("div.dice", *dice, *slots, role="img", aria_label=label)


def live_dice(view: View, toggle: Callable[[int], object]) -> Element:
    """Dice to select."""
    dice = (
        el(
            "button.die",
            type="button",
            id=f"strip-die-{place}",
            data_face=face,
            data_spoiled=place in view.spoiled,
            aria_pressed=flag(place in view.selected),
            aria_disabled="false",
            aria_label=say("table.die", face=face, place=place + 1),
            on_click=partial(toggle, place),
        )
        for place, face in enumerate(view.dice)
    )
    return el("div.dice", *dice, role="group", aria_label=say("table.felt"))


def face_keys(enter: Callable[[int], object], *, live: bool = True) -> Element:
    """A key for each face."""
    keys = (
        button(
            "bare",
            small_die(face),
            partial(enter, face),
            id=f"face-{face}",
            aria_label=say("dice.enter", face=face),
            aria_disabled=flag(not live),
        )
        for face in FACES
    )
    return el("div.keypad.faces", *keys)


def thumb_button(kind: str, name: str, view: ButtonView, handler: Handler) -> Element:
    """A large button, as under the table."""
    disabled = flag(not view.enabled)
    label = el("span", view.label)
    node = button(kind, label, handler, id=name, aria_disabled=disabled, data_advised=view.advised)
    node.append(" ", el("small", view.note))
    return node
