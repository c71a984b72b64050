"""Rules of thumb for a rule set, from the turn that scores most in the long run."""

from farkle.engine.rules import Rules
from farkle.engine.scoring import STEP
from farkle.engine.stakes import Banking
from farkle.strategy.aims import FARTHEST, most_points
from farkle.strategy.turn import Turn


def _turn(rules: Rules) -> Turn:
    return most_points(rules.scoring, rules.must_roll_hot_dice, Banking.of(rules).least, 0)


def mean_turn(rules: Rules) -> float:
    """The mean points of a turn that is played for the most points."""
    return _turn(rules).throw(0, rules.dice)


def banking_points(rules: Rules, dice: int) -> int | None:
    """The fewest points worth banking with so many dice left, or None if none ever are."""
    turn = _turn(rules)
    return next(
        (points for points in range(STEP, FARTHEST, STEP) if turn.banks(points, dice)), None
    )
