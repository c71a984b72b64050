"""Turns played to leave the next seat few dice, as when it may continue a closing bank."""

from functools import lru_cache
from typing import NamedTuple

from farkle.engine.scoring import STEP, Scoring
from farkle.strategy.groups import outcomes

_PASSES = 6
_WORTHS = (1.0, 0.6)
"""Roughly what a bank is worth that leaves one die, and two."""


class Steer(NamedTuple):
    """The chances to bank with one die left and with two, and the mean gain of such a bank."""

    one: float
    two: float
    gain: float


def _worth(steer: Steer) -> float:
    return steer.one * _WORTHS[0] + steer.two * _WORTHS[1]


@lru_cache(maxsize=8)
def steers(scoring: Scoring, most: int) -> dict[int, Steer]:
    """By dice thrown, the turn that banks only with `most` dice left or fewer: one or two."""
    banks = dict(list({1: Steer(1, 0, 0), 2: Steer(0, 1, 0)}.items())[:most])
    found = dict.fromkeys(range(1, scoring.dice + 1), Steer(0, 0, 0))
    for dice in list(found) * _PASSES:
        one = two = points = 0.0
        for chance, results in outcomes(scoring, dice, False, False):
            onward = [(banks.get(left) or found[abs(left)], gain) for gain, left in results]
            if onward:
                best, gain = max(onward, key=lambda each: _worth(each[0]))
                one, two = one + chance * best.one, two + chance * best.two
                points += chance * (best.one + best.two) * (gain + best.gain)
        found[dice] = Steer(one, two, round(points / (one + two or 1) / STEP) * STEP)
    return found
