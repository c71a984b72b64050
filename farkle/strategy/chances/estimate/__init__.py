"""The estimate: each seat's chance to win between turns, for any rules and seats.

It solves a simplified two-seat game (`duel`), in which a seat picks one of a few ways to play each
whole turn (`tactics`). With more seats, a seat has to win its duel with every rival.

Words used in this package:

- step: 50 points.
- need: the steps that a seat is short of the target.
- mover: the seat about to begin a turn.
- to close: to bank a total that reaches the target.
- chaser: a seat that has a last turn in which to pass the leader.
- offer: the points and dice of a turn that the next seat may continue, under carry-over.
- shares: each seat's chance to win.
- edge: a chance written as a z-score (see `bell`).

The estimate was tuned as a whole against `bench.endgame`. A constant called "a rough value" is not
derived from the rules, and names the benchmark that checks it.
"""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import pairwise
from math import inf
from operator import mul

from farkle.engine.game.state import Offer
from farkle.engine.odds import throws
from farkle.engine.rules import Rules
from farkle.engine.scoring import FACES, STEP
from farkle.strategy import aims
from farkle.strategy.chances.estimate import bell
from farkle.strategy.chances.estimate.chases import Chases, chases
from farkle.strategy.chances.estimate.duel import Duel, offer_gain
from farkle.strategy.chances.estimate.rounds_duel import RoundsDuel
from farkle.strategy.chances.estimate.runner import Runner
from farkle.strategy.chances.estimate.tactics import Tactic, Tactics, mean, tactics
from farkle.strategy.slices import Sliced, remembered

_Seats = tuple[Runner, ...]
"""The seats in their order of play, from the one that is about to begin a turn."""

_EXTRA_VARIANCE = 2.0
"""The variance of a seat's result is taken as proportional to its need plus so many mean turns.

It keeps some luck for a seat at the target. A rough value: `bench.endgame banks` checks it.
"""

_HINDSIGHT = 0.08
"""The edge, in standard deviations, that a later seat gains by seeing more scores first.

It applies in the last of a fixed number of rounds, with three or more seats. A rough value:
`bench.endgame games` checks it.
"""

_ALL_OUT = 2_000
"""Within this many points of the target, a continued turn also weighs throwing until it closes."""

_STEERED_ALL_OUT = 1_000
"""_ALL_OUT for a turn that also tries to leave the next seat few dice."""

_LEAST_OFFER = 0.75
"""To save time, an offer is ignored if its mean points are below this share of a fresh turn's.

One near the target is still weighed. A rough value: `bench.endgame banks` checks it.
"""

_USUAL_OVERSHOOT = 150
"""The points by which a turn that throws until it closes is taken to pass the target.

A rough value: `bench.endgame banks` checks it.
"""

_DICE_AFTER_CARRY = (0, 3, 1, 2, 2, 3, 3)
"""The dice that a continued turn is taken to leave, indexed by the dice that it begins with.

Rough values: `bench.endgame banks` checks them.
"""

_ONE_LEFT = 0.5
"""The chance that a closing turn which tries to leave one die does so, rather than two.

A rough value: `bench.endgame banks` checks it.
"""

_GAINS = (1, 6, 10, 18, 32, 64)
"""The gains, in steps, at which a turn's result is computed. Those between are interpolated."""

_OVERSHOOTS = (0, 4, 9, 17, 32, 80)
"""The same for a turn that closes, in steps past the target."""

_ENDGAME = 40
"""With a rival this many steps or fewer from the target, the next turn is played out by tactic."""

_MOST_SEATS_AHEAD = 5
"""The most seats for which that is done, to bound the work."""


