"""The odds of throws and of farkles."""

from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod

from farkle.engine.scoring import FACES, Faces, Scoring


@cache
def throws(dice: int) -> tuple[tuple[Faces, int], ...]:
    """Each distinct throw of so many dice, with its number of ways out of 6 ** dice."""
    return tuple(
        (faces, factorial(dice) // prod(factorial(faces.count(face)) for face in set(faces)))
        for faces in combinations_with_replacement(FACES, dice)
    )


@lru_cache(maxsize=96)
def _ways_by_least(scoring: Scoring, dice: int) -> dict[int, int]:
    """The number of throws, keyed by the points of their smallest selection (0 for a farkle)."""
    ways_by_least: dict[int, int] = {}
    for faces, ways in throws(dice):
        if scoring.wins_at_once(faces):
            continue
        selections = scoring.selections(faces)
        least = selections[-1].points if selections else 0
        ways_by_least[least] = ways_by_least.get(least, 0) + ways
    return ways_by_least


def farkle_ways(scoring: Scoring, dice: int, room: int | None = None) -> int:
    """How many of the 6 ** dice throws are farkles. `room` is the most a selection may score."""
    return sum(
        ways
        for least, ways in _ways_by_least(scoring, dice).items()
        if least == 0 or (room is not None and least > room)
    )


def farkle_chance(scoring: Scoring, dice: int, room: int | None = None) -> float:
    """The chance, from 0 to 1, that a throw of so many dice is a farkle."""
    return farkle_ways(scoring, dice, room) / float(len(FACES) ** dice)
