"""A bot that plays each turn for the most points, and its last turn for the win."""

from farkle.engine.game import Game
from farkle.engine.game.state import Offer
from farkle.engine.scoring import STEP, Selection
from farkle.strategy import aims
from farkle.strategy.bots.player import Player, kept
from farkle.strategy.scoreboard import (
    bank_closes,
    is_last_turn,
    looming_penalty,
    points_to_stay_in,
    special_bag,
    total_if_banked,
)
from farkle.strategy.turn import Turn
from farkle.strategy.turn.table import NEVER

_NEAR = 3_000
"""Within this many points of an exact target, or of the leader, a turn is solved for that goal."""


def _chase(game: Game) -> tuple[Turn, int]:
    """`Scorer.plan` for a last turn that has to catch the leader."""
    scoring, must_roll = game.rules.scoring, game.rules.must_roll_hot_dice
    total, bag = game.totals[game.seat], special_bag(game)
    gap = game.best_rival - total
    leads = tuple(total - game.totals[seat] for seat in game.seats_to_come)
    if leads and gap <= _NEAR:
        goal, theirs = max(gap + STEP, game.least_bank), special_bag(game, game.seats_to_come[0])
        return aims.outlasting(scoring, must_roll, goal, leads, bag, theirs), 0
    goal = max(points_to_stay_in(game), game.least_bank)
    start = aims.place_in_chase(goal - game.turn_points) - game.turn_points
    return aims.reaching(scoring, must_roll, 0.5 if goal == gap else 1.0, bag), start


def scoring_turn(game: Game) -> Turn:
    """The solved turn with the highest mean for the seat that is up."""
    rules, total = game.rules, game.totals[game.seat]
    terms = rules.scoring, rules.must_roll_hot_dice, game.least_bank, looming_penalty(game)
    if rules.ending == "exact" and rules.target - total <= _NEAR:
        return aims.landing(*terms, rules.target - total, bag=special_bag(game))
    return aims.for_points(rules, game.least_bank, looming_penalty(game), special_bag(game))


class Scorer(Player):
    """The bot `points` of YARDSTICKS, which plays for the most points."""

    safe_lead = 3_000
    """The lead at which a total past the target is banked, however many dice are left."""

    def plan(self, game: Game) -> tuple[Turn, int]:
        """The solved turn to follow, and what to add to the turn's points when looking it up."""
        if is_last_turn(game) and game.totals[game.seat] <= game.best_rival:
            return _chase(game)
        return scoring_turn(game), 0

    def _closes_safely(self, game: Game) -> bool:
        safe = total_if_banked(game) >= game.best_rival + self.safe_lead
        return safe and bank_closes(game) and game.can_bank

    def keeps(self, game: Game) -> Selection:
        most = game.selections[0]
        if self._closes_safely(kept(game, most)):
            return most
        turn, start = self.plan(game)

        def worth(keep: Selection) -> float:
            held = kept(game, keep)
            points = start + held.turn_points
            banked = turn.bank(points, held.dice_left) if held.can_bank else NEVER
            return max(banked, turn.throw(points, held.hand))

        return max(game.selections, key=worth)

    def banks(self, game: Game) -> bool:
        turn, start = self.plan(game)
        return self._closes_safely(game) or turn.banks(start + game.turn_points, game.hand)

    def carries(self, game: Game, offer: Offer) -> bool:
        turn, start = self.plan(game)
        return turn.throw(start + offer.points, offer.dice) > turn.throw(start, game.rules.dice)
