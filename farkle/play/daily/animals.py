"""The six animals on a day's dice, and how a player's total stands against theirs."""

from collections.abc import Iterable, Mapping
from datetime import date

from farkle.engine.game import Game
from farkle.engine.record import LEVELS
from farkle.play.daily.game import RULES, after_choice
from farkle.play.storage.packing import pack, unpack
from farkle.play.storage.shelf import DAILY_TOTALS, Shelf
from farkle.strategy.bots import BOTS
from farkle.strategy.slices import Sliced

AnimalTurns = Mapping[str, tuple[int, ...]]
"""What each animal scores in each turn, by its level."""


def animal_turns(day: date) -> Sliced[AnimalTurns]:
    """Have every animal play a day's dice, without seeing the rolls to come."""
    from farkle.play.daily.par import par_game, turn_scores  # It brings in the solver.

    # With nobody at the table to beat, Fox and Owl both play for the most points, as par does.
    games = dict.fromkeys(("fox", "hard"), (yield from par_game(day)))
    for level in LEVELS:
        game = games.get(level, Game.new(RULES, 1))
        while not game.over:
            game = after_choice(day, game, BOTS[level](game))
            yield
        games[level] = game
    return {level: turn_scores(games[level]) for level in LEVELS}


def beats(total: int, animal: int) -> bool:
    """Whether a total beats an animal's. A tie does, or the best play could never beat Owl."""
    return total >= animal


def beaten(total: int, animals: Iterable[int]) -> int:
    """How many of the animals' totals a player's beats."""
    return sum(beats(total, each) for each in animals)


class AnimalTotals:
    """A cache of the animals' totals by day. Another release's animals may play otherwise."""

    def __init__(self, shelf: Shelf, release: str) -> None:
        self._shelf, self._release = shelf, release
        cached = unpack(shelf.get_cache(DAILY_TOTALS)) or {}
        self._totals: dict[str, list[int]] = cached.get(release, {})

    def get(self, day: date) -> list[int] | None:
        """A day's six totals, if they have been worked out."""
        return self._totals.get(day.isoformat())

    def add(self, day: date, turns: AnimalTurns) -> None:
        """Keep a day's totals."""
        self._totals[day.isoformat()] = [sum(each) for each in turns.values()]
        self._shelf.set_cache(DAILY_TOTALS, pack({self._release: self._totals}))
