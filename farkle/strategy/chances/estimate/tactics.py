"""Ways to play a whole turn, each with its chance of every result. Points are in steps of 50."""

import sys
from array import array
from collections.abc import Callable
from math import inf
from operator import mul
from typing import NamedTuple

from farkle.engine.odds import throws
from farkle.engine.rules import Rules
from farkle.engine.scoring import DICE, FACES, STEP, Scoring
from farkle.engine.stakes import Banking
from farkle.strategy import aims
from farkle.strategy.chances.estimate.throw_moves import ThrowMoves
from farkle.strategy.slices import Sliced, remembered
from farkle.strategy.turn.groups import escapes, grouping

Tactic = tuple[float, ...]
"""The chance that a turn banks each number of steps. The first is the chance to farkle."""

STATES = 2 * DICE
"""How many states a turn has at one level of points: by dice left, and if it must confirm.

A move is what a keep does, as one number: steps gained * STATES + the state that it leads to.
"""

_ONE = 1 << 36
"""A chance of 1 in fixed point."""

WAYS = 1 << 24
"""The whole number that stands for all the throws of some dice, so that shares of it are whole."""

_LONGEST_GAIN = 400
"""The most steps that one keep counts for."""

_NEGLIGIBLE = 2e-5
"""A chance too small to keep apart, at the far end of a tactic."""

_AS_IF_HELD = (7, 16)
"""Having reached its goal, a bold tactic plays on as if it held 7 steps, and a careful one 16.

Rough values: `bench.endgame solver` checks them.
"""

_AIMED_NEEDS = (*range(1, 13), 14, 16, 19, 22, 26, 30, 35, 40)
"""The needs that get a tactic which plays to finish in the fewest turns."""

_LANDINGS = 40
"""Up to this need, every tactic plays to land on an exact target. Further off, some ignore it."""

_EXACT_ENTRY = 0.5
"""The factor on the cost of entry under an exact target.

It was fitted to the solver's figures, which `bench.endgame solver` compares.
"""

_PAST_TARGET = 24
"""How many steps past the target `best_tactic` may throw on, by default."""

_Throws = list[ThrowMoves]
_Worth = Callable[[int], float]


