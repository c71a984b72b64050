"""Ways to play a whole turn, each with its chance of every result. Points are in steps of 50."""

from operator import mul
from typing import NamedTuple

from farkle.engine.dice import Bag
from farkle.engine.rules import Rules
from farkle.engine.scoring import STEP
from farkle.engine.stakes import Banking
from farkle.strategy import aims
from farkle.strategy.chances.estimate.blend import blend
from farkle.strategy.chances.estimate.sweep import (
    LONGEST_GAIN,
    NEGLIGIBLE,
    ByLevel,
    Sweep,
    Tactic,
    mean,
)
from farkle.strategy.slices import Sliced, remembered
from farkle.strategy.turn import Turn
from farkle.strategy.turn.table import NEVER, ThrowTable

_AS_IF_HELD = (7, 16)
"""Having reached its goal, a bold tactic plays on as if it held 7 steps, and a careful one 16.

They were chosen by hand, below the 9 and 21 steps where three and four fair dice are best banked.
"""

_STEADY_GOALS = (8, 12, 18, 28)
"""The goals, in steps, that a seat may play for at any need. Each is half as far again.

Without them and the two more careful steady tactics, advice lost 40% more against the solver.
"""

_FARTHEST_GOAL = 5.2
"""The farthest goal that has tactics, in mean turns. Fair dice reach it once in thirty tries."""

_MOST_GOALS = 100
"""The farthest goal in steps, whatever the mean turn. It bounds the work."""

_LANDINGS = 40
"""Up to this need, every tactic plays to land on an exact target. Further off, none does."""


class Tactics(NamedTuple):
    """The tactics that the estimate lets a seat choose from."""

    steady: list[Tactic]
    """Those that ignore the target. The first scores the most on average."""
    goals: dict[int, list[Tactic]]
    """By goal in steps, those that bank no less: bold, careful, and last the surest."""
    landings: dict[int, list[Tactic]]
    """By need, those that play to land on an exact target."""
    entering: list[Tactic]
    """Those of a seat that has not entered."""
    entry_cost: float
    """The steps that waiting to enter costs on average."""
    least: int
    """The fewest steps that a seat which has entered may bank."""
    table: ThrowTable
    """The throws of the bag's blend."""

    def reaching(self, goal: int) -> list[Tactic]:
        """The tactics that bank `goal` steps or more. There are none for a distant goal."""
        return self.goals.get(max(goal, self.least), [])

    def menu(self, rules: Rules, need: int) -> list[Tactic]:
        """The tactics worth weighing for a seat that is so many steps short of the target."""
        if rules.ending == "exact":
            return self.landings.get(need, self.steady)
        return self.steady + self.reaching(need)[-1 if rules.ends_at_once else 0 :]


