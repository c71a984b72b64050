"""How many turns a seat takes to reach the target: the table behind the race model.

Its constants are rough values, and like the model's figures they must never change.
"""

import sys
from array import array
from collections.abc import Sequence
from itertools import accumulate
from math import fsum
from operator import mul
from typing import NamedTuple

from farkle.engine.rules import Rules
from farkle.engine.scoring import DICE, STEP, Scoring
from farkle.strategy import aims
from farkle.strategy.slices import Sliced, remembered
from farkle.strategy.turn import Turn
from farkle.strategy.turn.groups import grouping, groups
from farkle.strategy.turn.throws import NEVER, place

_LEVELS = aims.FARTHEST // STEP
_BITS = 31
_ONE = 1 << _BITS
"""A chance of 1 in fixed point, small enough that a product of two chances fits 64 bits."""

_NEGLIGIBLE = 1e-6
"""A chance too small to follow further."""

_MOST_TURNS = 300
_LONG_RACE = 80
"""The turns beyond which a race of mostly farkles is modelled several turns at a time."""

_SETBACK = 4_000
"""How many points below zero a total is modelled, to allow for entry or a penalty."""

_FARTHEST_LANDING = 3_000
"""The most points for which the chance of an exact landing is solved."""

_OVERSHOOTS = (0.2, 0.4, 0.7, 1.1, 2.2)
"""Five equally likely amounts by which a closing bank passes the target, in mean turns."""


class Spread(NamedTuple):
    """A turn's possible results: the chance to bank, and to lose, each number of steps."""

    banked: list[float]
    lost: list[float]

    @property
    def mean(self) -> float:
        """The mean points banked."""
        return STEP * fsum(map(mul, self.banked, range(len(self.banked))))


class RaceTable(NamedTuple):
    """A table of one seat's chance to be short of the target, by steps needed and turns taken."""

    width: int
    turns: int
    chances: "array[float]"
    entry_cost: float
    """The handicap, in points, of a seat that has not entered."""
    farkle_costs: tuple[float, float, float]
    """The handicap, in points, of having 0, 1 or 2 farkles in a row."""

    def row(self, need: float) -> Sequence[float]:
        """The chances that a seat `need` points short is still short after 0, 1, ... turns.

        Under the last-round ending a second series follows: the chances that it is still short, but
        in its last turn would pass a seat that closed with one of _OVERSHOOTS.
        """
        steps, part = divmod(min(max(need / STEP, 1), self.width - 1), 1)
        low = self.chances[int(steps) :: self.width]
        if not part:
            return low
        high = self.chances[int(steps) + 1 :: self.width]
        return [a + part * (b - a) for a, b in zip(low, high, strict=True)]


@remembered(8)
def _spread(scoring: Scoring, must_roll: bool, least: int) -> Sliced[Spread]:
    """The Spread of the turn with the highest mean."""
    turn = aims.most_points(scoring, must_roll, least, 0)
    yield from turn.solving(0)
    banked, lost = [0.0] * (_LEVELS + 1), [0.0] * (_LEVELS + 1)
    chances = {place(0, DICE): 1.0}
    for at in range(_LEVELS * DICE):
        chance = chances.pop(at, 0.0)
        level, points, dice = at // DICE, at // DICE * STEP, at % DICE + 1
        if chance < _NEGLIGIBLE / 100 or turn.bank(points, dice) >= turn.worth(points, dice):
            banked[level] += chance
            continue
        start = place(points, 1)
        for share, results in groups(scoring, dice, False):
            if results:
                best = start + place(*_best(turn, points, results))
                chances[best] = chances.get(best, 0.0) + chance * share
            else:
                lost[level] += chance * share
        if dice >= DICE - 1:
            yield
    banked[-1] = fsum(chances.values())
    return Spread(banked, lost)


def _best(turn: Turn, points: int, results: tuple[tuple[int, int], ...]) -> tuple[int, int]:
    return max(results, key=lambda result: turn.worth(points + result[0], result[1]))


def chase(rules: Rules, needed: int, dice: int = DICE) -> float:
    """The best chance that a turn which throws so many dice goes on to bank `needed` more."""
    if needed > aims.FARTHEST:
        return 0.0
    turn = aims.reaching(rules.scoring, rules.must_roll_hot_dice, 1.0)
    return turn.throw(aims.FARTHEST - max(needed, STEP), dice)


@remembered(4)
def _landings(scoring: Scoring, must_roll: bool) -> Sliced[list[float]]:
    """For each number of steps, the best chance that a turn scores exactly that many."""
    turn = Turn(
        scoring,
        bank=lambda points, dice: 1.0 if points == _FARTHEST_LANDING else NEVER,
        farkle=lambda points, dice: 0.0,
        horizon=_FARTHEST_LANDING,
        exact=True,
    )
    yield from turn.solving(0)
    return [turn.throw(points, DICE) for points in range(_FARTHEST_LANDING, -STEP, -STEP)]


