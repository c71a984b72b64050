"""Last turns: the chance to pass a total, and to stay ahead of the seats still to play."""

from collections.abc import Sequence
from operator import mul

from farkle.engine.game import Offer
from farkle.engine.rules import Rules
from farkle.engine.scoring import STEP
from farkle.engine.stakes import Banking
from farkle.strategy import aims
from farkle.strategy.race import Runner
from farkle.strategy.slices import Sliced, remembered
from farkle.strategy.tactics import Tactics, tactics

_FARTHEST = aims.FARTHEST // STEP
_LOOK = 60
"""How many steps past the leader a chaser thinks about."""

_MARGIN = 300
"""How far a chaser that takes the lead is assumed to go past the leader."""


class Chases:
    """The last turns under one rule set."""

    def __init__(self, rules: Rules, ways: Tactics) -> None:
        self._rules, self._tactics = rules, ways
        self._turn = aims.reaching(rules.scoring, rules.must_roll_hot_dice, 1.0)
        self._fails: list[float] = []

    def reach(self, steps: int, dice: int) -> float:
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
        ties = self._rules.tie != "earliest"
        lead, level = max(least, gap + 1), max(least, gap + 1 - ties)

        def chance(held: int, dice: int) -> float:
            drawn = 1.0 if ties and not gap else self.reach(level - held, dice)
            return (self.reach(lead - held, dice) + drawn) / 2

        fresh = chance(0, self._rules.dice)
        return max(fresh, chance(offer.points // STEP, offer.dice)) if offer else fresh

    def fails(self, gap: int, count: int = 1) -> list[float]:
        """The chances that a seat which has entered fails to make up `gap` steps, and more."""
        gap = min(gap, 4 * _FARTHEST)
        while len(self._fails) < gap + count:
            self._fails.append(1 - self.passes(len(self._fails), self._tactics.least))
        return ([0.0] * min(-gap, count) + self._fails[max(gap, 0) : max(gap + count, 0)])[:count]

    def takes_lead(self, total: int, chasers: Sequence[Runner], offer: Offer | None) -> float:
        """The chance that the first chaser passes `total`, while trying to stay ahead itself."""
        runner = chasers[0]
        gap = (total - runner.total) // STEP
        if not runner.entered:
            return self.passes(gap, Banking.of(self._rules, entered=False).least // STEP)
        best = self.passes(gap, self._tactics.least, offer) if offer else 1 - self.fails(gap)[0]
        goal = max(gap + 1, self._tactics.least)
        ways = self._tactics.reaching(goal)
        if len(chasers) == 1 or not ways or gap < 0 or best > 1 - self.fails(gap)[0] + 1e-9:
            return best
        safe = [1.0] * _LOOK
        for later in chasers[1:]:
            lead = goal + (runner.total - later.total) // STEP
            safe = list(map(mul, safe, self.fails(lead, _LOOK)))
        way = max(
            ways[::-1],
            key=lambda each: sum(map(mul, each[goal:], safe)) + sum(each[goal + _LOOK :]),
        )
        return best * (1 - way[0]) / (1 - ways[-1][0] or 1.0)

    def holds(self, total: int, chasers: Sequence[Runner], offer: Offer | None = None) -> float:
        """The chance that no chaser passes `total`, where the first may continue `offer`."""
        chance = 1.0
        for at in range(len(chasers)):
            chance *= 1 - self.takes_lead(total, chasers[at:], None if at else offer)
        return chance

    def shares(self, runners: Sequence[Runner], count: int, offer: Offer | None) -> list[float]:
        """Each seat's chance to win, when only the first `count` have a turn to come."""
        chasers, best = runners[:count], max(runner.total for runner in runners)
        leaders = [runner.total == best for runner in runners[count:]]
        stands = self.holds(best, chasers, offer) if any(leaders) else 0.0
        claims = []
        for at, runner in enumerate(chasers):
            claim = self.takes_lead(best, chasers[at : at + 1], None if at else offer)
            for later in chasers[at + 1 :]:
                claim *= self.fails((max(best, runner.total) + _MARGIN - later.total) // STEP)[0]
            claims.append(claim)
        rest = (1 - stands) / (sum(claims) or 1.0)
        return [rest * claim for claim in claims] + [
            stands / sum(leaders) if leads else 0.0 for leads in leaders
        ]


@remembered(3)
def chases(rules: Rules) -> Sliced[Chases]:
    """The Chases for these rules."""
    found = Chases(rules, (yield from tactics(rules)))
    yield from aims.reaching(rules.scoring, rules.must_roll_hot_dice, 1.0).solving(0)
    for gap in range(0, 4 * _FARTHEST + _LOOK, _LOOK):
        found.fails(gap, _LOOK)
        yield
    return found
