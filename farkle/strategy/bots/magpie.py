"""The easy computer: a beginner who keeps every point and banks regardless of the dice left."""

from farkle.engine.game import Game
from farkle.engine.game.state import Offer
from farkle.engine.scoring import Selection
from farkle.strategy.bots.player import Player
from farkle.strategy.bots.prospects import with_best_dice
from farkle.strategy.scoreboard import bank_closes, is_last_turn

_ENOUGH = (150, 200, 250, 300, 300, 500, 600, 800)
"""The turn points at which it banks. `_mood` picks one for each turn.

They imitate a beginner. `bench.levels` checks that Easy wins as often as it is meant to.
"""

_ENOUGH_ON_HOT_DICE = 1000
"""The turn points at which it banks even hot dice."""


def _mood(game: Game) -> int:
    """A number that looks random and stays the same all turn, mixed from the scoreboard."""
    mixed = game.turns + 1
    for total in game.totals:
        mixed = (mixed * 0x9E3779B1 + total) % 2**32
        mixed ^= mixed >> 15
    return mixed


class Magpie(Player):
    """The easy computer."""

    def keeps(self, game: Game) -> Selection:
        return with_best_dice(game, game.selections[0])

    def banks(self, game: Game) -> bool:
        if is_last_turn(game) or bank_closes(game):
            return True
        if game.hot_dice:
            return game.turn_points >= _ENOUGH_ON_HOT_DICE
        if game.farkles[game.seat] or not game.entered[game.seat]:
            return True
        return game.turn_points >= _ENOUGH[_mood(game) % len(_ENOUGH)]

    def carries(self, game: Game, offer: Offer) -> bool:
        return offer.dice >= 3 or offer.points >= 1000
