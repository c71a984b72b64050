"""The whole game, solved from the highest totals down. Totals are in steps of 50."""

import os
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from farkle.engine.rules import Rules
from farkle.tools.solver import check_solvable
from farkle.tools.solver.plan import Floats
from farkle.tools.solver.turns import Totals, Turns, batches

_SETTLED = 1e-9
"""The tolerance: a pair of totals is solved once a pass changes its chance by less than this."""

_QUICK_PASSES = 20
_STEEPEST = 1 - 1e-6
_NOISE = 1e-12


class Solution(NamedTuple):
    """A solved game: the chances to win under the best play by both seats. A draw counts half."""

    rules: Rules
    start: Floats
    """The chance of the seat about to begin a turn, by its total and the other's."""
    chase: Floats
    """The chance of the seat that has the last turn, by its gap. [0] if there is no last round."""
    mean_turn: float
    """The mean of the turn that scores most."""


def diagonal(size: int, both: int) -> tuple[Totals, Totals]:
    """The pairs of totals below `size` that add up to `both`. Reversing them swaps the seats."""
    mine = np.arange(max(0, both - size + 1), min(both, size - 1) + 1)
    return mine, both - mine


def _play(turns: Turns, pool: Executor, mine: Totals, theirs: Totals, lost: Floats) -> Floats:
    def play(lanes: Totals) -> Floats:
        return np.array(turns.best(mine[lanes], theirs[lanes], lost[lanes]).worth[0, turns.hot])

    return np.concatenate(list(pool.map(play, batches(len(mine)))))[: len(mine)]


def _settle(
    turns: Turns, pool: Executor, mine: Totals, theirs: Totals, wins: Floats, slopes: Floats
) -> None:
    """Solve one diagonal, improving the guesses `wins` until each (a, b) agrees with its (b, a).

    A turn's worth is piecewise linear in the worth of a farkle, and the slope is the chance to
    farkle. Each pass estimates that slope from the previous pass, and solves the two linear
    equations of each pair.
    """
    todo = np.arange(len(mine))
    last_lost, last_worth = 1 - wins[::-1], np.zeros(len(mine))
    passes = 0
    while len(todo):
        lost = 1 - wins[todo][::-1]
        worth = _play(turns, pool, mine[todo], theirs[todo], lost)
        moved = lost - last_lost[todo]
        slope = np.divide(
            worth - last_worth[todo], moved, out=slopes[todo], where=abs(moved) > _NOISE
        ).clip(0, _STEEPEST)
        slopes[todo], last_lost[todo], last_worth[todo] = slope, lost, worth
        passes += 1
        miss = worth - wins[todo]
        step = (miss - slope * miss[::-1]) / (1 - slope * slope[::-1])
        # Such steps can circle a kink. Plain iteration is slow, but always arrives.
        wins[todo] = (wins[todo] + (step if passes <= _QUICK_PASSES else miss)).clip(0, 1)
        unsettled = abs(step) >= _SETTLED
        todo = todo[unsettled | unsettled[::-1]]


def solve(rules: Rules, progress: Callable[[int], object] = lambda pairs: None) -> Solution:
    """Solve the two-seat game, ignoring the throw cap.

    `progress` is called with the number of pairs of totals that have just been solved.
    """
    check_solvable(rules)
    turns = Turns(rules)
    size = turns.target
    # A margin past the target gives the edges something to guess from.
    start, slopes = np.full((2, size + 1, size + 1), 0.5)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for both in range(2 * size - 2, -1, -1):
            mine, theirs = diagonal(size, both)
            guess = start[mine + 1, theirs] + start[mine, theirs + 1] - start[mine + 1, theirs + 1]
            wins = guess.clip(0, 1)
            slope = (slopes[mine + 1, theirs] + slopes[mine, theirs + 1]) / 2
            _settle(turns, pool, mine, theirs, wins, slope)
            start[mine, theirs], slopes[mine, theirs] = wins, slope
            turns.after[mine, theirs] = 1 - wins
            progress(len(mine))
    return Solution(rules, start[:size, :size], turns.chase, turns.mean_turn())
