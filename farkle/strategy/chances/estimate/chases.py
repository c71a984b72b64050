"""Last turns: the chance to pass a total, and to stay ahead of the seats still to play."""

from collections.abc import Sequence
from functools import lru_cache
from operator import mul

from farkle.engine.dice import Bag
from farkle.engine.game.state import Offer
from farkle.engine.rules import Rules
from farkle.engine.scoring import STEP
from farkle.engine.stakes import Banking
from farkle.strategy import aims
from farkle.strategy.chances.estimate.blend import blend
from farkle.strategy.chances.estimate.runner import Runner
from farkle.strategy.chances.estimate.steering import Steer, steering
from farkle.strategy.chances.estimate.tactics import Tactics, tactics
from farkle.strategy.slices import Sliced, remembered
from farkle.strategy.turn import Dice

_FARTHEST = aims.FARTHEST // STEP
_LOOK_AHEAD = 60
"""A chaser that gets this many steps past the leader is taken to be safe from later ones.

It bounds the work: fair dice make up that much once in thirty tries.
"""

_USUAL_MARGIN = 7
"""The steps by which a chaser that takes the lead is taken to pass the leader.

It was chosen by hand and matters little: 3 gave the same choices in three-seat endgames.
"""


class Chases:
    """The chances of seats in their last turns, under one rule set and with one bag."""

    def __init__(self, rules: Rules, ways: Tactics, dice: Dice) -> None:
        self._rules, self._tactics = rules, ways
        self._turn = aims.reaching(rules.scoring, rules.must_roll_hot_dice, 1.0, dice)
        self._tying = aims.reaching(rules.scoring, rules.must_roll_hot_dice, 0.5, dice)
        self._fails: list[float] = []
        self.reach = lru_cache(maxsize=2048)(self._reach)
        self.steering: dict[tuple[int, int], list[Steer]] = {}
        """Empty unless the next seat may continue a bank that closes."""
        self._steered = lru_cache(maxsize=512)(self._steer)

    def solving(self) -> Sliced[None]:
        """Work out every chase that the rules can lead to, in slices."""
        if self._rules.ends_at_once and self._rules.carry_over == "none":
            return
        yield from self._turn.solving(0)
        if self._rules.tie != "earliest":
            yield from self._tying.solving(0)
        for gap in range(0, 4 * _FARTHEST + _LOOK_AHEAD, _LOOK_AHEAD):
            self.fails(gap, _LOOK_AHEAD)
            yield
        if self._rules.carry_over == "after_bank" and not self._rules.ends_at_once:
            self.steering = yield from steering(self._tactics.table)

    def _reach(self, steps: int, dice: int) -> float:
        """The best chance that a turn which throws so many dice goes on to bank `steps` more."""
        if steps <= _FARTHEST:
            return self._turn.throw(aims.FARTHEST - max(steps, 1) * STEP, dice)
        # Further on, the chance falls at a steady rate.
        last, half = self.reach(_FARTHEST, dice), self.reach(_FARTHEST // 2, dice)
        return float(last and last * (last / half) ** (2 * steps / _FARTHEST - 2))

    def passes(self, gap: int, least: int, offer: Offer | None = None) -> float:
        """The best chance to make up `gap` steps with a bank of `least` or more. A tie is half."""
        if gap < 0:
            return 1.0
        known = offer and least == self._tactics.least
        fresh = 1 - self.fail(gap) if known else self._passes(gap, least, 0, self._rules.dice)
        if not offer:
            return fresh
        return max(fresh, self._passes(gap, least, offer.points // STEP, offer.dice))

    def _passes(self, gap: int, least: int, held: int, dice: int) -> float:
        ties = self._rules.tie != "earliest"
        if ties and gap >= least and 0 < gap - held <= _FARTHEST:
            return self._tying.throw(aims.FARTHEST - (gap - held) * STEP, dice)
        lead, level = max(least, gap + 1), max(least, gap + 1 - ties)
        drawn = 1.0 if ties and not gap else self.reach(level - held, dice)
        return (self.reach(lead - held, dice) + drawn) / 2

    def fail(self, gap: int) -> float:
        """The chance that a seat which has entered fails to make up `gap` steps."""
        return self._fails[gap] if 0 <= gap < len(self._fails) else self.fails(gap, 1)[0]

    def fails(self, gap: int, count: int) -> list[float]:
        """`fail` for so many gaps, from this one up."""
        gap = min(gap, 4 * _FARTHEST)
        while len(self._fails) < gap + count:
            self._fails.append(1 - self.passes(len(self._fails), self._tactics.least))
        return ([0.0] * min(-gap, count) + self._fails[max(gap, 0) : max(gap + count, 0)])[:count]

    def takes_lead(self, total: int, chasers: Sequence[Runner], offer: Offer | None) -> float:
        """The chance that the first chaser passes `total`, while trying to stay ahead itself."""
        runner = chasers[0]
        gap = (total - runner.total) // STEP
        if gap < 0 and runner.farkled(self._rules).total < total:
            return self.reach(self._tactics.least, self._rules.dice)  # It must not farkle.
        if not runner.entered:
            return self.passes(gap, Banking.of(self._rules, entered=False).least // STEP)
        best = self.passes(gap, self._tactics.least, offer) if offer else 1 - self.fail(gap)
        if len(chasers) == 1:
            return best
        carries = offer and best > 1 - self.fail(gap) + 1e-9
        if offer and carries and self._rules.carry_over == "after_bank":
            return self._carried(total, chasers, offer)[1]
        goal = max(gap + 1, self._tactics.least)
        ways = self._tactics.reaching(goal)
        if not ways or gap < 0 or carries:
            return best
        safe = [1.0] * _LOOK_AHEAD
        for later in chasers[1:]:
            lead = goal + (runner.total - later.total) // STEP
            safe = list(map(mul, safe, self.fails(lead, _LOOK_AHEAD)))
        way = max(
            ways[::-1],
            key=lambda each: sum(map(mul, each[goal:], safe)) + sum(each[goal + _LOOK_AHEAD :]),
        )
        return best * (1 - way[0]) / (1 - ways[-1][0] or 1.0)

    def _steers(self, total: int, runner: Runner, offer: Offer) -> bool:
        """Whether a chaser would continue the offer, under rules where its bank leaves one too."""
        gap = (total - runner.total) // STEP
        if self._rules.carry_over != "after_bank" or not runner.entered:
            return False
        return self.passes(gap, self._tactics.least, offer) > 1 - self.fail(gap) + 1e-9

    def _carried(self, total: int, chasers: Sequence[Runner], offer: Offer) -> tuple[float, float]:
        """The first chaser's chances to win and to lead, if it continues a turn as the next may."""
        mine = chasers[0].total
        leads = tuple([(mine - each.total) // STEP for each in chasers[1:]])
        return self._steered((total - mine) // STEP, leads, offer)

    def _steer(self, gap: int, leads: tuple[int, ...], offer: Offer) -> tuple[float, float]:
        """`_carried` for a chaser `gap` steps behind, with these `leads` over the later chasers."""
        least, held = self._tactics.least, offer.points // STEP
        goal = max(gap + 1, least) - held

        def safe(gain: float, dice: int) -> float:
            steps = held + round(gain)
            chance = 1 - self.passes(leads[0] + steps, least, Offer(steps * STEP, dice))
            for lead in leads[1:]:
                chance *= self.fail(lead + steps)
            return chance

        best = self.passes(gap, least, offer)
        tries = [(best * safe(max(goal, 0) + _USUAL_MARGIN, 3), best)]
        for one, two, first, second in self.steering.get((max(1, goal), offer.dice), ()):
            tries.append((one * safe(first, 1) + (two and two * safe(second, 2)), one + two))
        return max(tries)

    def holds(
        self, total: int, chasers: Sequence[Runner], offer: Offer | None, quick: bool = False
    ) -> float:
        """The chance that no chaser passes `total`, where the first may continue `offer`.

        If `quick`, no chaser thinks of those that follow it.
        """
        chance = 1.0
        for at, runner in enumerate(chasers):
            if quick and at and runner.entered:
                chance *= self.fail((total - runner.total) // STEP)
            else:
                ahead = chasers[at : at + 1 if quick else None]
                chance *= 1 - self.takes_lead(total, ahead, None if at else offer)
        return chance

    def shares(
        self, runners: Sequence[Runner], count: int, offer: Offer | None, quick: bool = False
    ) -> list[float]:
        """Each seat's chance to win, when only the first `count` have a turn to come."""
        chasers, best = runners[:count], max([runner.total for runner in runners])
        for at, runner in enumerate(chasers):
            if (fallen := runner.farkled(self._rules)).total < runner.total == best:
                # A leader with a turn to come either banks, or farkles and falls behind.
                before, after = runners[:at], runners[at + 1 :]
                safe = self.shares((*before, Runner(best), *after), count, offer, quick)
                lost = self.shares(
                    (*before, *after, fallen), count - 1, offer if at else None, quick
                )
                lost.insert(at, lost.pop())
                banks = self.reach(self._tactics.least, self._rules.dice)
                return [b + banks * (a - b) for a, b in zip(safe, lost, strict=True)]
        leaders = [runner.total == best for runner in runners[count:]]
        stands = self.holds(best, chasers, offer, quick) if any(leaders) else 0.0
        claims, untouched, stays = [], 1.0, [1.0] * count
        if self._rules.carry_over == "after_bank":
            # A chaser that continues the previous one's turn need only make up the gap to it.
            for at in range(1, count):
                stays[at] -= self.reach((chasers[at - 1].total - chasers[at].total) // STEP + 1, 2)
        gaps = [(best - runner.total) // STEP for runner in chasers]
        # Each chaser's chance to fail if the lead has changed hands never, once and twice.
        fails = [
            (self.fail(g), self.fail(g + _USUAL_MARGIN), self.fail(g + 2 * _USUAL_MARGIN))
            for g in gaps
        ]
        for at, runner in enumerate(chasers):
            passes = 1 - fails[at][0]
            if (offer and not at) or not runner.entered:
                passes = self.takes_lead(best, [runner], None if at else offer)
            # It may be the first to pass the leader, or have to pass a chaser that did.
            beaten = min(fails[at][1], stays[at])
            first, second = untouched * passes, (1 - untouched) * (1 - beaten)
            for later in range(at + 1, count):
                most = stays[later] if later == at + 1 else 1.0
                first *= min(most, fails[later][1])
                second *= min(most, fails[later][2])
            claims.append(first + second)
            untouched *= 1 - passes
        rest = (1 - stands) / (sum(claims) or 1.0)
        claims = [rest * claim for claim in claims]
        if offer and count > 1 and not quick and self._steers(best, chasers[0], offer):
            first = min(self._carried(best, chasers, offer)[0], 1 - stands)
            rest = (1 - stands - first) / (sum(claims[1:]) or 1.0)
            claims = [first, *(rest * claim for claim in claims[1:])]
        return claims + [stands / sum(leaders) if leads else 0.0 for leads in leaders]


@remembered(4)
def chases(rules: Rules, bag: Bag) -> Sliced[Chases]:
    """The Chases of a bag under these rules."""
    dice, _ = yield from blend(rules.scoring, bag)
    found = Chases(rules, (yield from tactics(rules, bag)), dice)
    yield from found.solving()
    return found
