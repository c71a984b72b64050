"""The two ways to enter a turn: its points, or its dice."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from farkle.engine.errors import FarkleError
from farkle.play.pad.match import Pad
from farkle.ui.core.nodes import Handler, Node, h
from farkle.ui.pad.keypad import Amount, Change, keypad
from farkle.ui.pad.words import long_names
from farkle.ui.parts.dice import face_keys, still_dice
from farkle.ui.table.pieces import Play, Toggle, action_button, live_dice, strip, thumb_button
from farkle.ui.table.scene import Scene, bank_note
from farkle.ui.text import say

Enter = Callable[[Callable[[Pad], object]], object]
"""Makes an entry on the pad, or shows why it is refused."""


def _farkle_button(enter: Enter) -> Node:
    return thumb_button("ivory", "pad-first", say("table.farkle"), "", partial(enter, Pad.farkle))


def points_entry(
    pad: Pad,
    scene: Scene,
    amount: Amount,
    retype: Change,
    enter: Enter,
    play: Play,
    submit: Handler,
) -> Node:
    """The keypad for the turn's points, over Farkle and Bank.

    Until points are typed, a turn that may be continued is offered in Bank's place.
    """
    game = pad.game
    note = ""
    with suppress(FarkleError):
        if points := amount.points:
            note = bank_note(replace(game, turn_points=points), game.tally(points))
    words = h("span", say("table.bank")), " ", h("small", note)
    bank = h("button.button.primary", *words, id="pad-second", aria_disabled=not amount.typed)
    if game.offer and not amount.typed:
        bank = action_button("ivory", "pad-second", scene.bank, play)
    name = long_names(pad.seats)[game.seat]
    if pad.teams.is_team(game.seat):
        name = pad.teams.thrower(game)
    return h(
        "form.stack.tight",
        keypad("pad-points", name, amount, retype),
        h("div.thumb", _farkle_button(enter), bank),
        on_submit=submit,
    )


def dice_entry(pad: Pad, scene: Scene, enter: Enter, tap: Toggle, play: Play) -> Node:
    """The faces thrown, and then the dice kept."""
    game = pad.game
    if game.dice:
        dice = live_dice(scene, tap)
        first = action_button("primary", "pad-first", scene.roll, play)
    else:
        dice = still_dice(pad.entering, empty=game.dice_left - len(pad.entering))
        first = _farkle_button(enter)
    keys = face_keys(lambda face: enter(lambda pad: pad.enter_face(face)), live=not game.dice)
    second = action_button("ivory", "pad-second", scene.bank, play)
    return h("div.stack.tight", strip(dice, scene), keys, h("div.thumb", first, second))
