"""The odds of fair dice with no set to add to. In a game, ask `Game.hand` instead."""

from functools import cache, lru_cache

from farkle.engine.dice import FAIR
from farkle.engine.hand import Hand, falls
from farkle.engine.scoring import Faces, Scoring


@cache
def throws(dice: int) -> tuple[tuple[Faces, int], ...]:
    """Each distinct throw of so many fair dice, with its number of ways."""
    return tuple(sorted(falls((FAIR,) * dice).items()))


def farkle_ways(scoring: Scoring, dice: int, room: int | None = None) -> int:
    """How many throws of so many fair dice are farkles. `room` is the most a keep may score."""
    return Hand.fair(scoring, dice).farkle_ways(room)


@lru_cache(maxsize=256)
def farkle_chance(scoring: Scoring, dice: int, room: int | None = None) -> float:
    """The chance, from 0 to 1, that a throw of so many fair dice is a farkle."""
    return Hand.fair(scoring, dice).farkle_chance(room)
