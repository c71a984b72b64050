"""The best way to play one turn, given what each way of ending it is worth."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import fsum, inf
from operator import itemgetter, mul
from typing import NamedTuple

from farkle.engine.scoring import DICE, STEP, Scoring
from farkle.strategy.groups import groups

Worth = Callable[[int, int], float]
"""What something is worth, by the turn's points and the dice left."""

NEVER = -inf
"""The worth of what the rules do not allow."""

_COUNTS = range(1, DICE + 1)


def _place(points: int, dice: int) -> int:
    return points // STEP * DICE + dice - 1


class _Throw(NamedTuple):
    """A throw of some number of dice, laid out so that weighing it runs inside builtins."""

    farkle: float
    chances: tuple[float, ...]
    results: tuple[Callable[[Sequence[float]], tuple[float, ...]], ...]
    """For each group, picks the worth of its results from the states ahead."""
    reach: int
    """How many states ahead the results lie."""


@lru_cache(maxsize=96)
def _throw(scoring: Scoring, dice: int, every: bool) -> _Throw:
    found = groups(scoring, dice, every)
    places = [[_place(*result) for result in group.results] for group in found if group.results]
    return _Throw(
        farkle=fsum(group.chance for group in found if not group.results),
        chances=tuple(group.chance for group in found if group.results),
        # With a single index, itemgetter would not return a tuple.
        results=tuple(itemgetter(*(each * 2 if len(each) == 1 else each)) for each in places),
        reach=max(map(max, places)) + 1,
    )


class Turn:
    """Dynamic programming over (turn points, dice left), worked out as far down as it is asked.

    `bank` is the worth of banking, NEVER where that is not allowed. `farkle` is the worth of
    losing the points on a throw of so many dice. From `horizon` points up the turn is not
    followed, and is worth `beyond` (by default `bank`).

    With `exact`, a turn may not pass `horizon`, and every selection is weighed. Otherwise more
    points with the same dice left are taken to be no worse.
    """

    def __init__(
        self,
        scoring: Scoring,
        *,
        bank: Worth,
        farkle: Worth,
        horizon: int,
        beyond: Worth | None = None,
        exact: bool = False,
    ) -> None:
        self.bank = bank
        self._farkle = farkle
        self._beyond = beyond or bank
        self._horizon = horizon
        self._exact = exact
        self._throws = {dice: _throw(scoring, dice, exact) for dice in _COUNTS}
        self._reach = max(throw.reach for throw in self._throws.values())
        self._worths = [NEVER] * _place(horizon, 1)
        self._solved_from = horizon

    def worth(self, points: int, dice: int) -> float:
        """The worth of holding these points and dice, free to bank or throw."""
        self._solve(points)
        return self._worths[_place(points, dice)]

    def throw(self, points: int, dice: int) -> float:
        """The worth of throwing so many dice with these points at stake, and playing on well."""
        self._solve(points)
        return self._weigh(points, dice, self._ahead(points))

    def banks(self, points: int, dice: int) -> bool:
        """Whether to bank here. Where throwing is worth no more, one stops."""
        return self.bank(points, dice) >= self.throw(points, dice)

    def _solve(self, points: int) -> None:
        worths = self._worths
        while len(worths) < _place(max(points, self._horizon), 1) + self._reach:
            far = len(worths) // DICE * STEP
            past = self._exact and far > self._horizon
            worths.extend(NEVER if past else self._beyond(far, dice) for dice in _COUNTS)
        for level in range(self._solved_from - STEP, points - STEP, -STEP):
            ahead = self._ahead(level)
            for dice in _COUNTS:
                best = max(self.bank(level, dice), self._weigh(level, dice, ahead))
                worths[_place(level, dice)] = best
            self._solved_from = level

    def _ahead(self, points: int) -> list[float]:
        start = _place(points, 1)
        return self._worths[start : start + self._reach]

    def _weigh(self, points: int, dice: int, ahead: list[float]) -> float:
        throw, lost = self._throws[dice], self._farkle(points, dice)
        best = [max(results(ahead)) for results in throw.results]
        if self._exact:
            best = [lost if worth == NEVER else worth for worth in best]
        # fsum rounds alike in every version of Python, which sum does not.
        return throw.farkle * lost + fsum(map(mul, throw.chances, best))
