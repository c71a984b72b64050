"""The medium computer: it banks by rules of thumb for the dice left and the scoreboard."""

from farkle.engine.game import Game, Offer
from farkle.engine.odds import farkle_chance
from farkle.engine.scoring import DICE, Faces
from farkle.strategy.player import Player
from farkle.strategy.standing import is_last_turn, looming_penalty, seats_to_come, total_if_banked

_ENOUGH = {1: 300, 2: 300, 3: 350, 4: 1000, 5: 2000, 6: 5000}
"""The points worth banking, by the dice left."""

_WORTH_CARRYING = {1: 1500, 2: 1000, 3: 500, 4: 300, 5: 200, 6: 0}
_FAR = 2500
"""A lead or a deficit that changes how one plays."""


class Medium(Player):
    """The medium computer."""

    def keeps(self, game: Game) -> Faces:
        most = game.selections[0]
        # A few small points are not worth being left with three dice.
        if game.dice_left == DICE and len(most.faces) == 3 and most.points < 300:
            single = next((each for each in game.selections if len(each.faces) == 1), most)
            return single.faces
        return most.faces

    def banks(self, game: Game) -> bool:
        risk = farkle_chance(game.rules.scoring, game.dice_left, game.room)
        lead = total_if_banked(game) - game.best_rival
        if risk == 0:
            return False
        if is_last_turn(game):
            # Level is not a win, and a thin lead may not last: throw on while that is safe.
            thin = lead == 0 or (lead < 500 and bool(seats_to_come(game)))
            return not (thin and risk < 0.2)
        if total_if_banked(game) >= game.rules.target:
            return lead >= _FAR or game.dice_left < 5
        if risk > 0.5 and game.room is not None and game.room < 300:
            return True
        enough = _ENOUGH[game.dice_left]
        if lead <= -_FAR:
            enough += enough // 2
        elif lead >= _FAR:
            enough -= enough // 4
        return game.turn_points + looming_penalty(game) >= enough

    def carries(self, game: Game, offer: Offer) -> bool:
        return offer.points >= _WORTH_CARRYING[offer.dice] + 2 * looming_penalty(game)
