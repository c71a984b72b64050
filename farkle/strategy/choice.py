"""What a seat can decide to do."""

from dataclasses import dataclass

from farkle.engine.game import Game, check_game
from farkle.engine.rules import sorted_faces
from farkle.engine.scoring import Faces


@dataclass(frozen=True)
class Choice:
    """One decision: what to keep from the throw, and then whether to bank or throw again.

    With no throw on the felt `keep` is empty, and `carry` continues the previous turn.
    `keep` is put in rising order, so `Choice((5, 1)) == Choice((1, 5))`.
    """

    keep: Faces = ()
    bank: bool = False
    carry: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "keep", () if self.keep is None else sorted_faces(self.keep))
        object.__setattr__(self, "bank", bool(self.bank))
        object.__setattr__(self, "carry", bool(self.carry))

    def held(self, game: Game) -> Game:
        """The game with this choice's points in hand, before they are banked or risked."""
        check_game(game)
        if self.carry:
            game = game.carry()
        return game.keep(self.keep) if self.keep or game.dice else game

    def apply(self, game: Game) -> Game:
        """The game after this choice, up to but not including the next throw."""
        return self.held(game).bank() if self.bank else self.held(game)


def choices(game: Game) -> list[Choice]:
    """Every legal choice of the seat that is up."""
    check_game(game)
    if game.over:
        return []
    found = [Choice(carry=True)] if game.offer else []
    for keep in [each.faces for each in game.selections] or [()]:
        found.append(Choice(keep))
        if (game.keep(keep) if keep else game).can_bank:
            found.append(Choice(keep, bank=True))
    return found
