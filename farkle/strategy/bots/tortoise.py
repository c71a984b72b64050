"""Tortoise: a computer that banks almost anything."""

from farkle.engine.game import Game
from farkle.engine.game.state import Offer
from farkle.engine.scoring import Selection
from farkle.strategy.bots.player import Player
from farkle.strategy.bots.prospects import with_best_dice

_ENOUGH = 100
"""The turn points at which it banks, however many dice are left. It is too low on purpose.

`bench.levels` checks that Tortoise wins as often as it is meant to.
"""


class Tortoise(Player):
    """The timid computer."""

    def keeps(self, game: Game) -> Selection:
        return with_best_dice(game, game.selections[0])

    def banks(self, game: Game) -> bool:
        return game.turn_points >= _ENOUGH

    def carries(self, game: Game, offer: Offer) -> bool:
        return offer.dice >= 4
