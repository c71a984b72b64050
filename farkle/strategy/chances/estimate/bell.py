"""The normal distribution. A chance is held as an edge: the deviations that give that chance."""

from bisect import bisect
from collections.abc import Sequence
from math import erf, sqrt

SURE = 4.5
"""The edge that counts as certain."""

_GRAIN = 50
_ROOT_HALF = sqrt(0.5)
_NEAR_LUCK, _FAR_LUCK = 1.3556, 2.857
_WEIGHTS = (0.01126, 0.22208, 0.53332, 0.22208, 0.01126)
"""Five cases stand for all luck, from far bad to far good (Gauss-Hermite)."""


def chance(edge: float) -> float:
    """The chance that an edge gives."""
    return float(edge > 0) if abs(edge) > SURE - 1e-6 else (1 + erf(edge * _ROOT_HALF)) / 2


_CHANCES = [chance(at / _GRAIN - SURE) for at in range(round(2 * SURE * _GRAIN) + 1)]


def edge(chance: float) -> float:
    """The edge that gives a chance."""
    if not 0 < chance < 1:
        return SURE if chance > 0 else -SURE
    at = bisect(_CHANCES, chance) - 1
    return (at + (chance - _CHANCES[at]) / (_CHANCES[at + 1] - _CHANCES[at])) / _GRAIN - SURE


def beats_all(duels: Sequence[tuple[float, float]]) -> float:
    """The chance to win every duel, each (edge, the share of its variance that is one's own)."""
    worst, bad, even, good, best = _WEIGHTS
    for edge, own in duels:
        middle, slope = edge / sqrt(2 - 2 * own), sqrt(own / (2 - 2 * own))
        near, far = slope * _NEAR_LUCK, slope * _FAR_LUCK
        worst *= 1 + erf(middle - far)
        bad *= 1 + erf(middle - near)
        even *= 1 + erf(middle)
        good *= 1 + erf(middle + near)
        best *= 1 + erf(middle + far)
    return (worst + bad + even + good + best) / (1 << len(duels))