def moves_of(scoring: Scoring, every: bool) -> Sliced[_Throws]:
    """For one die and up, the moves that each throw offers.

    Only the most points for each number of dice left count, unless `every` is set.
    """
    found = []
    for dice in range(1, scoring.dice + 1):
        groups: dict[tuple[int, ...], int] = {}
        for faces, ways in throws(dice):
            moves: dict[int, int] = {}
            for each in scoring.selections(faces):
                left = dice - len(each.faces) or scoring.dice
                state = left - 1 + DICE * scoring.needs_confirming(each)
                move = min(each.points // STEP, _LONGEST_GAIN) * STATES + state
                moves.setdefault(move if every else state, move)
            if moves:
                key = tuple(moves.values())
                groups[key] = groups.get(key, 0) + ways
        found.append(ThrowMoves({key: n * WAYS // len(FACES) ** dice for key, n in groups.items()}))
        yield
    return found


class _Sweep:
    """The best play from each level of points, solved from the top down, and its results.

    A level is a number of steps. A state's results are its chances to bank at each level, packed in
    one long integer with 64 bits a level, so that one addition adds them all.
    """

    def __init__(
        self, rules: Rules, groups: _Throws, top: int, bank: _Worth, lost: float = 0.0
    ) -> None:
        self._groups, self._dice = groups, rules.dice
        self._forced = Banking.of(rules).forced_dice
        self._reach = max(each.moves[0] for each in groups) // STATES + 1
        self._levels = top + self._reach
        self._mask = int.from_bytes(bytes([*[255] * 5, 0, 0, 0]) * self._levels, "little")
        self.worths, self.results = [-inf] * (top * STATES), [0] * (top * STATES)
        # At `top` and above the turn is banked, after the risk of any throws that are forced.
        safe = [1.0] * STATES
        if rules.ending != "exact":
            safe[DICE : DICE + rules.dice] = escapes(rules.scoring, rules.must_roll_hot_dice)
            if self._forced:
                safe[rules.dice - 1] = safe[DICE + rules.dice - 1]
        shares = [int(each * _ONE) for each in safe]
        for level in range(top, self._levels):
            worth = bank(level)
            if min(safe) == 1:
                self.worths += [worth] * STATES
                self.results += [_ONE << 64 * level] * STATES
            else:
                self.worths += [worth if s == 1 else lost + s * (worth - lost) for s in safe]
                self.results += [share << 64 * level for share in shares]

    def solve(self, top: int, bottom: int, bank: _Worth, lost: float = 0.0) -> Sliced[None]:
        """Work out the levels from just below `top` down to `bottom`."""
        worths, results = self.worths, self.results
        confirms = any(move % STATES >= DICE for move in self._groups[-1].moves)
        for level in range(top - 1, bottom - 1, -1):
            at, banked, stays = level * STATES, bank(level), _ONE << 64 * level
            ahead = worths[at : at + self._reach * STATES]
            for index, throw_moves in enumerate(self._groups):
                gained, shares = 0.0, throw_moves.best(ahead)
                for move, ways in shares:
                    gained += ways * (ahead[move] - lost)
                worth, result = lost + gained / WAYS, 0
                banks = banked >= worth and index + 1 != self._forced
                if confirms or not banks:
                    # Adding the shortest integers first is quicker.
                    for move, ways in sorted(shares):
                        result += ways * results[at + move]
                    result = result // WAYS & self._mask
                here = at + index
                worths[here + DICE], results[here + DICE] = worth, result
                worths[here], results[here] = (banked, stays) if banks else (worth, result)
            if level % 4 == 0:
                yield

    def tactic(self, level: int) -> Tactic:
        """The results of a turn that begins at this level."""
        packed = self.results[level * STATES + self._dice - 1] >> 64 * level
        lanes = array("Q", packed.to_bytes(8 * self._levels, sys.byteorder))
        chances = [each / _ONE for each in lanes[: packed.bit_length() // 64 + 2]] + [0.0]
        while len(chances) > 2 and chances[-1] < _NEGLIGIBLE:
            chances[-2:] = [chances[-2] + chances[-1]]
        chances[0] = 1 - sum(chances[1:])
        # The garbage collector skips a tuple of numbers, but would scan a list.
        return tuple(chances)


def mean(tactic: Tactic) -> float:
    """The mean steps that a tactic banks."""
    return float(sum(map(mul, tactic, range(len(tactic)))))


class Tactics(NamedTuple):
    """The tactics that the estimate lets a seat choose from."""

    steady: list[Tactic]
    """Those that ignore the target. The first scores the most on average."""
    goals: dict[int, list[Tactic]]
    """By goal in steps, three that bank no less: bold, careful, and banking as soon as it can."""
    aimed: dict[int, list[Tactic]]
    """By need, those that play for the target itself."""
    entry_cost: float
    """The steps that waiting to enter costs on average."""
    least: int
    """The fewest steps that a seat which has entered may bank."""
    groups: _Throws
    """The `moves_of` these rules."""

    def reaching(self, goal: int) -> list[Tactic]:
        """The tactics that bank `goal` steps or more. There are none for a distant goal."""
        return self.goals.get(max(goal, self.least), [])

    def menu(self, rules: Rules, need: int) -> list[Tactic]:
        """The tactics worth weighing for a seat that is so many steps short of the target."""
        aimed = self.aimed.get(need, [])
        if rules.ending == "exact":
            return aimed if need <= _LANDINGS else aimed + self.steady
        aimed = aimed or self.aimed.get(need + 1) or self.aimed.get(need + 2, [])
        if rules.ends_at_once:
            return aimed + self.steady + self.reaching(need)[2:]
        beyond = self.reaching(need + 4)[:2] + self.reaching(need + 10)[:2]
        return aimed + self.steady + self.reaching(need) + beyond


def _above(least: int, worth: _Worth) -> _Worth:
    """`worth` from level `least` up. No bank is allowed below it."""
    return lambda level: worth(level) if level >= least else -inf


def best_tactic(
    rules: Rules, groups: _Throws, need: int, worth: _Worth, lost: float, past: int = _PAST_TARGET
) -> Sliced[Tactic]:
    """The best tactic, given the `worth` of each need left after a bank, and of a farkle."""
    terms = Banking.of(rules, rules.target - need * STEP)
    top = need if terms.landing else max(need + past, terms.least // STEP)

    def bank(level: int) -> float:
        if (level > need and terms.landing) or not terms.allows(level * STEP, 0):
            return -inf
        return worth(need - level)

    sweep = _Sweep(rules, groups, top, bank, lost)
    yield from sweep.solve(top, 0, bank, lost)
    return sweep.tactic(0)


def _all_aimed(rules: Rules, groups: _Throws, mean_steps: float) -> Sliced[dict[int, list[Tactic]]]:
    """By need, the tactic that finishes in the fewest turns, and the likeliest exact landing."""
    aimed, turns, top = {}, [0.0, 1.5], _LANDINGS

    def worth(left: int) -> float:
        return -turns[max(0, left)]

    for need in range(1, _LANDINGS + 1) if rules.ending == "exact" else _AIMED_NEEDS:
        while len(turns) <= need:
            turns.append(turns[-1] + 1 / mean_steps)
        tactic = yield from best_tactic(rules, groups, need, worth, -turns[need], 0)
        later = sum(map(mul, tactic[1:], turns[need - 1 :: -1]))
        turns[need] = (1 + later) / max(1 - tactic[0], _NEGLIGIBLE)
        aimed[need] = [tactic]
    if rules.ending == "exact":
        sweep = _Sweep(rules, groups, top, lambda level: 1.0 if level == top else -inf)
        yield from sweep.solve(top, 0, lambda level: -inf)
        for need in range(1, top + 1):
            aimed.setdefault(need, []).append(sweep.tactic(top - need))
    return aimed


@remembered(3)
def tactics(rules: Rules) -> Sliced[Tactics]:
    """The Tactics for these rules."""
    yield from grouping(rules.scoring)
    points = aims.most_points(rules.scoring, rules.must_roll_hot_dice, STEP, 0)
    yield from points.solving(0)
    usual = points.throw(0, rules.dice) / STEP
    least, entry = (Banking.of(rules, 0, entered).least // STEP for entered in (True, False))
    groups = yield from moves_of(rules.scoring, False)
    farthest = max(least, min(100, round(5.2 * usual)))
    # Level `zero` stands for no points. A turn with a goal starts that many levels below where it
    # may first bank, which can be below `zero`. So one sweep serves every goal.
    zero = max(farthest, entry)
    top = zero + max(entry + 20, min(_LONGEST_GAIN + 20, round(8 * usual)))

    def held(level: int) -> float:
        return level - zero

    sweep = _Sweep(rules, groups, top, held)
    yield from sweep.solve(top, zero + 1, held)
    free = sweep.worths[:], sweep.results[:]

    def barred_below(stake: int, goal: int) -> Sliced[None]:
        """Solve again with no banking in the `goal` levels below `stake` steps."""
        sweep.worths[:], sweep.results[:] = free
        yield from sweep.solve(zero + stake, zero + stake - goal, lambda level: -inf)

    steady = []
    for stake, goal in ((entry, entry), (least, least), (least + 3, least), (least + 9, least)):
        yield from barred_below(stake, goal)
        steady.append(sweep.tactic(zero + stake - goal))
    entering = steady.pop(0)
    goals: dict[int, list[Tactic]] = {goal: [] for goal in range(least, farthest + 1)}
    for stake in _AS_IF_HELD:
        yield from barred_below(stake, farthest)
        for goal, each in goals.items():
            each.append(sweep.tactic(zero + stake - goal))
            yield
    sure = _Sweep(rules, groups, farthest + 12, lambda level: 1 + level / 1e6)
    yield from sure.solve(farthest + 12, 0, _above(farthest, lambda level: 1 + level / 1e6))
    for goal, each in goals.items():
        each.append(sure.tactic(farthest - goal))
        yield
    steady += [goals[goal][goal > 12] for goal in (8, 12, 18, 28) if goal > least and goal in goals]
    steady.append(goals[least][-1])
    mean_steps = max(mean(steady[0]), 0.1)
    if rules.ending == "exact":
        groups = yield from moves_of(rules.scoring, True)
    aimed = {} if rules.ending == "rounds" else (yield from _all_aimed(rules, groups, mean_steps))
    cost = (mean_steps - mean(entering)) / max(1 - entering[0], _NEGLIGIBLE)
    if rules.ending == "exact":
        cost *= _EXACT_ENTRY
    return Tactics(steady, goals, aimed, max(0.0, cost), least, groups)
