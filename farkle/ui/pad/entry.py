"""The two ways to enter a turn: its points, or its dice."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from farkle.engine.errors import FarkleError
from farkle.engine.game import Game
from farkle.play.pad import Pad
from farkle.play.typed import read_points
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Node, h
from farkle.ui.parts.controls import text_field
from farkle.ui.parts.dice import face_keys, still_dice
from farkle.ui.table.pieces import Play, action_button, live_dice, strip, thumb_button
from farkle.ui.table.scene import Scene, bank_note
from farkle.ui.text import number, say

Enter = Callable[[Callable[[Pad], object]], object]
"""Makes an entry on the pad, or shows why it is refused."""

_COMMON_POINTS = (50, 100, 500, 1000)


def _farkle_button(enter: Enter) -> Node:
    return thumb_button("ivory", "pad-first", say("table.farkle"), "", partial(enter, Pad.farkle))


def points_entry(game: Game, typed: str, retype: Callable[[str], object], enter: Enter) -> Node:
    """A field for the turn's points, with keys that add the common amounts."""

    def add(points: int) -> None:
        with suppress(FarkleError):
            points += read_points(typed)
        retype(number(points))

    label = say("pad.points_label")
    field = text_field(
        "pad-points", typed, retype, inputmode="numeric", placeholder=label, aria_label=label
    )
    keys = (
        button("small", number(each, signed=True), partial(add, each)) for each in _COMMON_POINTS
    )
    note = ""
    with suppress(FarkleError):
        if points := read_points(typed):
            note = bank_note(replace(game, turn_points=points), game.tally(points))
    words = h("span", say("table.bank")), " ", h("small", note)
    bank = h("button.button.primary", *words, id="pad-second")
    return h(
        "form.stack.tight",
        field._replace(spec="input.field.points"),
        h("div.keypad", *keys),
        h("div.thumb", _farkle_button(enter), bank),
        on_submit=partial(enter, lambda pad: pad.enter_points(typed)),
    )


def dice_entry(pad: Pad, scene: Scene, enter: Enter, play: Play) -> Node:
    """The faces thrown, and then the dice kept."""
    game = pad.game
    if game.dice:
        dice = live_dice(scene, lambda place: enter(lambda pad: pad.toggle(place)))
        first = action_button("primary", "pad-first", scene.roll, play)
    else:
        dice = still_dice(pad.entering, empty=game.dice_left - len(pad.entering))
        first = _farkle_button(enter)
    keys = face_keys(lambda face: enter(lambda pad: pad.enter_face(face)), live=not game.dice)
    second = action_button("ivory", "pad-second", scene.bank, play)
    return h("div.stack.tight", strip(dice, scene), keys, h("div.thumb", first, second))
