"""Fox: a computer that plays every turn for the most points, and banks once it leads at the end."""

from farkle.engine.game import Game
from farkle.engine.scoring import STEP
from farkle.strategy import aims
from farkle.strategy.bots.scorer import Scorer, scoring_turn
from farkle.strategy.slices import Sliced
from farkle.strategy.turn import Turn
from farkle.strategy.turn.groups import grouping


class Fox(Scorer):
    """The yardstick `points` without its care at the finish."""

    safe_lead = STEP

    def plan(self, game: Game) -> tuple[Turn, int]:
        return scoring_turn(game), 0


def prepare(game: Game) -> Sliced[None]:
    """Do in slices the work after which Fox's choices in this turn are look-ups."""
    rules = game.rules
    yield from grouping(rules.scoring)
    # A turn with a least bank or a penalty rests on the plain one, and would solve it in one go.
    yield from aims.most_points(rules.scoring, rules.must_roll_hot_dice, STEP, 0).solving(0)
    yield from scoring_turn(game).solving(0)
