"""The habit behind an error, and what each habit cost a player."""

from collections.abc import Sequence
from typing import NamedTuple

from farkle.engine.game import Game
from farkle.strategy.aims import for_points
from farkle.strategy.choice import Choice
from farkle.strategy.grades import ERRORS
from farkle.strategy.review import Decision, Review
from farkle.strategy.scoreboard import special_bag
from farkle.strategy.slices import Sliced
from farkle.strategy.turn import Turn

HABITS = (
    "keeping_too_much",
    "keeping_too_little",
    "banking_too_soon",
    "pushing_too_far",
    "missing_the_scoreboard",
    "misjudging_an_offer",
)
"""Every habit of plain dice. Where several fit an error, the one listed last is blamed."""

WRONG_DICE = "keeping_the_wrong_dice"
"""The habit that only bags and `add_to_set` allow: as many dice are left, but worse ones."""

_NOISE = 1e-6


class HabitCost(NamedTuple):
    """A habit, how many errors it made, and what they gave up in all."""

    habit: str
    errors: int
    lost: float
    """The chance to win that they gave up. It is 0 for a seat that is alone."""
    lost_points: float
    """The mean points that they gave up, for a seat that is alone. Otherwise 0."""


def habit(game: Game, decision: Decision) -> str | None:
    """The one of HABITS, or WRONG_DICE, behind a decision. None if it was not an error."""
    if decision.grade not in ERRORS:
        return None
    best, played = decision.ranking[0], decision.played
    if best.carry != played.carry:
        return "misjudging_an_offer"
    if scores_more(game, played, best):
        return "missing_the_scoreboard"
    if best.bank != played.bank:
        return "pushing_too_far" if best.bank else "banking_too_soon"
    if leaves_better_dice(game, best, played):
        return WRONG_DICE
    rolls_more = not best.bank and len(best.keep) < len(played.keep)
    return "keeping_too_much" if rolls_more else "keeping_too_little"


def habit_costs(review: Review, seats: Sequence[int]) -> list[HabitCost]:
    """The habits that these seats showed in a game, the costliest first."""
    found: dict[str | None, list[Decision]] = {}
    for moment, decision in review.errors(seats):
        found.setdefault(habit(moment.game, decision), []).append(decision)
    costs = [
        HabitCost(name, len(made), sum(d.lost for d in made), sum(d.lost_points for d in made))
        for name in (*HABITS, WRONG_DICE)
        if (made := found.get(name))
    ]
    return sorted(costs, key=lambda cost: (-cost.lost, -cost.lost_points))


def leaves_better_dice(game: Game, best: Choice, other: Choice) -> bool:
    """Whether all that `best` has over another choice is which dice, or set, it throws to."""
    mine, theirs = best.held(game), other.held(game)
    if best.bank or other.bank or mine.dice_left != theirs.dice_left:
        return False
    differs = (mine.hand.dice, mine.alike) != (theirs.hand.dice, theirs.alike)
    return differs and mine.turn_points <= theirs.turn_points


def scores_more(game: Game, choice: Choice, other: Choice) -> bool:
    """Whether `choice` makes more points on average than `other`, ignoring totals and penalties."""
    return _mean(game, choice) > _mean(game, other) + _NOISE


def prepare(game: Game) -> Sliced[None]:
    """Do in slices the work behind the habits and the reasons of a decision in this game."""
    return _turn(game).solving(game.turn_points)


def _turn(game: Game) -> Turn:
    return for_points(game.rules, game.least_bank, 0, special_bag(game))


def _mean(game: Game, choice: Choice) -> float:
    held, turn = choice.held(game), _turn(game)
    if choice.bank:
        return (
            turn.bank(held.turn_points, held.dice_left) if game.room is None else held.turn_points
        )
    return turn.throw(held.turn_points, held.hand)