def _finishes(rules: Rules, spread: Spread, width: int) -> Sliced[list[float]]:
    """For each number of steps needed, the chance that one turn scores them."""
    peaks = [banked + lost for banked, lost in zip(*spread, strict=True)]
    reached = [*accumulate(reversed(peaks))][::-1] + [0.0] * width
    if rules.ending != "exact":
        return [reached[max(need, rules.min_bank // STEP)] for need in range(width)]
    landings = yield from _landings(rules.scoring, rules.must_roll_hot_dice)
    shares = [chance / chase(rules, need * STEP) for need, chance in enumerate(landings)]
    return [reached[need] * shares[min(need, len(shares) - 1)] for need in range(width)]


def _packed(values: list[int]) -> int:
    """The values as one long integer, with 64 bits for each."""
    return int.from_bytes(array("Q", values).tobytes(), sys.byteorder)


def _turn_later(column: list[int], moves: list[int], stays: list[int]) -> list[int]:
    """The next column of the RaceTable: the chances, by steps needed, given one more turn."""
    # One product of long integers is a whole convolution: quick, and the same everywhere.
    done = next((need for need, chance in enumerate(column) if chance), len(column))
    size = 8 * (len(column) - done + len(moves) - 1)
    product = _packed(column[done:]) * _packed(moves)
    moved = array("Q", product.to_bytes(size, sys.byteorder))
    rest = zip(moved, column[done:], stays[done:], strict=False)
    return column[:done] + [(total + chance * stay) >> _BITS for total, chance, stay in rest]


def _farkle_costs(rules: Rules, spread: Spread) -> tuple[float, tuple[float, float, float]]:
    """The penalty's mean cost per turn, and the handicaps of 0, 1 and 2 farkles in a row."""
    risk = fsum(spread.lost)
    per_risk = rules.farkle_penalty * risk * risk / (1 + risk + risk * risk)
    return per_risk * risk, (0.0, per_risk, (rules.farkle_penalty - per_risk) * risk)


def _steps(rules: Rules, spread: Spread, width: int) -> Sliced[tuple[list[int], list[int]]]:
    """One turn's chances in fixed point: to bank each number of steps, and to stay at each need."""
    finishes = yield from _finishes(rules, spread, width)
    kept = max(0.5, 1 - _farkle_costs(rules, spread)[0] / spread.mean)
    hurry = min(rules.target / (spread.mean * kept) / _LONG_RACE, 0.5 / fsum(spread.banked))
    hurry = max(1.0, hurry)
    moves = [chance * kept * hurry for chance in spread.banked]
    while moves[-1] < 10 * _NEGLIGIBLE:
        moves[-2:] = [moves[-2] + moves[-1]]
    moves[0] = 0.0
    short = accumulate([0.0, *moves, *[0.0] * width])
    stays = [max(0.0, 1 - ends * hurry - on) for ends, on in zip(finishes, short, strict=False)]
    return [int(each * _ONE) for each in moves[:width]], [int(each * _ONE) for each in stays]


def _passes(rules: Rules, mean: float, width: int) -> Sliced[list[int]]:
    """By steps needed, the fixed-point chance that one turn passes a seat that has closed."""
    overshoots = [round(share * mean / STEP) for share in _OVERSHOOTS]
    chases = [chase(rules, max(need * STEP, rules.min_bank)) for need in range(_LEVELS + 1)]
    chases += [0.0] * (width + overshoots[-1])
    yield
    totals = (fsum(chases[need + past] for past in overshoots) for need in range(1, width))
    return [0, *(int(total / len(overshoots) * _ONE) for total in totals)]


@remembered(3)
def race_table(rules: Rules) -> Sliced[RaceTable]:
    """The RaceTable of a seat that plays each turn for the most points."""
    scoring, must_roll, least = rules.scoring, rules.must_roll_hot_dice, max(STEP, rules.min_bank)
    yield from grouping(scoring)
    yield from aims.most_points(scoring, must_roll, STEP, 0).solving(0)
    yield from aims.reaching(scoring, must_roll, 1.0).solving(0)
    spread = yield from _spread(scoring, must_roll, least)
    first = yield from _spread(scoring, must_roll, max(least, rules.entry))
    width = (rules.target + _SETBACK * bool(rules.entry or rules.farkle_penalty)) // STEP + 1
    moves, stays = yield from _steps(rules, spread, width)
    yield
    chances, column, turns = array("d"), [0] + [_ONE] * (width - 1), 0
    while column[-1] > _NEGLIGIBLE * _ONE and turns < _MOST_TURNS:
        chances.fromlist([each / _ONE for each in column])
        column, turns = _turn_later(column, moves, stays), turns + 1
        yield
    if rules.ending == "last_round":
        column = yield from _passes(rules, spread.mean, width)
        for _ in range(turns):
            yield
            chances.fromlist([each / _ONE for each in column])
            column = _turn_later(column, moves, stays)
    yield
    entry_cost = (spread.mean - first.mean) / fsum(first.banked)
    return RaceTable(width, turns, chances, entry_cost, _farkle_costs(rules, spread)[1])
