"""Words for how much a decision lost. `python -m bench.grades` shows how bots fare under them."""

GRADES = {"blunder": 0.04, "mistake": 0.015, "slip": 0.005, "fine": 0.0001, "best": 0.0}
"""Each grade of decision, with the least loss of winning chance that earns it.

They are set so that the coach stops a sensible player, such as Medium, less than once a game.
"""

ERRORS = ("slip", "mistake", "blunder")
"""The grades that count as errors."""

SERIOUS = ("mistake", "blunder")

POINT_GRADES = {"blunder": 300, "mistake": 100, "slip": 35, "fine": 1, "best": 0}
"""The grades for a seat that is alone, each with the least loss of mean points that earns it."""

SKILLS = {"beginner": 0.004, "casual": 0.001, "strong": 0.0003, "expert": 0.00001, "flawless": 0.0}
"""Each standard of play, with the least mean loss of winning chance per decision."""


def grade(lost: float) -> str:
    """The grade of one decision."""
    return next(name for name, least in GRADES.items() if lost >= least)


def grade_points(lost: float) -> str:
    """The grade of one decision of a seat that is alone, by the mean points that it lost."""
    return next(name for name, least in POINT_GRADES.items() if lost >= least)


def skill(lost: float, decisions: int) -> str:
    """The standard of a seat's play over a game or more."""
    return next(name for name, least in SKILLS.items() if lost >= least * decisions)
