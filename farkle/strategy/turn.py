"""The best way to play one turn, given what each way of ending it is worth."""

from collections.abc import Callable
from math import inf
from operator import sub

from farkle.engine.scoring import DICE, STEP, Scoring
from farkle.strategy.slices import Sliced, finish
from farkle.strategy.throws import (
    NEVER,
    Order,
    Throw,
    laid_out,
    most_gain,
    most_rivalled_gain,
    place,
)

__all__ = ["NEVER", "Turn", "Worth"]

Worth = Callable[[int, int], float]
"""What something is worth, by the turn's points and the dice left."""

_COUNTS = range(1, DICE + 1)
_SLICE = 8 * STEP
_NOISE = 1e-6
"""The largest fall in worth that is treated as a rounding error."""


class Turn:
    """The best play of one turn, by dynamic programming over (turn points, dice left).

    It is solved lazily, from high points down to the lowest that have been asked about.

    `bank` is the worth of banking, NEVER where that is not allowed. `farkle` is the worth of losing
    the points on a throw of so many dice. At `horizon` points or more, the turn is worth `beyond`
    (by default `bank`). With `exact`, a turn may not pass `horizon`. `ceiling` is the most that
    anything is worth, so that throws which cannot beat a bank are skipped.

    Every selection counts, except those that the `Order` of the solved worths rules out.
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
        ceiling: float = inf,
    ) -> None:
        self.bank = bank
        self._scoring = scoring
        self.farkle = farkle
        self._beyond = beyond or bank
        self._horizon = horizon
        self._exact = exact
        self._ceiling = ceiling
        self._gain = most_gain(scoring)
        self._rivalled_gain = most_rivalled_gain(scoring)
        self._worths = [NEVER] * place(horizon, 1)
        self._thrown: dict[int, float] = {}
        self._throws: dict[int, tuple[Throw, ...]] = {}
        self._filled_to = horizon - STEP
        self._solved_from = horizon + self._gain
        # The fewest points at which each part of an Order is known to fail.
        self._barred = self._falls = self._hot_worse = inf
        self._differs = [inf] * DICE

    def worth(self, points: int, dice: int) -> float:
        """The worth of holding these points and dice, free to bank or throw."""
        if not self._solved_from <= points <= self._filled_to:
            finish(self.solving(points))
        return self._worths[place(points, dice)]

    def throw(self, points: int, dice: int) -> float:
        """The worth of throwing so many dice with these points at stake, and playing on well."""
        at = place(points, dice)
        if at not in self._thrown:
            finish(self.solving(points))
            throws = self._throws.get(points) or laid_out(self._scoring, Order())
            lost = self.farkle(points, dice)
            self._thrown[at] = throws[dice - 1].weigh(self.ahead(points), lost)
        return self._thrown[at]

    def banks(self, points: int, dice: int) -> bool:
        """Whether to bank here. A tie between banking and throwing goes to banking."""
        return self.bank(points, dice) >= self.throw(points, dice)

    def ahead(self, points: int) -> list[float]:
        """The solved worths that a throw from these points can reach, by `place` of the gain."""
        return self._worths[place(points, 1) : place(points + self._gain + STEP, 1)]

    def solving(self, points: int) -> Sliced[None]:
        """Work out all that a throw from these points needs. Progress is kept at each yield."""
        while self._filled_to < max(points, self._horizon) + self._gain:
            far = self._filled_to + STEP
            past = self._exact and far > self._horizon
            self._worths += [NEVER if past else self._beyond(far, dice) for dice in _COUNTS]
            self._filled_to = far
            if far % _SLICE == 0:
                yield
        while self._solved_from > points and points < self._horizon:
            level = self._solved_from - STEP
            changed = level < self._horizon and self._solve(level)
            self._note_order(level)
            self._solved_from = level
            if changed or level % _SLICE == 0:
                yield

    def _solve(self, level: int) -> bool:
        """Work out one level, and tell whether that took a new layout of the throws."""
        throws = self._throws[level] = laid_out(self._scoring, self._order(level))
        ahead, at, ceiling = self.ahead(level), place(level, 1), self._ceiling
        for dice, throw in enumerate(throws, 1):
            best, lost = self.bank(level, dice), self.farkle(level, dice)
            if best < throw.farkle * lost + (1 - throw.farkle) * ceiling:
                thrown = self._thrown[at] = throw.weigh(ahead, lost)
                if thrown > best:
                    best = thrown
            self._worths[at] = best
            at += 1
        return throws is not self._throws.get(level + STEP)

    def _order(self, level: int) -> Order:
        farthest = level + self._gain
        if self._barred <= farthest or self._falls <= level + self._rivalled_gain:
            return Order()
        if self._falls <= farthest:
            return Order(rising=True)
        alike = 1
        while alike < DICE - 1 and self._differs[alike] > farthest:
            alike += 1
        return Order(True, alike, self._hot_worse > farthest)

    def _note_order(self, level: int) -> None:
        at = place(level, 1)
        row, above = self._worths[at : at + DICE], self._worths[at + DICE : at + 2 * DICE]
        if NEVER in above:
            self._barred = level
        # A throw has only one way to hot dice, so a fall in their worth changes nothing.
        elif max(map(sub, row[:-1], above)) > _NOISE:
            self._falls = level
        if row[-1] < max(row):
            self._hot_worse = level
        for index in range(1, DICE - 1):
            if row[index] != row[0]:
                self._differs[index] = level
                break
