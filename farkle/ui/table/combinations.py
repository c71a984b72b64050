"""How a combination is called out: counted up die by die, with more ado the rarer it is."""

from typing import NamedTuple

from farkle.engine.scoring import Combination, Faces
from farkle.play.table.selecting import places_of

RAREST = 3
_STEP = 50


class Count(NamedTuple):
    """A combination as it is counted up."""

    places: tuple[int, ...]
    """Where its dice lie, in the order that they are counted."""
    points: int
    rarity: int
    is_added: bool = False
    """Whether its dice join a set, so that its points are on top of what that has scored."""

    @property
    def sound(self) -> str:
        """Its tune in static/js/page/sound.js."""
        return f"combination_{self.rarity}"

    @property
    def on_the_way(self) -> list[int]:
        """The running figure at each die but the last."""
        dice = len(self.places)
        return [self.points * n // dice // _STEP * _STEP for n in range(1, dice)]


def rarity(faces: Faces, dice: int) -> int:
    """How rare a combination is in a game of so many dice, from 0 to RAREST.

    With six, 0 is three alike, 1 four alike or a straight, 2 five alike, and 3 six alike.
    """
    kinds = len(set(faces))
    if kinds == 1:
        return RAREST if len(faces) == dice else len(faces) - 3
    return 2 if kinds == 2 and len(faces) == 6 else 1


def count_of(part: Combination, thrown: Faces, selected: frozenset[int], dice: int) -> Count:
    """The count of a combination that is among the `selected` places of a throw."""
    if part.places:
        own = sorted(part.places, key=lambda place: (thrown[place], place))
    else:
        places = sorted(selected, key=lambda place: (thrown[place], place))
        found = places_of(part.faces, tuple(thrown[place] for place in places))
        own = [places[index] for index in sorted(found)]
    if part.kind == "added":
        return Count(tuple(own), part.points, 0, is_added=True)
    return Count(tuple(own), part.points, rarity(part.faces, dice))
