"""The best turn, for many positions at once: the solver's only compiled code."""

import numpy as np
from numba import njit

from farkle.tools.solver.plan import Floats, Plan

LANES = 32
"""How many positions are solved at once. The innermost loops run over them, as vector code."""

BARRED = -1.0
"""The worth of a bank that the rules do not allow."""

PAST = -2.0
"""The worth of points past an exact target."""


@njit(nogil=True, fastmath=True)
def _throw_on(worth: Floats, thrown: Floats) -> None:
    for lane in range(len(worth)):
        if worth[lane] != PAST:
            worth[lane] = max(worth[lane], thrown[lane])


@njit(nogil=True, fastmath=True)
def sweep(plan: Plan, bank: Floats, hot_bank: Floats, lost: Floats, worth: Floats) -> None:
    """Fill `worth[steps, dice - 1, lane]` below its last level, which the caller gives.

    `bank[steps, lane]` is the worth of banking, `hot_bank` that of banking on hot dice, and
    `lost[lane]` that of a farkle. Points past the last level count as that level.

    Under `must_confirm`, `worth` has a second run of slots, for keeps that must be confirmed. The
    caller fills those with the worth of banking there.
    """
    results, pairs, nodes, chances, first, farkles, wins = plan
    fresh = len(farkles)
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
        for dice in range(fresh):
            for lane in range(lanes):
                mean[lane] = farkles[dice] * lost[lane] + wins[dice]
            for group in range(first[dice], first[dice + 1]):
                node, chance = nodes[group], chances[group]
                for lane in range(lanes):
                    found = best[node, lane]
                    mean[lane] += chance * (lost[lane] if found == PAST else found)
            stop = hot_bank if dice == fresh - 1 else bank
            for lane in range(lanes):
                banked = stop[level, lane]
                worth[level, dice, lane] = PAST if banked == PAST else max(banked, mean[lane])
            if worth.shape[1] > fresh:
                _throw_on(worth[level, fresh + dice], mean)
