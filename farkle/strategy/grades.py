"""Words for how much a decision lost. `python -m bench.grades` shows how bots fare under them."""

GRADES = {"blunder": 0.04, "mistake": 0.015, "slip": 0.005, "fine": 0.0001, "best": 0.0}
"""The least chance to win that each grade loses."""

ERRORS = ("slip", "mistake", "blunder")
SERIOUS = ("mistake", "blunder")

SKILLS = {"beginner": 0.004, "casual": 0.001, "strong": 0.0003, "expert": 0.00001, "flawless": 0.0}
"""The least chance lost in the mean decision at each standard of play."""


def grade(lost: float) -> str:
    """The grade of one decision."""
    return next(name for name, least in GRADES.items() if lost >= least)


def skill(lost: float, decisions: int) -> str:
    """The standard of a seat's play over a game or more."""
    return next(name for name, least in SKILLS.items() if lost >= least * decisions)
