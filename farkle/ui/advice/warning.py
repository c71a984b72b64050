"""What the coach says of a mistake: the figure that matters, but never the better choice."""

from farkle.engine.game import Game
from farkle.strategy.habits import habit
from farkle.strategy.reasons import reason
from farkle.strategy.review import Decision
from farkle.strategy.scoreboard import is_last_turn, looming_penalty
from farkle.ui.advice.words import choice_words
from farkle.ui.text import say
from farkle.ui.text.narration import risk

_BY_THE_TOTALS = ("wins", "finishes", "last_chance", "behind", "thin_lead")


def warning_words(game: Game, error: Decision) -> str:
    """A wrong choice and what to think about. Every figure is that choice's own."""
    return say("coach.warning", choice=choice_words(game, error.played), nudge=_nudge(game, error))


def _nudge(game: Game, error: Decision) -> str:
    found = habit(game, error)
    if game.offer:
        return say("coach.nudge.offer", points=game.offer.points, risk=risk(game.carry()))
    kind = reason(game, error.ranking, error.played).kind
    if kind == "penalty":
        return say("coach.nudge.penalty", penalty=looming_penalty(game))
    if found == "missing_the_scoreboard" or kind in _BY_THE_TOTALS:
        total = game.totals[game.seat]
        can_finish = kind == "wins" and not is_last_turn(game)
        if game.seats == 1 or game.room is not None or can_finish:
            return say("coach.nudge.target", total=total, target=game.rules.target)
        return say("coach.nudge.totals", total=total, rival=game.best_rival)
    held = error.played.held(game)
    figures = {"points": held.turn_points, "count": held.dice_left, "risk": risk(held)}
    return say(f"coach.nudge.{found}", **figures)
