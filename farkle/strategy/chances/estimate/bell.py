"""The normal distribution, for chances written as edges.

An edge is a z-score: 0 is an even chance, and 1 is a chance of 84%. Edges interpolate better than
chances do.
"""

from bisect import bisect
from collections.abc import Sequence
from math import erf, sqrt

_SURE = 4.5
"""The edge that counts as certain, in standard deviations."""

_PER_UNIT = 50
"""The entries of _CHANCES for each standard deviation."""

_ROOT_HALF = sqrt(0.5)
_INNER_POINT, _OUTER_POINT = 1.3556, 2.857
_WEIGHTS = (0.01126, 0.22208, 0.53332, 0.22208, 0.01126)
"""Five-point Gauss-Hermite quadrature of a normal distribution.

These are the weights at -_OUTER_POINT, -_INNER_POINT, 0, _INNER_POINT and _OUTER_POINT.
"""


def chance(edge: float) -> float:
    """The chance for an edge: the normal distribution function."""
    return float(edge > 0) if abs(edge) > _SURE - 1e-6 else (1 + erf(edge * _ROOT_HALF)) / 2


_CHANCES = [chance(at / _PER_UNIT - _SURE) for at in range(round(2 * _SURE * _PER_UNIT) + 1)]


def edge(chance: float) -> float:
    """The edge for a chance, interpolated in a table.

    `NormalDist.inv_cdf` differs in the fourth decimal. That would change some of Hard's choices,
    which online games replay.
    """
    if not 0 < chance < 1:
        return _SURE if chance > 0 else -_SURE
    at = bisect(_CHANCES, chance) - 1
    return (at + (chance - _CHANCES[at]) / (_CHANCES[at + 1] - _CHANCES[at])) / _PER_UNIT - _SURE


def beats_all(duels: Sequence[tuple[float, float]]) -> float:
    """The chance that a seat wins all of its duels.

    Each duel is (the seat's edge, the share of the duel's variance that is the seat's own luck).
    That luck is common to all the duels, so the product of their chances is averaged over it.
    """
    worst, bad, even, good, best = _WEIGHTS
    for edge, own in duels:
        middle, slope = edge / sqrt(2 - 2 * own), sqrt(own / (2 - 2 * own))
        near, far = slope * _INNER_POINT, slope * _OUTER_POINT
        worst *= 1 + erf(middle - far)
        bad *= 1 + erf(middle - near)
        even *= 1 + erf(middle)
        good *= 1 + erf(middle + near)
        best *= 1 + erf(middle + far)
    return (worst + bad + even + good + best) / (1 << len(duels))
