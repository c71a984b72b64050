"""The best way to play one turn, given what each way of ending it is worth."""

from collections.abc import Callable
from math import inf
from operator import sub

from farkle.engine.scoring import DICE, STEP, Scoring
from farkle.strategy.slices import Sliced, finish
from farkle.strategy.turn.groups import escapes
from farkle.strategy.turn.throws import (
    NEVER,
    Dominance,
    Throw,
    laid_out,
    most_gain,
    most_rivalled_gain,
    place,
)

Worth = Callable[[int, int], float]
"""What something is worth, by the turn's points and the dice left."""

_SLICE = 8 * STEP
"""How many points' worth of levels are filled in between two pauses."""

_PAST_HORIZON = 2_500
"""How many points past the horizon the throws that `must_confirm` forces are followed."""

_NOISE = 1e-6
"""The largest fall in worth that is treated as a rounding error."""


class Turn:
    """The best play of one turn, by dynamic programming over (turn points, dice left).

    It is solved lazily, from high points down to the lowest that have been asked about. A worth is
    whatever the caller wants the most of, such as mean points or the chance to win.

    - `bank`: the worth of banking, NEVER where that is not allowed.
    - `farkle`: the worth of losing the points on a throw of so many dice.
    - `horizon`: the points at which solving stops. From there up, the turn is worth `beyond`, which
      is `bank` by default.
    - `exact`: whether the turn may not pass `horizon`.
    - `ceiling`: the most that anything is worth. Throws that cannot beat a bank are skipped.
    - `won`: the worth of an instant win. Without it, such a throw counts as what it scores.
    - `forced`: from `horizon` up, the worth of a keep that a throw must confirm. By default it is a
      bank at the risk of that throw. Below `horizon`, such a keep is worth its `throw`.
    - `few`: leaving more dice than this is assumed never to improve a bank, so that `bank` is
      called less often.

    Every selection is weighed, except those that `Dominance` shows cannot be best.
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
        won: float | None = None,
        forced: Worth | None = None,
        few: int = DICE,
    ) -> None:
        self._confirms = scoring.options.must_confirm
        if self._confirms and horizon and not (exact or forced):
            horizon += _PAST_HORIZON
        self._winning = won is not None and scoring.options.instant_win != "none"
        self._won = won or 0.0
        self._forced = forced
        self.bank = bank
        self._scoring = scoring
        self.farkle = farkle
        self._beyond = beyond or bank
        self._horizon = horizon
        self._exact = exact
        self._ceiling = ceiling
        self._few = few
        self._gain = most_gain(scoring)
        self._rivalled_gain = most_rivalled_gain(scoring)
        self._worths = [NEVER] * place(horizon, 1)
        self._unconfirmed = self._worths.copy() if self._confirms else []
        self._thrown: dict[int, float] = {}
        self._throws: dict[int, tuple[Throw, ...]] = {}
        self._filled_to = horizon - STEP
        self._solved_from = horizon + self._gain
        # The fewest points at which each part of a Dominance is known to fail.
        self._barred_at = self._falls_at = self._hot_worse_at = inf
        self._differs_at = [inf] * DICE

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
            throws = self._throws.get(points) or laid_out(self._scoring, Dominance(), self._winning)
            throw, lost = throws[dice - 1], self.farkle(points, dice)
            self._thrown[at] = throw.weigh(self.ahead(points), lost) + throw.wins * self._won
        return self._thrown[at]

    def banks(self, points: int, dice: int) -> bool:
        """Whether to bank here. A tie between banking and throwing goes to banking."""
        return self.bank(points, dice) >= self.throw(points, dice)

    def ahead(self, points: int) -> list[float]:
        """The solved worths that a throw from these points can reach, by `place` of the gain."""
        reach = slice(place(points, 1), place(points + self._gain + STEP, 1))
        if self._confirms:
            return self._worths[reach] + self._unconfirmed[reach]
        return self._worths[reach]

    def solving(self, points: int) -> Sliced[None]:
        """Work out all that a throw from these points needs. Progress is kept at each yield."""
        while self._filled_to < max(points, self._horizon) + self._gain:
            far = self._filled_to + STEP
            self._worths += self._row_beyond(far, self._beyond)
            if self._confirms:
                # An exact landing needs no confirming.
                worth = self._beyond if self._exact else self._forced or self._risked
                self._unconfirmed += self._row_beyond(far, worth)
            self._filled_to = far
            if far % _SLICE == 0:
                yield
        while self._solved_from > points and points < self._horizon:
            level = self._solved_from - STEP
            changed = level < self._horizon and self._solve(level)
            self._note_dominance(level)
            self._solved_from = level
            if changed or level % _SLICE == 0:
                yield

    def _row_beyond(self, points: int, worth: Worth) -> list[float]:
        count = 0 if self._exact and points > self._horizon else self._scoring.dice
        return [worth(points, dice) for dice in range(1, count + 1)] + [NEVER] * (DICE - count)

    def _risked(self, points: int, dice: int) -> float:
        """The worth of a bank that has to survive a forced throw first."""
        must_roll = self.bank(points, self._scoring.dice) == NEVER
        safe = escapes(self._scoring, must_roll)[dice - 1]
        return safe * self._beyond(points, 1) + (1 - safe) * self.farkle(points, dice)

    def _solve(self, level: int) -> bool:
        """Solve the states with `level` points. Returns whether that took a new `laid_out`."""
        throws = self._throws[level] = laid_out(
            self._scoring, self._dominance(level), self._winning
        )
        ahead, at, ceiling = self.ahead(level), place(level, 1), self._ceiling
        confirms, won, few, banked = self._confirms, self._won, self._few, NEVER
        for dice, throw in enumerate(throws, 1):
            if dice <= few:
                banked = self.bank(level, dice)
            best, lost = banked if dice <= few else NEVER, self.farkle(level, dice)
            if confirms or best < throw.farkle * lost + (1 - throw.farkle) * ceiling:
                thrown = self._thrown[at] = throw.weigh(ahead, lost) + throw.wins * won
                if dice > few and thrown < banked:
                    best = banked = self.bank(level, dice)
                if thrown > best:
                    best = thrown
                if confirms:
                    self._unconfirmed[at] = thrown
            self._worths[at] = best
            at += 1
        return throws is not self._throws.get(level + STEP)

    def _dominance(self, level: int) -> Dominance:
        """What holds for all the worths that a throw from `level` points can reach."""
        farthest = level + self._gain
        if self._barred_at <= farthest or self._falls_at <= level + self._rivalled_gain:
            return Dominance()
        if self._falls_at <= farthest or self._confirms:
            return Dominance(rising=True)
        alike = 1
        while alike < self._scoring.dice - 1 and self._differs_at[alike] > farthest:
            alike += 1
        return Dominance(True, alike, self._hot_worse_at > farthest)

    def _note_dominance(self, level: int) -> None:
        """Record which parts of a Dominance fail at this level."""
        at, fresh = place(level, 1), self._scoring.dice
        here, higher = slice(at, at + fresh), slice(at + DICE, at + DICE + fresh)
        row, above = self._worths[here], self._worths[higher]
        if NEVER in above:
            self._barred_at = level
        # A throw has only one way to hot dice, so a fall in their worth changes nothing.
        elif max(map(sub, row[:-1], above)) > _NOISE:
            self._falls_at = level
        elif self._confirms:
            falls = map(sub, self._unconfirmed[here][:-1], self._unconfirmed[higher])
            if max(falls) > _NOISE:
                self._falls_at = level
        if row[-1] < max(row):
            self._hot_worse_at = level
        for index in range(1, fresh - 1):
            if row[index] != row[0]:
                self._differs_at[index] = level
                break
