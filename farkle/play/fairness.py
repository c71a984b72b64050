"""Statistical tests of whether the dice that were thrown look fair."""

from collections.abc import Iterable, Sequence
from math import erfc, exp, pi, sqrt
from typing import NamedTuple

# Below these the tests' approximations do not hold.
FEWEST_DICE = 60
FEWEST_FARKLES = 10
UNUSUAL = 0.01


class Fairness(NamedTuple):
    """The counts of faces and farkles, and how unusual they are.

    Each `_odds` is a p-value: how often fair dice stray at least this far. It is None if there are
    too few throws to tell.
    """

    faces: list[int]
    throws: int
    farkles: int
    expected_farkles: float
    faces_odds: float | None
    farkles_odds: float | None


def _chi_square_5(x: float) -> float:
    """The upper tail of the chi-square distribution with five degrees of freedom."""
    return erfc(sqrt(x / 2)) + sqrt(2 * x / pi) * exp(-x / 2) * (1 + x / 3)


def fairness(counts: Iterable[Sequence[float]]) -> Fairness:
    """Test the dice counts of some summaries: Pearson's test of the faces, a z-test of farkles."""
    *sums, throws, farkles, expected, variance = map(sum, zip([0.0] * 10, *counts, strict=True))
    faces = [round(count) for count in sums]
    even = sum(faces) / 6
    faces_odds = farkles_odds = None
    if sum(faces) >= FEWEST_DICE:
        faces_odds = min(1.0, _chi_square_5(sum((count - even) ** 2 for count in faces) / even))
    if expected >= FEWEST_FARKLES and variance:
        farkles_odds = erfc(max(0, abs(farkles - expected) - 0.5) / sqrt(2 * variance))
    return Fairness(faces, round(throws), round(farkles), expected, faces_odds, farkles_odds)