def best_tactic(
    rules: Rules, table: ThrowTable, need: int, worth: ByLevel, lost: float, past: int = 0
) -> Sliced[Tactic]:
    """The best tactic, given the `worth` of each need left after a bank, and of a farkle.

    It may throw on until it is `past` steps past the target.
    """
    terms = Banking.of(rules, rules.target - need * STEP)
    top = need if terms.landing else max(need + past, terms.least // STEP)

    def bank(level: int) -> float:
        if (level > need and terms.landing) or not terms.allows(level * STEP, 0):
            return NEVER
        return worth(need - level)

    sweep = Sweep(rules, table, top, bank, lost)
    yield from sweep.solve(top, 0, bank, lost)
    return sweep.tactic(0)


def _barred(level: int) -> float:
    return NEVER


def _landings(rules: Rules, table: ThrowTable, usual: float) -> Sliced[dict[int, list[Tactic]]]:
    """By need, the tactic that lands in the fewest turns, and the likeliest to land at once."""
    found, turns = {}, [0.0]
    sure = Sweep(rules, table, _LANDINGS, lambda level: 1.0 if level == _LANDINGS else NEVER)
    yield from sure.solve(_LANDINGS, 0, _barred)
    for need in range(1, _LANDINGS + 1):
        guess = max(1.5, turns[-1] + 1 / usual)
        tactic = yield from best_tactic(rules, table, need, lambda left: -turns[left], -guess)
        later = sum(map(mul, tactic[1:], turns[::-1]))
        turns.append((1 + later) / max(1 - tactic[0], NEGLIGIBLE))
        found[need] = [tactic, sure.tactic(_LANDINGS - need)]
    return found


def greedy_turn(rules: Rules, bag: Bag) -> Sliced[Turn]:
    """The turn that scores most. Special dice are slower to solve, so theirs stops sooner."""
    terms = rules.scoring, rules.must_roll_hot_dice, STEP, 0
    dice, _ = yield from blend(rules.scoring, bag)
    room = rules.target if rules.ends_at_once else aims.FARTHEST // 2
    return aims.up_to(*terms, room, dice) if bag else aims.most_points(*terms)


@remembered(4)
def tactics(rules: Rules, bag: Bag) -> Sliced[Tactics]:
    """The Tactics of a bag under these rules."""
    points = yield from greedy_turn(rules, bag)
    yield from points.solving(0)
    usual, table = points.throw(0, rules.dice) / STEP, points.table
    least, entry = (Banking.of(rules, 0, entered).least // STEP for entered in (True, False))
    useful = rules.target // STEP if rules.ends_at_once else LONGEST_GAIN
    farthest = max(entry, min(useful, _MOST_GOALS, round(_FARTHEST_GOAL * usual)))
    # Where the game ends at once, nobody plays on from a distant goal.
    zero = max(entry, min(farthest, _STEADY_GOALS[-1])) if rules.ends_at_once else farthest
    # Level `zero` stands for no points. A turn with a goal starts that many levels below where it
    # may first bank, which can be below `zero`. So one sweep serves every goal.
    top = zero + max(entry + 20, min(useful, round(8 * usual)))

    def held(level: int) -> float:
        return level - zero

    sweep = Sweep(rules, table, top, held)
    yield from sweep.solve(top, zero + 1, held)
    free = sweep.worths[:], sweep.results[:]

    def barred_below(stake: int, goal: int) -> Sliced[None]:
        """Solve again with no banking in the `goal` levels below `stake` steps."""
        sweep.worths[:], sweep.results[:] = free
        yield from sweep.solve(zero + stake, zero + stake - goal, _barred)

    steady = []
    for stake, goal in ((entry, entry), (least, least), (least + 3, least), (least + 9, least)):
        yield from barred_below(stake, goal)
        steady.append(sweep.tactic(zero + stake - goal))
    entering = steady.pop(0)
    goals: dict[int, list[Tactic]] = {goal: [] for goal in range(least, farthest + 1)}
    for stake in _AS_IF_HELD:
        yield from barred_below(stake, zero)
        for goal in range(least, zero + 1):
            goals[goal].append(sweep.tactic(zero + stake - goal))
            yield

    def reached(level: int) -> float:
        return 1 + level / 1e6 if level >= farthest else NEVER

    sure = Sweep(rules, table, farthest + 12, reached)
    yield from sure.solve(farthest + 12, 0, reached)
    for goal, each in goals.items():
        each.append(sure.tactic(farthest - goal))
        yield
    steady += [goals[goal][goal > 12] for goal in _STEADY_GOALS if least < goal <= farthest]
    steady.append(goals[least][-1])
    usual = max(mean(steady[0]), 0.1)
    landings = (yield from _landings(rules, table, usual)) if rules.ending == "exact" else {}
    cost = max(0.0, usual - mean(entering)) / max(1 - entering[0], NEGLIGIBLE)
    entries = [entering, *goals[entry], *goals.get(rules.target // STEP, [])]
    return Tactics(steady, goals, landings, entries, cost, least, table)
