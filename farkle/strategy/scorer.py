"""A bot that plays each turn for the most points, and its last turn for the win."""

from farkle.engine.game import Game, Offer
from farkle.engine.scoring import DICE, STEP, Faces, Selection
from farkle.strategy import aims
from farkle.strategy.groups import grouping
from farkle.strategy.player import Player
from farkle.strategy.slices import Sliced
from farkle.strategy.standing import (
    is_last_turn,
    looming_penalty,
    points_to_stay_in,
    seats_to_come,
    total_if_banked,
)
from farkle.strategy.turn import Turn

_NEAR = 3_000
"""The distance to an exact target, or to the leader, within which a turn aims right at it."""

_SAFE_LEAD = 3_000
"""The lead at which a total past the target is banked, however many dice are left."""


def _chase(game: Game) -> tuple[Turn, int]:
    scoring, must_roll = game.rules.scoring, game.rules.must_roll_hot_dice
    total = game.totals[game.seat]
    gap = game.best_rival - total
    leads = tuple(total - game.totals[seat] for seat in seats_to_come(game))
    if leads and gap <= _NEAR:
        return aims.outlasting(scoring, must_roll, max(gap + STEP, game.least_bank), leads), 0
    goal = max(points_to_stay_in(game), game.least_bank)
    start = aims.place_in_chase(goal - game.turn_points) - game.turn_points
    return aims.reaching(scoring, must_roll, 0.5 if goal == gap else 1.0), start


def _plan(game: Game) -> tuple[Turn, int]:
    """The solved turn to follow, and the offset to add to the turn's points when looking it up."""
    rules, total = game.rules, game.totals[game.seat]
    if is_last_turn(game) and total <= game.best_rival:
        return _chase(game)
    terms = rules.scoring, rules.must_roll_hot_dice, game.least_bank, looming_penalty(game)
    if rules.ending == "exact" and rules.target - total <= _NEAR:
        return aims.landing(*terms, rules.target - total), 0
    return aims.most_points(*terms), 0


def prepare(game: Game) -> Sliced[None]:
    """Do in slices the work after which the choice in this game is a look-up."""
    scoring, must_roll = game.rules.scoring, game.rules.must_roll_hot_dice
    yield from grouping(scoring)
    # A plan may rest on one of these turns, and would solve it in one go.
    if is_last_turn(game) and seats_to_come(game):
        yield from aims.reaching(scoring, must_roll, 1.0).solving(
            aims.place_in_chase(aims.FARTHEST)
        )
    yield from aims.most_points(scoring, must_roll, STEP, 0).solving(0)
    turn, start = _plan(game)
    yield from turn.solving(start + game.turn_points)


def _closes_safely(game: Game) -> bool:
    total = total_if_banked(game)
    return total >= max(game.rules.target, game.best_rival + _SAFE_LEAD) and game.can_bank


class Scorer(Player):
    """Fox, the computer that maximises points."""

    def keeps(self, game: Game) -> Faces:
        most = game.selections[0].faces
        if _closes_safely(game.keep(most)):
            return most
        turn, start = _plan(game)

        def worth(selection: Selection) -> float:
            points = start + game.turn_points + selection.points
            dice = game.dice_left - len(selection.faces) or DICE
            return max(turn.bank(points, dice), turn.throw(points, dice))

        return max(game.selections, key=worth).faces

    def banks(self, game: Game) -> bool:
        turn, start = _plan(game)
        return _closes_safely(game) or turn.banks(start + game.turn_points, game.dice_left)

    def carries(self, game: Game, offer: Offer) -> bool:
        turn, start = _plan(game)
        return turn.throw(start + offer.points, offer.dice) > turn.throw(start, DICE)
