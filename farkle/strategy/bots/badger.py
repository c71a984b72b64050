"""The medium computer: it banks by rules of thumb for the dice left and the scoreboard."""

from farkle.engine.game import Game
from farkle.engine.game.state import Offer
from farkle.engine.scoring import Selection
from farkle.strategy.bots.player import Player, kept
from farkle.strategy.bots.prospects import boldness, with_best_dice
from farkle.strategy.scoreboard import (
    bank_closes,
    is_last_turn,
    lead_if_banked,
    looming_penalty,
)

_ENOUGH = {1: 300, 2: 300, 3: 350, 4: 1000, 5: 2000, 6: 5000}
"""The turn points at which it banks, by the fair dice left. Better dice raise them in proportion.

This and the other figures here are rules of thumb. `bench.levels` checks that Medium wins as often
as it is meant to.
"""

_WORTH_CARRYING = {1: 1500, 2: 1000, 3: 500, 4: 300, 5: 200, 6: 0}
"""The fewest points for which it continues the previous turn, by the dice on offer."""

_FAR = 2500
"""The lead, in points, at which it banks sooner, and the deficit at which it banks later."""


class Badger(Player):
    """The medium computer."""

    def keeps(self, game: Game) -> Selection:
        most = with_best_dice(game, game.selections[0])
        if sure := self._sure_keep(game, kept(game, most)):
            return sure
        # A few small points are not worth being left with three dice.
        if game.dice_left == game.rules.dice and len(most.faces) == 3 and most.points < 300:
            single = next((each for each in game.selections if len(each.faces) == 1), most)
            return with_best_dice(game, single)
        return most

    def _sure_keep(self, game: Game, most: Game) -> Selection | None:
        """A smaller keep to bank now, if that beats risking a throw to confirm the best."""
        if most.unconfirmed and not most.can_bank:
            for keep in game.selections[1:]:
                held = kept(game, keep)
                is_more = held.turn_points > (1 - most.farkle_chance) * most.turn_points
                if is_more and self._bank(held):
                    return keep
        return None

    def banks(self, game: Game) -> bool:
        risk = game.farkle_chance
        lead = lead_if_banked(game)
        if risk == 0:
            return False
        if is_last_turn(game):
            # A tie is not a win, and a thin lead may not last: throw on while that is safe.
            thin = lead == 0 or (lead < 500 and bool(game.seats_to_come))
            return not (thin and risk < 0.2)
        if bank_closes(game):
            return lead >= _FAR or game.dice_left < 5
        if risk > 0.5 and game.room is not None and game.room < 300:
            return True
        enough = _ENOUGH[game.dice_left]
        if lead <= -_FAR:
            enough += enough // 2
        elif lead >= _FAR:
            enough -= enough // 4
        return game.turn_points + looming_penalty(game) >= enough * boldness(game.hand)

    def carries(self, game: Game, offer: Offer) -> bool:
        return offer.points >= _WORTH_CARRYING[offer.dice] + 2 * looming_penalty(game)
