"""The best turn, for many positions at once: the solver's only compiled code."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from farkle.tools.solver.plan import Floats, Plan

LANES = 32
"""How many positions are solved at once. The innermost loops run over them, as vector code."""

BARRED = -1.0
"""The worth of a bank that the rules do not allow."""

PAST = -2.0
"""The worth of points past an exact target."""


@njit(nogil=True, fastmath=True)
def sweep(
    plan: Plan,
    forced: NDArray[np.bool_],
    bank: Floats,
    forced_bank: Floats,
    lost: Floats,
    worth: Floats,
) -> None:
    """Fill `worth[steps, hand, lane]` below its last level, which the caller gives.

    `bank[steps, lane]` is the worth of banking, `forced_bank` the same for the hands that are
    `forced` to throw, and `lost[lane]` that of a farkle. Points past the last level count as it.
    """
    results, pairs, nodes, chances, first, farkles, wins = plan
    top, lanes, singles = len(worth) - 1, len(lost), len(results)
    best = np.empty((singles + len(pairs), lanes))
    mean = np.empty(lanes)
    for level in range(top - 1, -1, -1):
        for node in range(singles):
            ahead, left = min(level + results[node, 0], top), results[node, 1]
            for lane in range(lanes):
                best[node, lane] = worth[ahead, left, lane]
        for pair in range(len(pairs)):
            one, other = pairs[pair, 0], pairs[pair, 1]
            for lane in range(lanes):
                best[singles + pair, lane] = max(best[one, lane], best[other, lane])
        for hand in range(len(farkles)):
            for lane in range(lanes):
                mean[lane] = farkles[hand] * lost[lane] + wins[hand]
            for group in range(first[hand], first[hand + 1]):
                node, chance = nodes[group], chances[group]
                for lane in range(lanes):
                    found = best[node, lane]
                    mean[lane] += chance * (lost[lane] if found == PAST else found)
            stop = forced_bank if forced[hand] else bank
            for lane in range(lanes):
                banked = stop[level, lane]
                worth[level, hand, lane] = PAST if banked == PAST else max(banked, mean[lane])
