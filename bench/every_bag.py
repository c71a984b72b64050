"""The exact mean turn of every bag that some dice can make, by code of its own that is quick.

It covers rules under which only the dice left decide the next throw, and any points may be banked.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, product

import numpy as np
from numba import njit
from numpy.typing import NDArray

from farkle.engine.dice import Bag, Die
from farkle.engine.rules import Rules
from farkle.engine.scoring import DICE, FACES, STEP, WILD, Faces, Scoring

Numbers = NDArray[np.int64]
Floats = NDArray[np.float32]

_LANES = 64
_SIDES = range(1, WILD + 1)
_ALL = 2**DICE - 1


@cache
def _keeps(scoring: Scoring) -> tuple[Numbers, Numbers, Numbers, Numbers]:
    """Rolls of the bag, grouped by their keeps. A die that is not thrown shows 0.

    Returns each roll's group, each group's dice thrown as bits, the offset of its first keep, and
    each keep as (steps gained, dice left as bits).
    """

    @cache
    def kept(faces: Faces) -> list[tuple[int, tuple[int, ...]]]:
        points = {each.faces: each.points for each in scoring.selections(faces)}
        parts = (at for size in FACES for at in combinations(range(len(faces)), size))
        return [(p // STEP, at) for at in parts if (p := points.get(tuple(faces[i] for i in at)))]

    groups: dict[tuple[int, frozenset[tuple[int, int]]], int] = {}
    of_roll = []
    for roll in product((0, *_SIDES), repeat=DICE):
        lying = sorted((face, 1 << at) for at, face in enumerate(roll) if face)
        hand = sum(bit for _, bit in lying)
        keeps = frozenset(
            (steps, hand - sum([lying[at][1] for at in places]) or _ALL)
            for steps, places in kept(tuple(face for face, _ in lying))
        )
        of_roll.append(groups.setdefault((hand, keeps), len(groups)))
    return (
        np.array(of_roll),
        np.array([hand for hand, _ in groups]),
        np.cumsum([0, *(len(keeps) for _, keeps in groups)]),
        np.array([keep for _, keeps in groups for keep in keeps]),
    )


def _sides(die: Die) -> list[float]:
    return [1.0, *(sum(die.chance(f) for f in FACES if die.shows(f) == side) for side in _SIDES)]


@njit(fastmath=True)
def _means(
    top: int, live: Numbers, chances: Floats, hands: Numbers, first: Numbers, keeps: Numbers
) -> Floats:
    worth: Floats = np.zeros((top + 1, _ALL + 1, _LANES), np.float32)
    worth[top] = top
    best = np.empty(_LANES, np.float32)
    for level in range(top - 1, -1, -1):
        for index, group in enumerate(live):
            best[:] = 0
            for keep in range(first[group], first[group + 1]):
                ahead, left = min(top, level + keeps[keep, 0]), keeps[keep, 1]
                for lane in range(_LANES):
                    best[lane] = max(best[lane], worth[ahead, left, lane])
            hand = hands[group]
            for lane in range(_LANES):
                worth[level, hand, lane] += chances[index, lane] * best[lane]
        worth[level] = np.maximum(worth[level], level)
    return np.copy(worth[0, _ALL])


def mean_turns(rules: Rules, dice: Sequence[Die]) -> dict[Bag, float]:
    """The mean turn of each different bag."""
    of_roll, hands, first, keeps = _keeps(rules.scoring)
    wilds_first = sorted(dice, key=lambda die: (not die.wild, die.weights, die.wild))
    bags, found = list(dict.fromkeys(combinations(wilds_first, DICE))), dict[Bag, float]()
    for begin in range(0, len(bags), _LANES):
        batch, chances = bags[begin : begin + _LANES], np.zeros((_LANES, len(hands)), np.float32)
        for lane, bag in enumerate(batch):
            rolls = np.ones(1)
            for die in reversed(bag):
                rolls = np.outer(_sides(die), rolls).ravel()
            chances[lane] = np.bincount(of_roll, rolls)
        live = np.flatnonzero(chances.any(axis=0))
        means = _means(rules.target // STEP, live, chances.T[live], hands, first, keeps)
        found |= dict(zip(batch, (means * STEP).tolist(), strict=False))
    return found
