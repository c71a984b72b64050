"""The estimate: each seat's chance to win between turns, for any rules and seats."""

from collections.abc import Sequence
from functools import lru_cache

from farkle.engine.game import Offer
from farkle.engine.odds import throws
from farkle.engine.rules import Rules
from farkle.engine.scoring import FACES, STEP
from farkle.strategy import aims, bell
from farkle.strategy.chases import Chases, chases
from farkle.strategy.duel import Duel, gift
from farkle.strategy.race import Runner
from farkle.strategy.rounds_duel import RoundsDuel
from farkle.strategy.slices import Sliced, remembered
from farkle.strategy.tactics import Tactics, mean, tactics

Order = tuple[Runner, ...]
"""The seats in their order of play, from the one that is about to begin a turn."""

_SPARE_TURNS = 2.0
"""The turns' worth of luck that a seat has even at the target."""

_NEAR = 2_000
"""The points short of the target from which a continued turn may go all out for it."""

_PAST = 150
"""How far such a turn passes the target."""


class Estimate:
    """The estimate for one rule set.

    Its methods take `turns`: those left in the game under the `rounds` ending, and otherwise any
    number that is a multiple of the seats when a round begins.
    """

    def __init__(self, rules: Rules, ways: Tactics, last: Chases) -> None:
        self.rules, self.chases, self._tactics = rules, last, ways
        self._mean = mean(ways.steady[0])
        self._points = aims.most_points(rules.scoring, rules.must_roll_hot_dice, STEP, 0)
        self.duel = RoundsDuel(ways, last) if rules.ending == "rounds" else Duel(rules, ways, last)
        self._scores = [0.0] + [
            sum(n for faces, n in throws(dice) if rules.scoring.selections(faces))
            / len(FACES) ** dice
            for dice in range(1, rules.dice + 1)
        ]
        self._fresh = lru_cache(maxsize=512)(self._fresh_shares)
        self._edge = lru_cache(maxsize=512)(self._pair_edge)
        self._gift = lru_cache(maxsize=512)(lambda steps: round(gift(rules, steps)) * STEP)

    def start(self, mine: int, theirs: int) -> float:
        """The chance to win of the seat about to begin a round, of two. A draw counts half."""
        order = tuple(Runner(total, total > 0 or not self.rules.entry) for total in (mine, theirs))
        return self.shares(order, 2 * self.rules.rounds)[0]

    def shares(self, order: Order, turns: int, offer: Offer | None = None) -> Sequence[float]:
        """Each seat's chance to win. Only the last may have closed the game."""
        rules, seats = self.rules, len(order)
        if rules.ending == "rounds" and turns < seats:
            return self.chases.shares(order, turns, offer)
        if rules.closes(order[-1].total):
            if rules.ends_at_once:
                return [0.0] * (seats - 1) + [1.0]
            count = turns % seats if rules.ending == "equal_turns" else seats - 1
            return self.chases.shares(order, count, offer)
        fresh = self._fresh(order, turns)
        if not offer or not order[0].entered:
            return fresh
        return max([fresh, *self._continued(order, turns, offer)], key=lambda each: each[0])

    def _continued(self, order: Order, turns: int, offer: Offer) -> list[Sequence[float]]:
        """The shares if the first seat continues the offer: for points, or to reach the target."""
        rules, (points, dice), total = self.rules, offer, order[0].total
        need = rules.target - total if rules.ending != "rounds" else 10 * aims.FARTHEST
        if rules.ending == "exact" and points >= need:
            return []
        least, tries = self._tactics.least * STEP, []
        worth = self._points.throw(min(points, aims.FARTHEST), dice)
        if worth > self._mean * STEP / 2 or need - points < _NEAR:
            chance = min(self._scores[dice], self.chases.reach((least - points) // STEP, dice))
            gain = round(worth / (chance or 1) / STEP) * STEP + max(0, points - aims.FARTHEST)
            if gain >= need and rules.ending == "exact":
                gain = max(0, need - 2 * _PAST)
            tries.append((chance, gain))
        if 0 < need - points < _NEAR:
            steps = (need - points) // STEP
            chance = self.chases.reach(max(steps, (least - points) // STEP), dice)
            if rules.ending == "exact":
                lands = 1 - self._tactics.aimed[steps][-1][0]
                chance *= lands / (self.chases.reach(steps, rules.dice) or 1)
            tries.append((chance, need + _PAST))
        found: list[Sequence[float]] = []
        for chance, gain in tries:
            lost = self.shares((*order[1:], order[0].farkled(rules)), turns - 1)
            won = self._banked(order, turns, gain)
            mixed = [b + chance * (a - b) for a, b in zip(won, lost, strict=True)]
            found.append(mixed[-1:] + mixed[:-1])
        return found

    def _banked(self, order: Order, turns: int, gain: int) -> Sequence[float]:
        """The shares once the first seat has banked `gain` and gone to the back."""
        rules, following = self.rules, order[1]
        rest = (*order[2:], Runner(order[0].total + gain))
        if rules.carry_over != "after_bank" or not following.entered:
            return self.shares((following, *rest), turns - 1)
        if rules.closes(rest[-1].total) or (rules.ending == "rounds" and turns <= len(order)):
            return self.shares((following, *rest), turns - 1, Offer(gain, 2))
        total = following.total + self._gift(gain // STEP)
        if rules.closes(total):
            total = rules.target - STEP
        return self.shares((following._replace(total=total), *rest), turns - 1)

    def _need(self, runner: Runner) -> int:
        cost = 0 if runner.entered else round(self._tactics.entry_cost)
        return (self.rules.target - runner.total) // STEP + cost

    def _looming(self, runner: Runner) -> float:
        """The mean steps that a seat's farkles in a row will cost it."""
        cost = self.rules.farkle_penalty / STEP if runner.farkles else 0.0
        if not self.rules.allow_negative:
            cost = min(cost, runner.total / STEP)
        for _ in range(3 - runner.farkles if cost else 0):
            cost = self._mean - max(mean(each) - each[0] * cost for each in self._tactics.steady)
        return cost

    def _pair_edge(self, first: Runner, second: Runner, turns: int) -> float:
        mine, theirs = self._need(first), self._need(second)
        if isinstance(self.duel, RoundsDuel):
            lead = theirs + self._looming(second) - mine - self._looming(first)
            return self.duel.edge(turns, lead)
        role = turns % 2 if self.rules.ending == "equal_turns" else 0
        return self.duel.edge(role, mine, theirs, (first.farkles, second.farkles))

    def _fresh_shares(self, order: Order, turns: int) -> Sequence[float]:
        seats = len(order)
        if seats == 2:
            chance = bell.chance(self._edge(*order, turns))
            return chance, 1 - chance
        left = [(turns - at - 1) // seats + 1 for at in range(seats)]
        if self.rules.ending == "rounds":
            lucks = [float(each) for each in left]
        else:
            lucks = [self._need(runner) + _SPARE_TURNS * self._mean for runner in order]
        duels: list[list[tuple[float, float]]] = [[] for _ in order]
        for i in range(seats):
            for j in range(i + 1, seats):
                edge = self._edge(order[i], order[j], left[i] + left[j])
                own = min(0.8, max(0.2, lucks[i] / (lucks[i] + lucks[j])))
                duels[i].append((edge, own))
                duels[j].append((-edge, 1 - own))
        claims = list(map(bell.beats_all, duels))
        whole = sum(claims)
        return [claim / whole for claim in claims]


@remembered(3)
def estimate(rules: Rules) -> Sliced[Estimate]:
    """The Estimate for these rules."""
    found = Estimate(rules, (yield from tactics(rules)), (yield from chases(rules)))
    yield
    yield from found.duel.solving()
    return found
