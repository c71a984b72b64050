"""Fox: a computer that plays every turn for the most points, and banks once it leads at the end."""

from farkle.engine.game import Game
from farkle.engine.scoring import STEP
from farkle.strategy.bots.scorer import Scorer, scoring_turn
from farkle.strategy.slices import Sliced
from farkle.strategy.turn import Turn


class Fox(Scorer):
    """A Scorer that plays for points even in its last turn, and closes the game with any lead."""

    safe_lead = STEP

    def plan(self, game: Game) -> tuple[Turn, int]:
        return scoring_turn(game), 0


def prepare(game: Game) -> Sliced[None]:
    """Solve this turn in slices, so that Fox's choices in it are quick."""
    yield from scoring_turn(game).solving(0)
