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

`bench.endgame` and `bench.bag_advice` measure the whole.
"""

from collections.abc import Sequence
from functools import lru_cache, partial
from math import inf

from farkle.engine.dice import Bag
from farkle.engine.game.state import Offer
from farkle.engine.hand import Hand
from farkle.engine.rules import Rules
from farkle.engine.scoring import STEP
from farkle.strategy import aims
from farkle.strategy.chances.estimate import bell
from farkle.strategy.chances.estimate.chases import Chases, chases
from farkle.strategy.chances.estimate.duel import (
    EXACT_SHORTFALL,
    USUAL_DICE_LEFT,
    WAITING,
    Duel,
    offer_gain,
)
from farkle.strategy.chances.estimate.rounds_duel import RoundsDuel
from farkle.strategy.chances.estimate.runner import Runner
from farkle.strategy.chances.estimate.sweep import mean, small_and_large
from farkle.strategy.chances.estimate.tactics import Tactics, tactics
from farkle.strategy.slices import Sliced, remembered

_Seats = tuple[Runner, ...]
"""The seats in their order of play, from the one that is about to begin a turn."""

FAIR_BAGS: tuple[Bag, Bag] = ((), ())
"""The bags of a game with fair dice."""

_EXTRA_VARIANCE = 1.0
"""The variance of a seat's result is taken as proportional to its need plus so many mean turns.

It keeps some luck for a seat at the target. Of 0.5, 1, 2 and 4, this came nearest to the exact
chances of three seats in their last 900 points.
"""

_MARGINS = (1, 7, 14)
"""The leads, in steps, that the first seat of a last round may play for: up to a mean turn."""

_ALL_OUT = 2_000
"""Within this many points of the target, a continued turn also weighs throwing until it closes.

It bounds the work: fair dice seldom get further.
"""

_LEAST_OFFER = 0.75
"""To save time, an offer is ignored if its mean points are below this share of a fresh turn's.

