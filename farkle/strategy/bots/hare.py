"""Hare: a computer that rolls on for far too long."""

from farkle.engine.game import Game
from farkle.engine.game.state import Offer
from farkle.strategy.bots.badger import Badger
from farkle.strategy.bots.prospects import boldness
from farkle.strategy.scoreboard import bank_closes, is_last_turn

_ENOUGH = {1: 700, 2: 800, 3: 1200, 4: 2500, 5: 4000, 6: 10_000}
"""The turn points at which it banks, by the fair dice left. They are too high on purpose.

`bench.levels` checks that Hare wins as often as it is meant to.
"""


class Hare(Badger):
    """The reckless computer. It keeps dice as Medium does, and is as careful at the finish."""

    def banks(self, game: Game) -> bool:
        finishing = is_last_turn(game) or bank_closes(game)
        enough = _ENOUGH[game.dice_left] * boldness(game.hand)
        return super().banks(game) and (finishing or game.turn_points >= enough)

    def carries(self, game: Game, offer: Offer) -> bool:
        return offer.dice >= 2 or offer.points >= 500
