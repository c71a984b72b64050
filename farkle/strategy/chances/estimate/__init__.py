"""The estimate: each seat's chance to win between turns, for any rules and seats."""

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
from farkle.strategy.chances.estimate.duel import Duel, gift
from farkle.strategy.chances.estimate.race import Runner
from farkle.strategy.chances.estimate.rounds_duel import RoundsDuel
from farkle.strategy.chances.estimate.tactics import Tactic, Tactics, mean, tactics
from farkle.strategy.slices import Sliced, remembered

Order = tuple[Runner, ...]
"""The seats in their order of play, from the one that is about to begin a turn."""

_SPARE_TURNS = 2.0
"""The turns' worth of luck that a seat has even at the target."""

_HINDSIGHT = 0.08
"""What a later seat adds to its edge in a last round of three or more, by seeing more scores."""

_NEAR = 2_000
"""The points short of the target from which a continued turn may go all out for it."""

_CLOSING = 1_000
"""The same, for a turn that also tries to leave few dice."""

_TEMPTING = 0.75
"""The share of a fresh turn's points that an offer must promise, to be weighed for points."""

_PAST = 150
"""How far a turn that goes all out passes the target."""

_LEAVES = (0, 3, 1, 2, 2, 3, 3)
"""By the dice that it begins with, the dice that a continued turn usually leaves."""

_ONE_LEFT = 0.5
"""How often a fresh turn that closes leaves one die, when the next seat may continue it."""

_GAINS = (1, 6, 10, 18, 32, 64)
_OVERSHOOTS = (0, 4, 9, 17, 32, 80)
"""The steps at which a turn's results are worked out, short of the target and past it."""

_ENDGAME = 40
_MOST_SEATS_AHEAD = 5
"""With a rival within _ENDGAME steps of the target, up to so many seats look a turn ahead."""


def _spread(tactic: Tactic, gains: Sequence[int]) -> list[float]:
    """A tactic's chances, shared out between the nearest `gains`. The first of those is 0."""
    weights = [tactic[0]]
    for low, high in pairwise(gains):
        between = tactic[low + 1 : high + 1]
        upper = sum(map(mul, between, range(1, high - low + 1))) / (high - low)
        weights[-1] += sum(between) - upper
        weights.append(upper)
    weights[-1] += sum(tactic[gains[-1] + 1 :])
    return weights


