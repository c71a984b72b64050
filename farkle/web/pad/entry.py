"""The two ways to enter a turn: its points, or its dice."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from farkle.engine.errors import FarkleError
from farkle.play.pad import Pad
from farkle.play.typed import read_points
from farkle.strategy.choice import Choice
from farkle.web.dom import Element, button, el
from farkle.web.strip import face_keys, live_dice, still_dice, strip, thumb_button
from farkle.web.table.view import ButtonView, View
from farkle.web.wording import number, say

Act = Callable[[Callable[[Pad], object]], object]
"""Makes an entry and redraws, or shows why it was refused."""

_QUICK = (50, 100, 500, 1000)


def _farkle_button(act: Act) -> Element:
    view = ButtonView(say("table.farkle"), enabled=True)
    return thumb_button("ivory", "pad-first", view, partial(act, Pad.farkle))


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


def dice_entry(pad: Pad, view: View, act: Act, choose: Callable[[Choice], object]) -> Element:
    """The faces thrown, then the dice kept."""
    game, offered = pad.game, pad.game.offer is not None
    if game.dice:
        dice = live_dice(view, lambda place: act(lambda pad: pad.toggle(place)))
        keep = partial(choose, Choice(pad.selected_faces))
        first = thumb_button("primary", "pad-first", view.roll, keep)
    else:
        dice = still_dice(pad.entering, empty=game.dice_left - len(pad.entering))
        first = _farkle_button(act)
        if not game.turn_points:  # The last turn's farkle makes way for this turn's dice.
            view = view._replace(points="", tray=(), farkled=False)
    choice = Choice(pad.selected_faces, bank=not offered, carry=offered)
    second = thumb_button("ivory", "pad-second", view.bank, partial(choose, choice))
    keys = face_keys(lambda face: act(lambda pad: pad.enter_face(face)), live=not game.dice)
    return el("div.stack.tight", strip(dice, view), keys, el("div.thumb", first, second))
