"""The exact chance of one fixed way of playing against another, with two seats.

Totals are in steps of 50. The exact ending and forced throws of hot dice are not covered.
"""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from farkle.engine.rules import Rules
from farkle.engine.scoring import DICE, STEP
from farkle.strategy.win_table import table_for
from farkle.tools.solver.game import diagonal
from farkle.tools.solver.plan import Floats, Plan
from farkle.tools.solver.turns import Totals, Turns, batches

_HAIR = 1e-15
"""Added for each step of points, so that equal selections go to the one that scores more."""


class Moves(NamedTuple):
    """By `[steps, dice - 1, lane]`: how much a player likes being there, and whether it banks."""

    likes: Floats
    banks: NDArray[np.bool_]


class Policy(NamedTuple):
    """`moves(mine, theirs, top)` plays the turns below the target, and `chase` is its last turn."""

    moves: Callable[[Totals, Totals, int], Moves]
    chase: Floats


@njit(nogil=True, fastmath=True)
def follow(plan: Plan, moves: Moves, bank: Floats) -> tuple[Floats, Floats]:  # noqa: C901
    """From each level with six dice: the mean worth banked, and the chance to farkle."""
    results, pairs, nodes, chances, first, farkles, _ = plan
    likes, banks = moves
    top, lanes, singles = len(bank) - 1, bank.shape[1], len(results)
    banked, lost = np.zeros(likes.shape), np.zeros(likes.shape)
    liking = np.empty((singles + len(pairs), lanes))
    gain, risk = np.empty_like(liking), np.empty_like(liking)
    for dice in range(DICE):
        for lane in range(lanes):
            banked[top, dice, lane] = bank[top, lane]
    for level in range(top - 1, -1, -1):
        for node in range(singles):
            ahead, left = min(level + results[node, 0], top), results[node, 1]
            for lane in range(lanes):
                liking[node, lane] = likes[ahead, left, lane] + _HAIR * results[node, 0]
                gain[node, lane] = banked[ahead, left, lane]
                risk[node, lane] = lost[ahead, left, lane]
        for pair in range(len(pairs)):
            one, other, node = pairs[pair, 0], pairs[pair, 1], singles + pair
            # One loop for each array, or they are not vectorised.
            for lane in range(lanes):
                liking[node, lane] = max(liking[one, lane], liking[other, lane])
            for lane in range(lanes):
                this, that = gain[one, lane], gain[other, lane]
                gain[node, lane] = this if liking[one, lane] >= liking[other, lane] else that
            for lane in range(lanes):
                this, that = risk[one, lane], risk[other, lane]
                risk[node, lane] = this if liking[one, lane] >= liking[other, lane] else that
        for dice in range(DICE):
            for group in range(first[dice], first[dice + 1]):
                node, chance = nodes[group], chances[group]
                for lane in range(lanes):
                    banked[level, dice, lane] += chance * gain[node, lane]
                for lane in range(lanes):
                    lost[level, dice, lane] += chance * risk[node, lane]
            for lane in range(lanes):
                lost[level, dice, lane] += farkles[dice]
                if banks[level, dice, lane]:
                    banked[level, dice, lane], lost[level, dice, lane] = bank[level, lane], 0.0
    return banked[:, -1], lost[:, -1]


def believing(rules: Rules, start: Callable[[int, int], float]) -> Turns:
    """Turns that take `start(mine, theirs)`, in points, for the chance to win."""
    turns = Turns(rules)
    size, width = turns.after.shape
    chances = [[start(a * STEP, b * STEP) for b in range(width)] for a in range(size)]
    turns.after = 1 - np.array(chances)
    return turns


def best_play(beliefs: Turns) -> Policy:
    """Plays the best turn by these beliefs. A last turn needs none, and is simply the best."""

    def moves(mine: Totals, theirs: Totals, top: int) -> Moves:
        bank, worth = beliefs.best(mine, theirs, beliefs.after[theirs, mine], top)
        return Moves(worth, worth == bank[:, None])

    return Policy(moves, beliefs.chase)


def optimal(rules: Rules) -> Policy:
    """Plays from the shipped table. It does not adapt to a rival's weaknesses."""
    table = table_for(rules)
    if table is None:
        raise ValueError("No table is shipped for these rules.")
    return best_play(believing(rules, table.start))


def duel(rules: Rules, one: Policy, other: Policy) -> tuple[float, float]:
    """The chance of `one` when it throws first, and when it throws second. A draw counts half."""
    if rules.ending == "exact" or rules.must_roll_hot_dice:
        raise ValueError("The exact ending and forced throws of hot dice are not covered.")
    seats = [(policy, Turns(rules)) for policy in (one, other)]
    size = seats[0][1].target
    for (_, turns), rival in zip(seats, (other, one), strict=True):
        gaps = np.arange(size, turns.after.shape[1]) - np.arange(size)[:, None]
        turns.after[:, size:] = 1 - rival.chase.take(gaps, mode="clip")

    def play(seat: int, both: int) -> Floats:
        policy, turns = seats[seat]
        mine, theirs = diagonal(size, both)
        found = []
        for lanes in batches(len(mine)):
            bank = turns.banks(mine[lanes], theirs[lanes])
            moves = policy.moves(mine[lanes], theirs[lanes], len(bank) - 1)
            found.append([each[0] for each in follow(turns.plan, moves, bank)])
        return np.concatenate(found, axis=1)[:, : len(mine)]

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for both in range(2 * size - 2, -1, -1):
            (gain, risk), rival_turn = pool.map(play, (0, 1), (both, both))
            rival_gain, rival_risk = rival_turn[:, ::-1]
            wins = (gain + risk * (1 - rival_gain - rival_risk)) / (1 - risk * rival_risk)
            rival_wins = rival_gain + rival_risk * (1 - wins)
            mine, theirs = diagonal(size, both)
            seats[0][1].after[theirs, mine] = 1 - rival_wins
            seats[1][1].after[mine, theirs] = 1 - wins
    return float(wins[0]), float(1 - rival_wins[0])