One near the target is still weighed. Weighing them all changed no choice in Greed's endgames.
"""


def _to_the_front(shares: Sequence[float]) -> Sequence[float]:
    """Shares for the order after a turn, put back in the order before it."""
    return (shares[-1], *shares[:-1])


class Estimate:
    """The estimate for one rule set and pair of bags.

    Its methods take `turns`: those left in the game under the `rounds` ending, and otherwise any
    number that is a multiple of the seats when a round begins. Only two seats can have different
    bags, so `turns % 2` says whose bag is up, and is the index into `ways` and `last`.
    """

    def __init__(self, rules: Rules, ways: Sequence[Tactics], last: Sequence[Chases]) -> None:
        self.rules, self.chases, self._tactics = rules, last, ways
        self.duel = (
            RoundsDuel(ways, last[1]) if rules.ending == "rounds" else Duel(rules, ways, last)
        )
        self._steering = last[0].steering
        self._mean = mean(ways[0].steady[0])
        self._points = aims.most_points(rules.scoring, rules.must_roll_hot_dice, STEP, 0)
        self._fresh = lru_cache(maxsize=512)(self._fresh_shares)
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

        `depth` is how many turns are followed as each continues the one before. Less is quicker.
        """
        rules, seats, last = self.rules, len(order), self.chases[turns % 2]
        if rules.ending == "rounds" and turns < seats:
            return last.shares(order, turns, offer, depth < 2)
        if rules.closes(order[-1].total):
            if rules.ends_at_once:
                return [0.0] * (seats - 1) + [1.0]
            count = turns % seats if rules.ending == "equal_turns" else seats - 1
            return last.shares(order, count, offer, depth < 2)
        fresh = self._fresh(order, turns)
        if not offer or not order[0].entered:
            return fresh
        return max([fresh, *self._continued(order, turns, offer, depth)], key=lambda each: each[0])

    def _steered(
        self, order: _Seats, turns: int, held: Offer, goal: int, depth: int
    ) -> list[Sequence[float]]:
        """The shares if the first seat gains at least `goal` points and banks with few dice."""
        goal = max(goal, self._tactics[0].least * STEP - held.points)
        ways = self._steering.get((max(1, goal // STEP), held.dice))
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
        reach = self.chases[0].reach
        least, tries = self._tactics[0].least * STEP, []
        worth = self._points.throw(min(points, aims.FARTHEST), dice)
        if worth > self._mean * STEP * _LEAST_OFFER or (depth == 2 and need - points < _ALL_OUT):
            chance = min(
                1 - Hand.fair(rules.scoring, dice).farkle_chance(),
                reach((least - points) // STEP, dice),
            )
            gain = round(worth / (chance or 1) / STEP) * STEP + max(0, points - aims.FARTHEST)
            if gain >= need and rules.ending == "exact":
                gain = max(0, need - EXACT_SHORTFALL * STEP)
            tries.append((chance, gain))
        if 0 < need - points < _ALL_OUT:
            steps = (need - points) // STEP
            chance = reach(max(steps, (least - points) // STEP), dice)
            if rules.ending == "exact":
                lands = 1 - self._tactics[0].landings[steps][-1][0]
                chance *= lands / (reach(steps, rules.dice) or 1)
            tries.append((chance, need))
        found: list[Sequence[float]] = []
        if self._steering:
            # The next seat could continue a closing turn and pass it, so weigh stopping short.
            goals = [0] if tries and depth > 0 and need - points > STEP else []
            goals += [need - points] if need - points < _ALL_OUT else []
            if goals:
                return [way for g in goals for way in self._steered(order, turns, offer, g, depth)]
        for chance, gain in tries:
            lost = self.shares((*order[1:], order[0].farkled(rules)), turns - 1, None, 0)
            won = self._banked(order, turns, Offer(gain, USUAL_DICE_LEFT), depth - 1)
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

    def _need(self, runner: Runner, role: int = 0) -> int:
        """A seat's need, plus the mean cost of waiting to enter if it has not."""
        cost = 0 if runner.entered else round(self._tactics[role].entry_cost)
        return (self.rules.target - runner.total) // STEP + cost

    def _looming(self, runner: Runner, role: int) -> float:
        """The mean steps that a seat's farkles in a row will cost it."""
        cost = self.rules.farkle_penalty / STEP if runner.farkles else 0.0
        if not self.rules.allow_negative:
            cost = min(cost, runner.total / STEP)
        steady = self._tactics[role].steady
        for _ in range(3 - runner.farkles if cost else 0):
            cost = mean(steady[0]) - max(mean(each) - each[0] * cost for each in steady)
        return cost

    def _pair_edge(self, first: Runner, second: Runner, turns: int) -> float:
        """The first seat's edge over the second, as if they were the only two."""
        role = turns % 2
        mine, theirs = self._need(first, role), self._need(second, 1 - role)
        if isinstance(self.duel, RoundsDuel):
            lead = theirs + self._looming(second, 1 - role) - mine - self._looming(first, role)
            return self.duel.edge(turns, lead)
        mine = mine if first.entered or first.total else WAITING
        theirs = theirs if second.entered or second.total else WAITING
        return self.duel.edge(role, mine, theirs, (first.farkles, second.farkles))

    def _played(self, order: _Seats, turns: int) -> Sequence[float]:
        """The shares if the first seat plays its best tactic, with banks of just two sizes.

        As the last of so many rounds begins, duels miss that later seats see all the scores first.
        """
        mover, rest, ways = order[0], order[1:], self._tactics[0]
        lost = self.shares((*rest, mover.farkled(self.rules)), turns - 1, None, 0)
        gap = max(0, max(each.total for each in rest) - mover.total) // STEP
        bold = [each for margin in _MARGINS for each in ways.reaching(gap + margin)[-1:]]
        found = []
        for tactic in [ways.steady[0], *bold]:
            shares = list(lost)
            for chance, steps in small_and_large(tactic):
                won = self.shares((*rest, Runner(mover.total + steps * STEP)), turns - 1, None, 0)
                shares = [s + chance * (a - b) for s, a, b in zip(shares, won, lost, strict=True)]
            found.append(shares)
        return _to_the_front(max(found, key=lambda each: each[-1]))

    def _fresh_shares(self, order: _Seats, turns: int) -> Sequence[float]:
        """The shares from the duels of every pair of seats, with no offer."""
        seats = len(order)
        if seats == 2:
            chance = bell.chance(self._edge(*order, turns))
            return chance, 1 - chance
        if self.rules.ending == "rounds" and turns <= seats + 1:
            return self._played(order, turns)
        left = [(turns - at - 1) // seats + 1 for at in range(seats)]
        if self.rules.ending == "rounds":
            variances = [float(each) for each in left]
        else:
            # However little a seat needs, it has to score the least bank.
            least = self._tactics[0].least
            variances = [
                max(self._need(each), least) + _EXTRA_VARIANCE * self._mean for each in order
            ]
        duels: list[list[tuple[float, float]]] = [[] for _ in order]
        for i in range(seats):
            for j in range(i + 1, seats):
                edge = self._edge(order[i], order[j], left[i] + left[j])
                own = min(0.8, max(0.2, variances[i] / (variances[i] + variances[j])))
                duels[i].append((edge, own))
                duels[j].append((-edge, 1 - own))
        claims = list(map(bell.beats_all, duels))
        whole = sum(claims)
        return [claim / whole for claim in claims]


def estimate(rules: Rules, bags: tuple[Bag, Bag] = FAIR_BAGS) -> Sliced[Estimate]:
    """The Estimate for these rules, and the bags of two seats in their order of play."""
    return _estimate(rules, bags)  # The cache tells a default from the same value given.


@remembered(3)
def _estimate(rules: Rules, bags: tuple[Bag, Bag]) -> Sliced[Estimate]:
    ways, last = [], []
    for bag in bags:
        ways.append((yield from tactics(rules, bag)))
        last.append((yield from chases(rules, bag)))
    found = Estimate(rules, ways, last)
    yield
    yield from found.duel.solving()
    return found
