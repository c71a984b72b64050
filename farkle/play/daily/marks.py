"""How well each turn of a day's game was played, whatever the dice then did."""

from typing import NamedTuple

from farkle.strategy.grades import SERIOUS
from farkle.strategy.review import Review


class Marks(NamedTuple):
    """A mark for each turn, and how many of the game's choices were the best."""

    turns: tuple[str, ...]
    """By the turn's worst choice: "best", "near" or "mistake". A turn with no choice is "best",
    since a mark of its own would tell a friend where the farkles are."""
    best_choices: int
    choices: int


def marks_of(review: Review) -> Marks:
    """The marks of a finished game that was played alone."""
    grades = [(each.game.turns, each.decision.grade) for each in review.moments if each.decision]

    def mark(turn: int) -> str:
        flaws = {grade for when, grade in grades if when == turn and grade != "best"}
        return "mistake" if flaws.intersection(SERIOUS) else "near" if flaws else "best"

    best = sum(grade == "best" for _, grade in grades)
    return Marks(tuple(map(mark, range(review.game.turns))), best, len(grades))
