"""The base class of the computer players that follow rules of thumb."""

from abc import ABC, abstractmethod

from farkle.engine.game import Game, check_game
from farkle.engine.game.state import Offer
from farkle.engine.scoring import Selection
from farkle.strategy.choice import Choice
from farkle.strategy.scoreboard import bank_loses, bank_wins, has_plenty, is_last_bank


def kept(game: Game, keep: Selection) -> Game:
    """The game with one of its selections set aside."""
    return game.keep(keep.faces, keep.places)


class Player(ABC):
    """A computer player: call it with a game to get a legal choice.

    It takes any sure win and never banks a sure loss. Subclasses decide the rest in `keeps`,
    `banks` and `carries`. Banking is judged on the game after the keep, so asking again after the
    keep gives the same answer.
    """

    def __call__(self, game: Game) -> Choice:
        check_game(game)
        if game.dice:
            keep = self._keep(game)
            return Choice.of(keep, bank=self._bank(kept(game, keep)))
        if game.offer:
            return Choice(carry=self.carries(game, game.offer))
        return Choice(bank=self._bank(game))

    @abstractmethod
    def keeps(self, game: Game) -> Selection:
        """What to set aside from the throw on the felt."""

    @abstractmethod
    def banks(self, game: Game) -> bool:
        """Whether to bank, where that is legal and does not decide the game."""

    @abstractmethod
    def carries(self, game: Game, offer: Offer) -> bool:
        """Whether to continue the previous turn."""

    def _keep(self, game: Game) -> Selection:
        for keep in game.selections:
            after = kept(game, keep)
            must_stop = is_last_bank(after) or has_plenty(after)
            if bank_wins(after) or (must_stop and self._bank(after)):
                return keep
        return self.keeps(game)

    def _bank(self, game: Game) -> bool:
        if not game.can_bank or bank_loses(game):
            return False
        return bank_wins(game) or is_last_bank(game) or has_plenty(game) or self.banks(game)
