"""Finished games to stock a history with."""

import random
from dataclasses import replace

from farkle import Rules, Seat
from farkle.play.table.match import new_record
from farkle.tools.arena import play_game


def bot_game(number, you="easy", opponents=("medium",), rules="standard", **notes):
    """A game in which "You" played like a computer of some level. Later numbers start later."""
    seats = (Seat("You"), *(Seat("Computer", level) for level in opponents))
    record = new_record(Rules.preset(rules), seats, 1_790_000_000 + 5000 * number, **notes)
    game = play_game(record.game.rules, [you, *opponents], random.Random(number))
    return replace(record, game=game, notes={**record.notes, "Id": f"game{number:05}"})


def as_stored(records):
    return {f"game:{record.notes['Id']}": record.to_text() for record in records}
