"""On CPython: how a review and a score pad's entry grow with the length of a game."""

import random
import resource
import sys
import time

from farkle import Game, Record, Rules, Seat
from farkle.play.pad.match import Pad
from farkle.strategy.review import review

MOST_MB = 150
MOST_RATIO = 1.5
"""Of the time that a roll takes to review, in the longest game and in the shortest."""
ROLLS = (2_500, 5_000, 10_000)
ENTRIES = 200


def long_game(rolls: int) -> Game:
    """A game in which nobody banks, so that it never ends."""
    dice, game = random.Random(1), Game.new(Rules(roll_cap=0))
    while game.throws < rolls:
        game = game.roll(dice.choices(range(1, 7), k=game.dice_left))
        if game.dice:
            game = game.keep(game.selections[0].faces)
    return game


def entry_ms(rolls: int) -> float:
    """The time of an entry on the pad, with the writing of its record."""
    saved: dict[str, str] = {}
    record = Record(long_game(rolls), (Seat("Ann"), Seat("Bo")))
    pad = Pad(record, lambda record: saved.update(pad=record.to_text()))
    pad.farkle()
    began = time.process_time()
    for _ in range(ENTRIES):
        pad.farkle()
    return (time.process_time() - began) * 1000 / ENTRIES


def main() -> int:
    review(long_game(ROLLS[0]))  # Loads the table and fills the caches.
    per_roll = []
    for rolls in ROLLS:
        game, began = long_game(rolls), time.process_time()
        review(game)
        seconds = time.process_time() - began
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        per_roll.append(seconds / rolls)
        print(f"review of {rolls:6,} rolls: {seconds:5.2f} s, peak {peak:.0f} MB of {MOST_MB}")
    for rolls in (100, 4_000):
        print(f"pad entry at roll {rolls:5,}: {entry_ms(rolls):.2f} ms")
    return 0 if peak <= MOST_MB and per_roll[-1] <= per_roll[0] * MOST_RATIO else 1


if __name__ == "__main__":
    sys.exit(main())