def _on_grid(tactic: Tactic, gains: Sequence[int]) -> list[float]:
    """A tactic's chances, each split between the two nearest `gains`, which rise from 0."""
    weights = [tactic[0]]
    for low, high in pairwise(gains):
        between = tactic[low + 1 : high + 1]
        upper = sum(map(mul, between, range(1, high - low + 1))) / (high - low)
        weights[-1] += sum(between) - upper
        weights.append(upper)
    weights[-1] += sum(tactic[gains[-1] + 1 :])
    return weights


def _to_the_front(shares: Sequence[float]) -> Sequence[float]:
    """Shares for the order after a turn, put back in the order before it."""
    return (shares[-1], *shares[:-1])


class Estimate:
    """The estimate for one rule set.

    Its methods take `turns`: those left in the game under the `rounds` ending, and otherwise any
    number that is a multiple of the seats when a round begins.
    """

    def __init__(self, rules: Rules, ways: Tactics, last: Chases) -> None:
        self.rules, self.chases, self._tactics = rules, last, ways
        self._steers = rules.carry_over == "after_bank" and not rules.ends_at_once
        self._mean = mean(ways.steady[0])
        self._points = aims.most_points(rules.scoring, rules.must_roll_hot_dice, STEP, 0)
        self.duel = RoundsDuel(ways, last) if rules.ending == "rounds" else Duel(rules, ways, last)
        self._scoring_chances = [0.0] + [
            sum(n for faces, n in throws(dice) if rules.scoring.selections(faces))
            / len(FACES) ** dice
            for dice in range(1, rules.dice + 1)
        ]
        self._fresh = lru_cache(maxsize=512)(self._fresh_shares)
        self._ahead = lru_cache(maxsize=128)(self._turn_ahead)
        self._menu = lru_cache(maxsize=16)(self._menu_on_grid)
        self._edge = lru_cache(maxsize=512)(self._pair_edge)
        self._offer_gain = lru_cache(maxsize=512)(partial(offer_gain, rules))

    def start(self, mine: int, theirs: int) -> float:
        """The chance to win of the seat about to begin a round, of two. A draw counts half."""
        order = tuple(Runner(total, total > 0 or not self.rules.entry) for total in (mine, theirs))
        return self.shares(order, 2 * self.rules.rounds)[0]

    def shares(
        self, order: _Seats, turns: int, offer: Offer | None = None, depth: int = 2
    ) -> Sequence[float]:
        """Each seat's chance to win. Only the last may have closed the game.

        `depth` is how far to look ahead: 2 may play out the next turn, and less is quicker and
        rougher.
        """
        rules, seats = self.rules, len(order)
        if rules.ending == "rounds" and turns < seats:
            return self.chases.shares(order, turns, offer, depth < 2)
        if rules.closes(order[-1].total):
            if rules.ends_at_once:
                return [0.0] * (seats - 1) + [1.0]
            count = turns % seats if rules.ending == "equal_turns" else seats - 1
            return self.chases.shares(order, count, offer, depth < 2)
        looks = depth == 2 and self._is_endgame(order, turns)
        fresh = self._ahead(order, turns) if looks else self._fresh(order, turns)
        if not offer or not order[0].entered:
            return fresh
        return max([fresh, *self._continued(order, turns, offer, depth)], key=lambda each: each[0])

    def _is_endgame(self, order: _Seats, turns: int) -> bool:
        """Whether the end is near enough to play out the next turn.

        The last seat's total is ignored, so that all the banks it weighs are judged alike.
        """
        fewest = 2 if self.rules.carry_over == "after_bank" or self.rules.farkle_penalty else 3
        if not (fewest <= len(order) <= _MOST_SEATS_AHEAD and order[0].entered):
            return False
        if self.rules.ending == "rounds":
            return turns < 2 * len(order)
        return self.rules.ending != "exact" and min(map(self._need, order[:-1])) <= _ENDGAME

    def _menu_on_grid(self, need: int) -> tuple[list[int], list[list[float]]]:
        """The gains to work out for a seat with this need, and each tactic's chances of them."""
        gains = {0, *(gain for gain in _GAINS if gain < need - 2)}
        if need < _GAINS[-1] + _ENDGAME:
            gains |= {need - 1, *(need + past for past in _OVERSHOOTS)}
        rising = sorted(gains)
        menu = self._tactics.menu(self.rules, need)
        if isinstance(self.duel, Duel):
            menu += self.duel.tailored(need)
        return rising, [_on_grid(each, rising) for each in menu]

    def _turn_ahead(self, order: _Seats, turns: int) -> Sequence[float]:
        """The shares when the first seat plays the tactic that suits it best."""
        rules, mover = self.rules, order[0]
        need = self._need(mover)
        if rules.ending == "rounds":
            need = max(1, (max(each.total for each in order) - mover.total) // STEP + 1)
        gains, menu = self._menu(need)
        ends = [self.shares((*order[1:], mover.farkled(rules)), turns - 1, None, 0)]
        ends += [self._ended(order, turns, gain * STEP) for gain in gains[1:]]
        columns = list(zip(*ends, strict=True))
        best = max(menu, key=lambda weights: sum(map(mul, weights, columns[-1])))
        found = _to_the_front([sum(map(mul, best, column)) for column in columns])
        steered = self._steered(order, turns, Offer(0, rules.dice), need * STEP, 1)
        return max([found, *steered], key=lambda each: each[0])

    def _ended(self, order: _Seats, turns: int, points: int) -> Sequence[float]:
        """The shares after a fresh turn banks. One that closes tries to leave a single die."""
        twos = self._banked(order, turns, Offer(points, 2), 0)
        total = order[0].total + points
        closes = self._steers and self.rules.closes(total)
        if not (closes and self.chases.steers(total, order[1], Offer(points, 2))):
            return twos
        ones = self._banked(order, turns, Offer(points, 1), 0)
        return [two + _ONE_LEFT * (one - two) for one, two in zip(ones, twos, strict=True)]

    def _steered(
        self, order: _Seats, turns: int, held: Offer, goal: int, depth: int
    ) -> list[Sequence[float]]:
        """The shares if the first seat gains at least `goal` points and banks with few dice."""
        goal = max(goal, self._tactics.least * STEP - held.points)
        ways = self.chases.steering.ways(goal // STEP, held.dice) if self._steers else []
        if not ways:
            return []
        lost = self.shares((*order[1:], order[0].farkled(self.rules)), turns - 1, None, 0)
        short = self.rules.target - STEP - order[0].total
        stops = self.rules.ending != "rounds" and held.points + max(goal, STEP) <= short
        most = short if stops else inf

        def banked(steps: float, dice: int) -> Sequence[float]:
            points = int(min(most, held.points + round(steps) * STEP))
            return self._banked(order, turns, Offer(points, dice), depth - 1)

        ones = banked(ways[0].one_gains, 1)
        twos = banked(ways[1].two_gains, 2) if ways[1].two else lost
        ends = list(zip(lost, ones, twos, strict=True))
        return [
            _to_the_front([c + one * (a - c) + two * (b - c) for c, a, b in ends])
            for one, two, _, _ in ways
        ]

    def _continued(
        self, order: _Seats, turns: int, offer: Offer, depth: int
    ) -> list[Sequence[float]]:
        """The shares if the first seat continues the offer: for points, or to reach the target."""
        rules, (points, dice), total = self.rules, offer, order[0].total
        need = rules.target - total if rules.ending != "rounds" else 10 * aims.FARTHEST
        if rules.ending == "exact" and points >= need:
            return []
        least, tries = self._tactics.least * STEP, []
        worth = self._points.throw(min(points, aims.FARTHEST), dice)
        if worth > self._mean * STEP * _LEAST_OFFER or (depth == 2 and need - points < _ALL_OUT):
            chance = min(
                self._scoring_chances[dice], self.chases.reach((least - points) // STEP, dice)
            )
            gain = round(worth / (chance or 1) / STEP) * STEP + max(0, points - aims.FARTHEST)
            if gain >= need and rules.ending == "exact":
                gain = max(0, need - 2 * _USUAL_OVERSHOOT)
            tries.append((chance, gain))
        if 0 < need - points < _ALL_OUT:
            steps = (need - points) // STEP
            chance = self.chases.reach(max(steps, (least - points) // STEP), dice)
            if rules.ending == "exact":
                lands = 1 - self._tactics.aimed[steps][-1][0]
                chance *= lands / (self.chases.reach(steps, rules.dice) or 1)
            tries.append((chance, need + _USUAL_OVERSHOOT))
        found: list[Sequence[float]] = []
        if self._steers:
            # The next seat could continue a closing turn and pass it, so weigh stopping short.
            goals = [0] if tries and depth > 0 and need - points > STEP else []
            goals += [need - points] if need - points < _STEERED_ALL_OUT else []
            if goals:
                return [way for g in goals for way in self._steered(order, turns, offer, g, depth)]
        for chance, gain in tries:
            lost = self.shares((*order[1:], order[0].farkled(rules)), turns - 1, None, 0)
            won = self._banked(order, turns, Offer(gain, _DICE_AFTER_CARRY[dice]), depth - 1)
            mixed = [b + chance * (a - b) for a, b in zip(won, lost, strict=True)]
            found.append(_to_the_front(mixed))
        return found

    def _banked(self, order: _Seats, turns: int, bank: Offer, depth: int) -> Sequence[float]:
        """The shares once the first seat has banked and gone to the back."""
        rules, following = self.rules, order[1]
        rest = (*order[2:], Runner(order[0].total + bank.points))
        if rules.carry_over != "after_bank" or not following.entered:
            return self.shares((following, *rest), turns - 1, None, 0)
        last = turns <= len(order) if rules.ending == "rounds" else rules.closes(rest[-1].total)
        # A bank that could take the next seat to the target is worth following further.
        if last or depth > 0 or (depth == 0 and rules.closes(following.total + bank.points)):
            return self.shares((following, *rest), turns - 1, bank, depth)
        total = following.total + round(self._offer_gain(bank.points // STEP, bank.dice)) * STEP
        if rules.closes(total):
            total = rules.target - STEP
        return self.shares((following._replace(total=total), *rest), turns - 1, None, 0)

    def _need(self, runner: Runner) -> int:
        """A seat's need, plus the mean cost of waiting to enter if it has not."""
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
        """The first seat's edge over the second, as if they were the only two."""
        mine, theirs = self._need(first), self._need(second)
        if isinstance(self.duel, RoundsDuel):
            lead = theirs + self._looming(second) - mine - self._looming(first)
            return self.duel.edge(turns, lead)
        role = turns % 2 if self.rules.ending == "equal_turns" else 0
        return self.duel.edge(role, mine, theirs, (first.farkles, second.farkles))

    def _fresh_shares(self, order: _Seats, turns: int) -> Sequence[float]:
        """The shares from the duels of every pair of seats, with no offer and no look ahead."""
        seats = len(order)
        if seats == 2:
            chance = bell.chance(self._edge(*order, turns))
            return chance, 1 - chance
        left = [(turns - at - 1) // seats + 1 for at in range(seats)]
        if self.rules.ending == "rounds":
            variances = [float(each) for each in left]
        else:
            variances = [self._need(runner) + _EXTRA_VARIANCE * self._mean for runner in order]
        hindsight = _HINDSIGHT if self.rules.ending == "rounds" and turns == seats else 0.0
        duels: list[list[tuple[float, float]]] = [[] for _ in order]
        for i in range(seats):
            for j in range(i + 1, seats):
                edge = self._edge(order[i], order[j], left[i] + left[j]) - hindsight
                own = min(0.8, max(0.2, variances[i] / (variances[i] + variances[j])))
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
