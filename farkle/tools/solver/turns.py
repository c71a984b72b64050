"""The turns of a two-seat game, laid out for the sweep. Totals and points are in steps of 50."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from farkle.engine.rules import Rules
from farkle.engine.scoring import STEP
from farkle.engine.stakes import Banking
from farkle.strategy.turn.groups import escapes
from farkle.tools.solver.plan import Floats, Plan, plan_for
from farkle.tools.solver.sweep import BARRED, LANES, PAST, sweep

Totals = NDArray[np.int64]

NEGLIGIBLE = 1e-10
"""The tolerance: a turn is modelled until going further would change its worth by less."""


class Swept(NamedTuple):
    """Best turns: `bank[steps, lane]`, `hot_bank` likewise, and `worth[steps, dice - 1, lane]`."""

    bank: Floats
    hot_bank: Floats
    worth: Floats


def batches(count: int) -> Iterator[Totals]:
    """The numbers below `count`, LANES at a time. The last repeats to fill its batch."""
    for first in range(0, count, LANES):
        yield np.minimum(np.arange(first, first + LANES), count - 1)


class Turns:
    """The solver of single turns under one rule set.

    `after[theirs, mine]` is the worth of having banked up to `mine`. From the target up, the rules
    decide it. Below the target, the caller must fill it in before asking for a turn that needs it.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.plan = plan_for(rules.scoring)
        self.target = rules.target // STEP
        self.hot = rules.dice - 1
        """The slot of `worth` for a throw of all the dice."""
        self._scoring_plan = plan_for(rules.scoring, winning=False)
        self._escapes = np.array(escapes(rules.scoring, rules.must_roll_hot_dice))[:, None]
        self.escape = float(self._escapes[-1, 0]) if rules.must_roll_hot_dice else 1.0
        """The best chance to get from hot dice to a point where banking is allowed."""
        self._terms = [Banking.of(rules, total * STEP, total > 0) for total in range(self.target)]
        self._leasts = np.array([terms.least // STEP for terms in self._terms])
        self._least = Banking.of(rules).least // STEP
        self._reach = self._reach_until_negligible()
        self.farthest = len(self._reach) - 1
        self.chase = self._chase()
        self.after = self._after_the_target()
        self._by_lead = self._horizons_by_lead()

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
        dice, confirms = self.rules.dice, self.rules.must_confirm
        hot_bank = forced_bank = bank
        free_when_hot = self._terms[-1].forced_dice is None
        if confirms or not free_when_hot:
            forced_bank = np.full_like(bank, BARRED)
            if rooms is not None and self.rules.ending == "exact":
                forced_bank = np.where(np.arange(len(bank))[:, None] >= rooms, bank, BARRED)
            hot_bank = bank if free_when_hot else forced_bank
        worth = np.empty((len(bank), dice * (1 + confirms), len(lost)))
        last = np.where(bank[-1] == BARRED, lost, bank[-1])
        forced = np.where(forced_bank[-1] == BARRED, lost + self._escapes * (last - lost), last)
        worth[-1] = last
        if not free_when_hot:
            worth[-1, self.hot] = forced[-1]
        if confirms:
            worth[:-1, dice:], worth[-1, dice:] = forced_bank[:-1, None], forced
        sweep(plan or self.plan, bank, hot_bank, lost, worth)
        return Swept(bank, hot_bank, worth)

    def _reaching(self, goal: int, tie: float, plan: Plan | None = None) -> Floats:
        """The best chance to bank each number of steps up to `goal`. Exactly that counts `tie`."""
        bank = np.array([*[BARRED] * goal, tie, 1.0])[:, None]
        return self.swept(bank, np.zeros(1), plan=plan).worth[goal::-1, self.hot, 0]

    def _reach_until_negligible(self) -> Floats:
        goal = 1024
        # Dividing allows for points that are held but may not yet be banked.
        escape = self._escapes.min() if self.rules.must_confirm else self.escape
        while (reach := self._reaching(goal, 1.0, self._scoring_plan) / escape)[-1] >= NEGLIGIBLE:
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

    def _after_the_target(self) -> Floats:
        totals = np.arange(self.target + self.farthest + 1)
        gaps = totals - np.arange(self.target)[:, None]
        after: Floats = 1 - self.chase.take(gaps, mode="clip")
        after[:, : self.target] = 0
        if self.rules.ending == "exact":
            after[:, self.target + 1 :] = PAST
        return after

    def _horizons_by_lead(self) -> Totals:
        """For each lead, the steps beyond which a turn need not be modelled.

        Past the target, stopping early costs at most the chance of being caught.
        """
        steps = np.arange(self.farthest + 1)
        return np.array(
            [
                np.argmax(self._reach * self.chase.take(steps + lead, mode="clip") < NEGLIGIBLE)
                for lead in range(-self.target, self.target)
            ]
        )
