"""How good a hand looks one throw ahead, for computers that do not solve their turns."""

from functools import lru_cache
from math import fsum, inf

from farkle.engine.game import Game
from farkle.engine.hand import Hand
from farkle.engine.scoring import Selection

_LEAST_STAKE = 500
"""The fewest points that a farkle is taken to cost, which counts the throws that it prevents."""


@lru_cache(maxsize=256)
def _mean_gain(hand: Hand) -> float:
    """The mean of the most points that the next throw offers."""
    return fsum(fall.chance * fall.keeps[0].points for fall in hand.outcomes() if fall.keeps)


def _break_even(hand: Hand) -> float:
    """The points at stake at which one more throw gains nothing on average."""
    risk = hand.farkle_chance()
    return _mean_gain(hand) / risk if risk else inf


def boldness(hand: Hand) -> float:
    """How many times as much is worth risking on this hand as on so many fair dice with no set."""
    fair = Hand.fair(hand.scoring, len(hand.dice))
    if (hand.dice, hand.alike) == (fair.dice, None) or not fair.farkle_chance():
        return 1.0
    return _break_even(hand) / _break_even(fair)


def with_best_dice(game: Game, keep: Selection) -> Selection:
    """Of the keeps with as many dice and points as this, the one that leaves the best to throw."""
    size = len(keep.faces), keep.points
    equal = [each for each in game.selections if (len(each.faces), each.points) == size]
    if not game.bags or len(equal) == 1:
        return keep

    def promise(each: Selection) -> tuple[bool, float]:
        held = game.keep(each.faces, each.places)
        stake = max(held.turn_points, _LEAST_STAKE)
        return held.can_bank, _mean_gain(held.hand) - stake * held.farkle_chance

    return max(equal, key=promise)
