"""The normal distribution, for chances written as edges.

An edge is a z-score: 0 is an even chance, and 1 is a chance of 84%. Edges interpolate better than
chances do.
"""

from collections.abc import Sequence
from math import erf, sqrt
from statistics import NormalDist

_SURE = 4.5
"""The edge that counts as certain, in standard deviations."""

_NORMAL = NormalDist()
_INNER_POINT, _OUTER_POINT = 1.3556, 2.857
_WEIGHTS = (0.01126, 0.22208, 0.53332, 0.22208, 0.01126)
"""Five-point Gauss-Hermite quadrature of a normal distribution.

These are the weights at -_OUTER_POINT, -_INNER_POINT, 0, _INNER_POINT and _OUTER_POINT.
"""


def chance(edge: float) -> float:
    """The chance for an edge: the normal distribution function."""
    return float(edge > 0) if abs(edge) > _SURE - 1e-6 else _NORMAL.cdf(edge)


def edge(chance: float) -> float:
    """The edge for a chance: the inverse of `chance`."""
    if not 0 < chance < 1:
        return _SURE if chance > 0 else -_SURE
    return max(-_SURE, min(_SURE, _NORMAL.inv_cdf(chance)))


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
