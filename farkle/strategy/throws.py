"""Throws laid out to be weighed quickly, leaving out the choices that cannot be best."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import fsum, inf
from typing import NamedTuple

from farkle.engine.scoring import DICE, STEP, Scoring
from farkle.strategy.groups import groups

NEVER = -inf
"""The worth of what the rules do not allow."""


def place(points: int, dice: int) -> int:
    """Where a state of the turn lies in a list of worths."""
    return points // STEP * DICE + dice - 1


class Order(NamedTuple):
    """What is known of the worths that a throw can reach."""

    rising: bool = False
    """More points with the same dice left are no worse."""
    alike: int = 1
    """From one die left to this many, the worth is the same, as when all of them bank."""
    hot_best: bool = False
    """Hot dice are no worse than fewer dice with the same points."""


_Link = tuple[float, int, int, int]
"""A chance, an earlier link counting from 1, and two places to compare with that link's best."""


class Throw(NamedTuple):
    """The groups of a throw by how many results they leave to compare, as (chance, places)."""

    farkle: float
    ones: tuple[tuple[float, int], ...]
    twos: tuple[tuple[float, int, int], ...]
    more: tuple[_Link, ...]

    def weigh(self, ahead: Sequence[float], lost: float) -> float:
        """The mean of the best results, given the worths from this throw's points up."""
        # Plain loops beat max() and sum() here, and round alike in every version of Python.
        total = self.farkle * lost
        for chance, only in self.ones:
            total += chance * ahead[only]
        for chance, first, second in self.twos:
            one, other = ahead[first], ahead[second]
            total += chance * (one if one > other else other)  # noqa: FURB136
        bests = [NEVER]
        for chance, part, first, second in self.more:
            best = bests[part]
            if ahead[first] > best:
                best = ahead[first]
            if ahead[second] > best:
                best = ahead[second]
            bests.append(best)
            total += chance * (best if best > NEVER else lost)
        return total


def _contenders(results: tuple[tuple[int, int], ...], order: Order) -> tuple[int, ...]:
    """The places of the results, given in rising points, that may be the best."""
    if not order.rising:
        return tuple(place(*result) for result in results)
    most = {1 if dice <= order.alike else dice: points for points, dice in results}
    if order.hot_best and most.get(DICE) == results[-1][0]:
        return (place(most[DICE], DICE),)
    return tuple(sorted(place(points, dice) for dice, points in most.items()))


def _linked(chances: dict[tuple[int, ...], float]) -> Iterator[_Link]:
    """Each group, built two places at a time on the largest earlier one that it contains."""
    earlier = [frozenset[int]()]
    for places in sorted(chances, key=len):
        whole = frozenset(places)
        _, part = max((len(each), at) for at, each in enumerate(earlier) if each < whole)
        rest = sorted(whole - earlier[part])
        while rest:
            pair, rest = rest[:2], rest[2:]
            yield 0.0 if rest else chances[places], part, pair[0], pair[-1]
            earlier.append(earlier[part].union(pair))
            part = len(earlier) - 1


def _throw(scoring: Scoring, dice: int, order: Order) -> Throw:
    found = groups(scoring, dice, not order.rising)
    farkle = fsum(chance for chance, results in found if not results)
    merged: dict[tuple[int, ...], float] = {}
    for chance, results in found:
        if results:
            places = _contenders(results, order)
            merged[places] = merged.get(places, 0.0) + chance
    # Only `more` allows for a group whose results are all past an exact target.
    few = 2 if order.rising else 0
    return Throw(
        farkle,
        ones=tuple((c, at[0]) for at, c in merged.items() if len(at) == 1 <= few),
        twos=tuple((c, at[0], at[1]) for at, c in merged.items() if len(at) == 2 <= few),
        more=tuple(_linked({at: c for at, c in merged.items() if len(at) > few})),
    )


@lru_cache(maxsize=64)
def laid_out(scoring: Scoring, order: Order) -> tuple[Throw, ...]:
    """The throws of one to six dice."""
    return tuple(_throw(scoring, dice, order) for dice in range(1, DICE + 1))


@lru_cache(maxsize=16)
def most_gain(scoring: Scoring) -> int:
    """The most points that one throw can add."""
    return max(
        results[-1][0]
        for dice in range(1, DICE + 1)
        for _, results in groups(scoring, dice, False)
        if results
    )


@lru_cache(maxsize=16)
def most_rivalled_gain(scoring: Scoring) -> int:
    """The most points of a selection whose throw also offers fewer with the same dice left."""
    most = 0
    for dice in range(1, DICE + 1):
        for _, results in groups(scoring, dice, True):
            least = {left: points for points, left in reversed(results)}
            most = max([most, *(points for points, left in results if points > least[left])])
    return most
