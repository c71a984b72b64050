"""What a seat can decide to do."""

from __future__ import annotations

from dataclasses import dataclass, replace

from farkle.engine.events import Keep
from farkle.engine.game import Game, check_game
from farkle.engine.hand import first_places
from farkle.engine.rules import sorted_faces, sorted_places
from farkle.engine.scoring import Faces, Selection


@dataclass(frozen=True)
class Choice:
    """One decision: what to keep from the throw, and then whether to bank or throw again.

    With no throw on the felt `keep` is empty, and `carry` continues the previous turn.
    `keep` is put in rising order, so `Choice((5, 1)) == Choice((1, 5))`.
    """

    keep: Faces = ()
    bank: bool = False
    carry: bool = False
    places: tuple[int, ...] = ()
    """In a game with bags, where the kept dice lie in the roll, from 0."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "keep", () if self.keep is None else sorted_faces(self.keep))
        object.__setattr__(self, "bank", bool(self.bank))
        object.__setattr__(self, "carry", bool(self.carry))
        if self.places != ():
            object.__setattr__(self, "places", sorted_places(self.places))

    def __repr__(self) -> str:
        places = f", places={self.places}" if self.places else ""
        return f"Choice(keep={self.keep}, bank={self.bank}, carry={self.carry}{places})"

    @classmethod
    def of(cls, keep: Selection, *, bank: bool = False) -> Choice:
        """The choice that sets aside one of `Game.selections`."""
        return cls(keep.faces, bank, places=keep.places)

    def as_listed(self, game: Game) -> Choice:
        """This choice as `choices` lists it: of equal dice that show the same face, the first."""
        if not (game.dice and (game.bags or self.places)):
            return self
        kept = game.keep(self.keep, self.places).events[-1]
        assert isinstance(kept, Keep)
        places = first_places(game.in_hand, game.dice, kept.places)
        return replace(self, keep=kept.faces, places=places)

    def held(self, game: Game) -> Game:
        """The game with this choice's points in hand, before they are banked or risked."""
        check_game(game)
        if self.carry:
            game = game.carry()
        return game.keep(self.keep, self.places) if self.keep or self.places or game.dice else game

    def apply(self, game: Game) -> Game:
        """The game after this choice, up to but not including the next throw."""
        return self.held(game).bank() if self.bank else self.held(game)


def choices(game: Game) -> list[Choice]:
    """Every legal choice of the seat that is up."""
    check_game(game)
    if game.over:
        return []
    found = [Choice(carry=True)] if game.offer else []
    for choice in list(map(Choice.of, game.selections)) or [Choice()]:
        found.append(choice)
        if choice.held(game).can_bank:
            found.append(Choice(choice.keep, bank=True, places=choice.places))
    return found
