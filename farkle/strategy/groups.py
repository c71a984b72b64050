"""Throws, grouped by the choices that they offer."""

from functools import lru_cache
from typing import NamedTuple

from farkle.engine.odds import throws
from farkle.engine.scoring import DICE, FACES, Scoring
from farkle.strategy.slices import Sliced, remembered

_THROWS_A_SLICE = 50


class Group(NamedTuple):
    """Throws that offer the same results, each (points gained, dice left). Farkles have none."""

    chance: float
    results: tuple[tuple[int, int], ...]


@lru_cache(maxsize=96)
def groups(scoring: Scoring, dice: int, every: bool = False) -> tuple[Group, ...]:
    """The throws of so many dice, grouped by the results that they offer.

    Only the most points for each number of dice left are listed, unless `every` is set.
    """
    ways_to: dict[tuple[tuple[int, int], ...], int] = {}
    for faces, ways in throws(dice):
        results = [(s.points, dice - len(s.faces) or DICE) for s in scoring.selections(faces)]
        if not every:
            most = {left: points for points, left in reversed(results)}
            results = [(points, left) for left, points in most.items()]
        key = tuple(sorted(set(results)))
        ways_to[key] = ways_to.get(key, 0) + ways
    return tuple(Group(ways / len(FACES) ** dice, key) for key, ways in ways_to.items())


@remembered(4)
def grouping(scoring: Scoring) -> Sliced[None]:
    """Fill the cache of `groups` for every number of dice, in slices."""
    for dice in range(1, DICE + 1):
        for index, (faces, _) in enumerate(throws(dice)):
            if index % _THROWS_A_SLICE == 0:
                yield
            scoring.selections(faces)
        for every in (False, True):
            yield
            groups(scoring, dice, every)
    yield
