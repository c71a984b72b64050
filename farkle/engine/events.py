"""The events of a game. A game is its rules and a list of these."""

from dataclasses import dataclass

from farkle.engine.rules import sorted_faces, sorted_places
from farkle.engine.scoring import Faces


@dataclass(frozen=True)
class Roll:
    """A throw, with its faces in the order in which they lie."""

    faces: Faces


@dataclass(frozen=True)
class Keep:
    """Dice set aside from the throw. The faces are put in rising order."""

    faces: Faces
    places: tuple[int, ...] = ()
    """In a game with bags, where the dice lie in the roll, from 0."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "faces", sorted_faces(self.faces))
        if self.places != ():
            object.__setattr__(self, "places", sorted_places(self.places))

    def __repr__(self) -> str:
        places = f", places={self.places}" if self.places else ""
        return f"Keep(faces={self.faces}{places})"


@dataclass(frozen=True)
class Bank:
    """A bank: the turn's points are added to the seat's total."""


@dataclass(frozen=True)
class Carry:
    """A carry-over: the seat continues the previous seat's turn."""


@dataclass(frozen=True)
class Tally:
    """A turn known only by how it ended: the points banked, or 0 for a farkle."""

    points: int


@dataclass(frozen=True)
class Skip:
    """A turn that is not played. It scores nothing, and is not a farkle."""


@dataclass(frozen=True)
class Order:
    """The seats that play from now on, in their order of play. Any other sits out."""

    seats: tuple[int, ...]
    forfeits: bool = False
    """Whether a seat that leaves after its last turn loses its claim, as in a format 1 record."""


Event = Roll | Keep | Bank | Carry | Tally | Skip | Order