def _to_the_front(shares: Sequence[float]) -> Sequence[float]:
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
        self._scores = [0.0] + [
            sum(n for faces, n in throws(dice) if rules.scoring.selections(faces))
            / len(FACES) ** dice
            for dice in range(1, rules.dice + 1)
        ]
        self._fresh = lru_cache(maxsize=512)(self._fresh_shares)
        self._ahead = lru_cache(maxsize=128)(self._turn_ahead)
        self._menu = lru_cache(maxsize=16)(self._spread_menu)
        self._edge = lru_cache(maxsize=512)(self._pair_edge)
        self._gift = lru_cache(maxsize=512)(partial(gift, rules))

    def start(self, mine: int, theirs: int) -> float:
        """The chance to win of the seat about to begin a round, of two. A draw counts half."""
        order = tuple(Runner(total, total > 0 or not self.rules.entry) for total in (mine, theirs))
        return self.shares(order, 2 * self.rules.rounds)[0]

    def shares(
        self, order: Order, turns: int, offer: Offer | None = None, depth: int = 2
    ) -> Sequence[float]:
        """Each seat's chance to win. Only the last may have closed the game.

        A smaller `depth` is quicker and rougher.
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

    def _is_endgame(self, order: Order, turns: int) -> bool:
        """Whether to look a turn ahead. The last seat's total is left out, so its banks compare."""
        fewest = 2 if self.rules.carry_over == "after_bank" or self.rules.farkle_penalty else 3
        if not (fewest <= len(order) <= _MOST_SEATS_AHEAD and order[0].entered):
            return False
        if self.rules.ending == "rounds":
            return turns < 2 * len(order)
        return self.rules.ending != "exact" and min(map(self._need, order[:-1])) <= _ENDGAME

    def _spread_menu(self, need: int) -> tuple[list[int], list[list[float]]]:
        """The gains to work out for a seat with this need, and each tactic's chances of them."""
        gains = {0, *(gain for gain in _GAINS if gain < need - 2)}
        if need < _GAINS[-1] + _ENDGAME:
            gains |= {need - 1, *(need + past for past in _OVERSHOOTS)}
        rising = sorted(gains)
        menu = self._tactics.menu(self.rules, need)
        if isinstance(self.duel, Duel):
            menu += self.duel.tailored(need)
        return rising, [_spread(each, rising) for each in menu]

    def _turn_ahead(self, order: Order, turns: int) -> Sequence[float]:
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

    def _ended(self, order: Order, turns: int, points: int) -> Sequence[float]:
        """The shares after a fresh turn banks. One that closes tries to leave a single die."""
        twos = self._banked(order, turns, Offer(points, 2), 0)
        total = order[0].total + points
        closes = self._steers and self.rules.closes(total)
        if not (closes and self.chases.steers(total, order[1], Offer(points, 2))):
            return twos
        ones = self._banked(order, turns, Offer(points, 1), 0)
        return [two + _ONE_LEFT * (one - two) for one, two in zip(ones, twos, strict=True)]

    def _steered(
        self, order: Order, turns: int, held: Offer, goal: int, depth: int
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
        self, order: Order, turns: int, offer: Offer, depth: int
    ) -> list[Sequence[float]]:
        """The shares if the first seat continues the offer: for points, or to reach the target."""
        rules, (points, dice), total = self.rules, offer, order[0].total
        need = rules.target - total if rules.ending != "rounds" else 10 * aims.FARTHEST
        if rules.ending == "exact" and points >= need:
            return []
        least, tries = self._tactics.least * STEP, []
        worth = self._points.throw(min(points, aims.FARTHEST), dice)
        if worth > self._mean * STEP * _TEMPTING or (depth == 2 and need - points < _NEAR):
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
        if self._steers:
            # Closing hands the last word to the next seat, so it may be better to stop short.
            goals = [0] if tries and depth > 0 and need - points > STEP else []
            goals += [need - points] if need - points < _CLOSING else []
            if goals:
                return [way for g in goals for way in self._steered(order, turns, offer, g, depth)]
        for chance, gain in tries:
            lost = self.shares((*order[1:], order[0].farkled(rules)), turns - 1, None, 0)
            won = self._banked(order, turns, Offer(gain, _LEAVES[dice]), depth - 1)
            mixed = [b + chance * (a - b) for a, b in zip(won, lost, strict=True)]
            found.append(_to_the_front(mixed))
        return found

    def _banked(self, order: Order, turns: int, bank: Offer, depth: int) -> Sequence[float]:
        """The shares once the first seat has banked and gone to the back."""
        rules, following = self.rules, order[1]
        rest = (*order[2:], Runner(order[0].total + bank.points))
        if rules.carry_over != "after_bank" or not following.entered:
            return self.shares((following, *rest), turns - 1, None, 0)
        last = turns <= len(order) if rules.ending == "rounds" else rules.closes(rest[-1].total)
        # A bank that could take the next seat to the target is worth following further.
        if last or depth > 0 or (depth == 0 and rules.closes(following.total + bank.points)):
            return self.shares((following, *rest), turns - 1, bank, depth)
        total = following.total + round(self._gift(bank.points // STEP, bank.dice)) * STEP
        if rules.closes(total):
            total = rules.target - STEP
        return self.shares((following._replace(total=total), *rest), turns - 1, None, 0)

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
        hindsight = _HINDSIGHT if self.rules.ending == "rounds" and turns == seats else 0.0
        duels: list[list[tuple[float, float]]] = [[] for _ in order]
        for i in range(seats):
            for j in range(i + 1, seats):
                edge = self._edge(order[i], order[j], left[i] + left[j]) - hindsight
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
