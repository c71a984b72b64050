"""The turns of a two-seat game, laid out for the sweep. Totals and points are in steps of 50."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from farkle.engine.dice import Bag
from farkle.engine.hand import Hand
from farkle.engine.rules import Rules
from farkle.engine.scoring import STEP
from farkle.engine.stakes import Banking
from farkle.strategy.slices import finish
from farkle.strategy.turn.table import throw_table
from farkle.tools import ToolError
from farkle.tools.solver.plan import Floats, Plan, plan_for
from farkle.tools.solver.sweep import BARRED, LANES, PAST, sweep

Totals = NDArray[np.int64]

NEGLIGIBLE = 1e-10
"""The tolerance: a turn is modelled until going further would change its worth by less."""

_LARGE_PLAN = 5000
"""A plan with this many comparisons waits on memory, so narrow batches cost less."""

_LONGEST = 2048
"""The most steps that a turn with special dice is followed. Some never farkle."""


class Swept(NamedTuple):
    """Best turns: `bank[steps, lane]` and `worth[steps, hand, lane]`."""

    bank: Floats
    worth: Floats


def batches(count: int, lanes: int = LANES) -> Iterator[Totals]:
    """The numbers below `count`, so many at a time. The last repeats to fill its batch."""
    for first in range(0, count, lanes):
        yield np.minimum(np.arange(first, first + lanes), count - 1)


class Turns:
    """The solver of one seat's turns. A hand is an index into `table.hands`.

    `after[theirs, mine]` is the worth of having banked up to `mine`. From the target up, the rules
    decide it. Below the target, the caller must fill it in before asking for a turn that needs it.
    """

    def __init__(self, rules: Rules, bag: Bag = ()) -> None:
        self.rules, self._bag = rules, bag
        self.table = table = finish(throw_table(Hand.fresh(rules.scoring, bag)))
        self.plan = plan_for(table.throws_to_win)
        self.lanes = LANES if len(self.plan.pairs) < _LARGE_PLAN else LANES // 4
        self.target = rules.target // STEP
        self.hot = table.fresh
        """The hand that begins a turn."""
        is_same = table.throws == table.throws_to_win
        self._scoring_plan = self.plan if is_same else plan_for(table.throws)
        terms = Banking.of(rules)
        self._forced = np.array([not terms.allows_with(terms.least, hand) for hand in table.hands])
        escapes = np.array(finish(table.escapes(rules.must_roll_hot_dice)))
        self._escapes = escapes[self._forced, None]
        """For each hand that must be thrown, the best chance to get to one that need not be."""
        totals = range(0, rules.target, STEP)
        self._leasts = np.array([Banking.of(rules, at, at > 0).least // STEP for at in totals])
        self._least = terms.least // STEP
        self._reach = self._reach_until_negligible()
        self.farthest = len(self._reach) - 1
        self.chase = self._chase()
        self.face(self.chase)

    def face(self, chase: Floats) -> None:
        """Play a rival who has this `chase`. At first, the rival has the same dice."""
        self.after = self._after_the_target(chase)
        self._by_lead = self._horizons_by_lead(chase)

    def mean_turn(self) -> float:
        """The mean of the turn that scores most, for a seat that has entered."""
        steps = np.arange(2 * self.farthest)[:, None]
        bank = np.where(steps < self._least, BARRED, steps * STEP)
        return float(self.swept(bank, np.zeros(1), plan=self._scoring_plan).worth[0, self.hot, 0])

    def horizon(self, mine: Totals, theirs: Totals) -> int:
        """How far the longest of these turns must be followed."""
        needed = np.maximum(self.target + 1 - mine, self._by_lead[mine - theirs + self.target])
        return min(self.farthest, max(self._least, int(needed.max())))

    def best(self, mine: Totals, theirs: Totals, lost: Floats, top: int = 0) -> Swept:
        """The best turns from these totals, where a farkle is worth `lost`."""
        return self.swept(self.banks(mine, theirs, top), lost, self.target - mine)

    def banks(self, mine: Totals, theirs: Totals, top: int = 0) -> Floats:
        """The worth of banking at each level up to `top`, by default the horizon."""
        steps = np.arange((top or self.horizon(mine, theirs)) + 1)[:, None]
        totals = mine + steps
        allowed = steps >= self._leasts[mine]
        if self.rules.ending == "exact":
            allowed |= totals >= self.target
        return np.where(allowed, self.after[theirs, totals], BARRED)

    def swept(
        self, bank: Floats, lost: Floats, rooms: Totals | None = None, plan: Plan | None = None
    ) -> Swept:
        """The best turns for any worths of banking. `rooms` is the steps to an exact target."""
        forced_bank = np.full_like(bank, BARRED)
        if rooms is not None and self.rules.ending == "exact":
            forced_bank = np.where(np.arange(len(bank))[:, None] >= rooms, bank, BARRED)
        worth = np.empty((len(bank), len(self._forced), len(lost)))
        worth[-1] = last = np.where(bank[-1] == BARRED, lost, bank[-1])
        risked = lost + self._escapes * (last - lost)
        worth[-1, self._forced] = np.where(forced_bank[-1] == BARRED, risked, last)
        sweep(plan or self.plan, self._forced, bank, forced_bank, lost, worth)
        return Swept(bank, worth)

    def _reaching(self, goal: int, tie: float, plan: Plan | None = None) -> Floats:
        """The best chance to bank each number of steps up to `goal`. Exactly that counts `tie`."""
        bank = np.array([*[BARRED] * goal, tie, 1.0])[:, None]
        return self.swept(bank, np.zeros(1), plan=plan).worth[goal::-1, self.hot, 0]

    def _reach_until_negligible(self) -> Floats:
        if self._bag and self.rules.ending != "last_round":
            return np.ones(self.target + 2)  # Only `mean_turn` would look past the target.
        goal = 1024
        # Dividing allows for points that are held but may not yet be banked.
        escape = float(self._escapes[self._escapes > 0].min(initial=1.0))
        while (reach := self._reaching(goal, 1.0, self._scoring_plan) / escape)[-1] >= NEGLIGIBLE:
            if self._bag and goal >= _LONGEST:
                raise ToolError("These dice farkle too seldom for a last round to be solved.")
            goal *= 2
        return reach[: np.argmax(reach < NEGLIGIBLE) + 1]

    def _chase(self) -> Floats:
        """The chance of the seat that has the last turn, by how far behind it is."""
        if self.rules.ending != "last_round":
            return np.zeros(1)
        # Entry cannot matter: a seat that has not entered is the whole target behind.
        chase = self._reaching(self.farthest, 0.5 if self.rules.tie == "draw" else 0.0).copy()
        chase[: self._least] = self._reaching(self._least, 1.0)[-1]
        return chase

    def _after_the_target(self, chase: Floats) -> Floats:
        totals = np.arange(self.target + self.farthest + 1)
        gaps = totals - np.arange(self.target)[:, None]
        after: Floats = 1 - chase.take(gaps, mode="clip")
        after[:, : self.target] = 0
        if self.rules.ending == "exact":
            after[:, self.target + 1 :] = PAST
        return after

    def _horizons_by_lead(self, chase: Floats) -> Totals:
        """For each lead, the steps beyond which a turn need not be modelled.

        Past the target, stopping early costs at most the chance of being caught.
        """
        steps = np.arange(self.farthest + 1)
        return np.array(
            [
                np.argmax(self._reach * chase.take(steps + lead, mode="clip") < NEGLIGIBLE)
                for lead in range(-self.target, self.target)
            ]
        )
