"""The whole game, solved from the highest totals down. Totals are in steps of 50."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from farkle.engine.dice import Bag
from farkle.engine.hand import in_order
from farkle.engine.rules import Rules
from farkle.tools.solver import check_solvable
from farkle.tools.solver.plan import Floats
from farkle.tools.solver.turns import Totals, Turns, batches

_SETTLED = 1e-9
"""The tolerance: a pair of totals is solved once a pass changes its chance by less than this."""

_QUICK_PASSES = 20
_STEEPEST = 1 - 1e-6
_NOISE = 1e-12

Progress = Callable[[int], object]
"""Called with the number of pairs of totals that have just been solved."""


def _unwatched(pairs: int) -> None:
    pass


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


def _play(
    seats: Sequence[Turns], pool: Executor, mine: Totals, theirs: Totals, lost: Floats
) -> Floats:
    """The worths of the best turns from these totals, which each seat has an equal run of."""
    run = len(mine) // len(seats)

    def play(turns: Turns, lanes: Totals) -> Floats:
        return np.array(turns.best(mine[lanes], theirs[lanes], lost[lanes]).worth[0, turns.hot])

    jobs = [
        [pool.submit(play, turns, seat * run + lanes) for lanes in batches(run, turns.lanes)]
        for seat, turns in enumerate(seats)
    ]
    return np.concatenate([np.concatenate([job.result() for job in own])[:run] for own in jobs])


def _settle(
    seats: Sequence[Turns],
    pool: Executor,
    mine: Totals,
    theirs: Totals,
    wins: Floats,
    slopes: Floats,
) -> None:
    """Solve one diagonal, improving the guesses `wins` until each (a, b) agrees with its (b, a).

    Each seat has a run of the arrays, so that reversing them gives the position after a farkle.
    A turn's worth is piecewise linear in the worth of a farkle, and the slope is the chance to
    farkle. Each pass estimates that slope from the previous pass, and solves the two linear
    equations of each pair.
    """
    todo = np.arange(len(mine))
    last_lost, last_worth = 1 - wins[::-1], np.zeros(len(mine))
    passes = 0
    while len(todo):
        lost = 1 - wins[todo][::-1]
        worth = _play(seats, pool, mine[todo], theirs[todo], lost)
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


def solve_seats(seats: Sequence[Turns], progress: Progress = _unwatched) -> Floats:
    """Fill in each seat's `after`, and return `start[seat]`."""
    size, count = seats[0].target, len(seats)
    # A margin past the target gives the edges something to guess from.
    start, slopes = np.full((2, count, size + 1, size + 1), 0.5)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for both in range(2 * size - 2, -1, -1):
            a, b = diagonal(size, both)
            guess = start[:, a + 1, b] + start[:, a, b + 1] - start[:, a + 1, b + 1]
            wins = guess.clip(0, 1).ravel()
            slope = (slopes[:, a + 1, b] + slopes[:, a, b + 1]).ravel() / 2
            _settle(seats, pool, np.tile(a, count), np.tile(b, count), wins, slope)
            start[:, a, b], slopes[:, a, b] = wins.reshape(count, -1), slope.reshape(count, -1)
            for turns, rival_start in zip(seats, start[::-1], strict=True):
                turns.after[a, b] = 1 - rival_start[a, b]
            progress(len(a))
    return np.array(start[:, :size, :size])


def seats_for(rules: Rules, bags: Sequence[Bag] = ()) -> list[Turns]:
    """The seats of a game with these two bags. One seat stands for two that are alike."""
    check_solvable(rules)
    seats = [Turns(rules, bag) for bag in dict.fromkeys(map(in_order, bags or [()]))]
    for turns, rival in zip(seats, reversed(seats), strict=True):
        turns.face(rival.chase)
    return seats


def work(seats: Sequence[Turns]) -> int:
    """How much `solve_seats` has to compare. It does about 500 million of these a second."""
    start = np.zeros(1, np.int64)
    return sum(
        (len(turns.plan.pairs) + len(turns.plan.nodes))
        * turns.target**2
        * turns.horizon(start, start)
        for turns in seats
    )


def solve(rules: Rules, progress: Progress = _unwatched) -> Solution:
    """Solve the two-seat game with fair dice, ignoring the throw cap."""
    (turns,) = seats_for(rules)
    return Solution(rules, solve_seats([turns], progress)[0], turns.chase, turns.mean_turn())
