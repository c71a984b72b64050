"""Throws in a form that is quick to evaluate, without the choices that cannot be best."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import fsum, inf
from typing import NamedTuple

from farkle.engine.scoring import DICE, STEP, Scoring
from farkle.strategy.turn.groups import groups, instant_win_chance, outcomes

NEVER = -inf
"""The worth of what the rules do not allow."""


def place(points: int, dice: int) -> int:
    """The index of a turn's state (points, dice left) in a list of worths."""
    return points // STEP * DICE + dice - 1


class Dominance(NamedTuple):
    """What is known of the worths that a throw can reach, so that some choices need no weighing."""

    rising: bool = False
    """Whether more points with the same dice left are never worse."""
    alike: int = 1
    """The worth is the same with 1 to `alike` dice left, as when all of those bank."""
    hot_best: bool = False
    """Whether hot dice are never worse than fewer dice with the same points."""


_Link = tuple[float, int, int, int]
"""One step in finding a group's best result: (chance, earlier link, place, place).

Its best is the highest of the earlier link's best and the worths at the two places. Links count
from 1, and 0 is none.
"""


class Throw(NamedTuple):
    """A throw of some number of dice: its chance to farkle, and its scoring groups.

    Each group is a chance and the `place` of each result to choose from. For speed, groups with one
    result, two, and more are kept apart.
    """

    farkle: float
    ones: tuple[tuple[float, int], ...]
    twos: tuple[tuple[float, int, int], ...]
    more: tuple[_Link, ...]
    wins: float = 0.0
    """The chance to win at once, which `weigh` leaves out."""

    def weigh(self, ahead: Sequence[float], lost: float) -> float:
        """The throw's mean worth, given `Turn.ahead` and the worth `lost` of a farkle."""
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


def _candidates(
    scoring: Scoring, results: tuple[tuple[int, int], ...], dominance: Dominance
) -> tuple[int, ...]:
    """The places of those results that may be the best. `results` come in rising points."""
    if dominance.rising:
        most = {1 if 0 < dice <= dominance.alike else dice: points for points, dice in results}
        if dominance.hot_best and most.get(scoring.dice) == results[-1][0]:
            return (place(most[scoring.dice], scoring.dice),)
        results = tuple((points, dice) for dice, points in most.items())
    # In `Turn.ahead`, the worths of keeps that must be confirmed follow all the others.
    unconfirmed = most_gain(scoring) + STEP
    return tuple(
        sorted(place(points + unconfirmed * (dice < 0), abs(dice)) for points, dice in results)
    )


def _linked(chances: dict[tuple[int, ...], float]) -> Iterator[_Link]:
    """The groups as links. Each extends the largest earlier subset, two places at a time."""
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


def _throw(scoring: Scoring, dice: int, dominance: Dominance, winning: bool) -> Throw:
    found = outcomes(scoring, dice, not dominance.rising, winning)
    farkle = fsum(chance for chance, results in found if not results)
    merged: dict[tuple[int, ...], float] = {}
    for chance, results in found:
        if results:
            places = _candidates(scoring, results, dominance)
            merged[places] = merged.get(places, 0.0) + chance
    # Only `more` allows for a group whose results are all past an exact target.
    few = 2 if dominance.rising else 0
    return Throw(
        farkle,
        ones=tuple((c, at[0]) for at, c in merged.items() if len(at) == 1 <= few),
        twos=tuple((c, at[0], at[1]) for at, c in merged.items() if len(at) == 2 <= few),
        more=tuple(_linked({at: c for at, c in merged.items() if len(at) > few})),
        wins=instant_win_chance(scoring, dice) if winning else 0.0,
    )


@lru_cache(maxsize=64)
def laid_out(scoring: Scoring, dominance: Dominance, winning: bool) -> tuple[Throw, ...]:
    """A Throw for one die and up. Unless `winning`, an instant win counts as what it scores."""
    return tuple(_throw(scoring, dice, dominance, winning) for dice in range(1, scoring.dice + 1))


@lru_cache(maxsize=16)
def most_gain(scoring: Scoring) -> int:
    """The most points that one throw can add."""
    return max(
        results[-1][0]
        for dice in range(1, scoring.dice + 1)
        for _, results in groups(scoring, dice, False)
        if results
    )


@lru_cache(maxsize=16)
def most_rivalled_gain(scoring: Scoring) -> int:
    """The most points of any keep whose throw also offers fewer points with as many dice left."""
    most = 0
    for dice in range(1, scoring.dice + 1):
        for _, results in groups(scoring, dice, True):
            least = {left: points for points, left in reversed(results)}
            most = max([most, *(points for points, left in results if points > least[left])])
    return most
