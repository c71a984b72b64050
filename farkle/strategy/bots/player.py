"""The base class of the computer players that follow rules of thumb."""

from abc import ABC, abstractmethod

from farkle.engine.game import Game, check_game
from farkle.engine.game.state import Offer
from farkle.engine.scoring import Faces
from farkle.strategy.choice import Choice
from farkle.strategy.scoreboard import bank_loses, bank_wins, is_last_bank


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
            return Choice(keep, bank=self._bank(game.keep(keep)))
        if game.offer:
            return Choice(carry=self.carries(game, game.offer))
        return Choice(bank=self._bank(game))

    @abstractmethod
    def keeps(self, game: Game) -> Faces:
        """What to set aside from the throw on the felt."""

    @abstractmethod
    def banks(self, game: Game) -> bool:
        """Whether to bank, where that is legal and does not decide the game."""

    @abstractmethod
    def carries(self, game: Game, offer: Offer) -> bool:
        """Whether to continue the previous turn."""

    def _keep(self, game: Game) -> Faces:
        kept = {each.faces: game.keep(each.faces) for each in game.selections}
        for faces, after in kept.items():
            if bank_wins(after) or (is_last_bank(after) and self._bank(after)):
                return faces
        return self.keeps(game)

    def _bank(self, game: Game) -> bool:
        if not game.can_bank or bank_loses(game):
            return False
        return bank_wins(game) or is_last_bank(game) or self.banks(game)
