"""Statistical tests of whether the dice that were thrown look fair."""

from collections.abc import Iterable, Sequence
from math import erfc, exp, log, pi, sqrt
from typing import NamedTuple

# Below these the tests' approximations do not hold.
FEWEST_DICE = 60
FEWEST_FARKLES = 10

FALSE_ALARMS = 0.001
"""The most often that one look at My Stats calls fair dice unusual."""
UNUSUAL = FALSE_ALARMS / 4
"""The odds below which one test does. A look has four: faces and farkles, for each side."""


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


def _farkles_odds(farkles: float, mean: float, variance: float) -> float:
    """A two-sided likelihood-ratio test, against the binomial of this mean and variance.

    A z-test would overstate a run of farkles, whose count is skewed when few are expected.
    """
    trials = mean**2 / max(mean - variance, 1e-9)
    gap = max(0, abs(farkles - mean) - 0.5)  # The correction for continuity.
    seen = min(trials, mean + gap if farkles > mean else mean - gap)
    outcomes = (seen, mean), (trials - seen, trials - mean)
    return erfc(sqrt(max(0, sum(n * log(n / expected) for n, expected in outcomes if n))))


def fairness(counts: Iterable[Sequence[float]]) -> Fairness:
    """Test the dice counts of some summaries: the faces by Pearson's test, and the farkles."""
    *sums, throws, farkles, expected, variance = map(sum, zip([0.0] * 10, *counts, strict=True))
    faces = [round(count) for count in sums]
    even = sum(faces) / 6
    faces_odds = farkles_odds = None
    if sum(faces) >= FEWEST_DICE:
        faces_odds = min(1.0, _chi_square_5(sum((count - even) ** 2 for count in faces) / even))
    if expected >= FEWEST_FARKLES and variance:
        farkles_odds = _farkles_odds(farkles, expected, variance)
    return Fairness(faces, round(throws), round(farkles), expected, faces_odds, farkles_odds)
