"""Choosing dice with few taps. A selection is a set of places in the roll, from 0."""

from collections import Counter
from typing import NamedTuple

from farkle.engine.game import Game
from farkle.engine.scoring import Faces, Selection

Places = frozenset[int]


class Picks(NamedTuple):
    """The selected dice, and those of them that the player has tapped.

    The others were picked for the player: with a tapped die, as the only keep, by Take all or by
    a hint.
    """

    selected: Places = frozenset()
    tapped: Places = frozenset()

    def after_tap(self, game: Game, place: int, *, quick: bool = True) -> "Picks":
        """The picks after a tap on a die. Its first tap always keeps it, and the next puts it back.

        With `quick`, a die brings the best combination that it belongs to, and goes back with as
        few others as leave the rest scoring.
        """
        if place in self.tapped:
            rest = self.selected - {place}
            rest = _best_part(game, rest) if quick else rest
            return Picks(rest, self.tapped & rest)
        tapped = self.tapped | {place}
        if place in self.selected or not quick:
            return Picks(self.selected | {place}, tapped)
        selected = _with_combination(game, self.selected, place)
        if _best_part(game, selected) != selected:  # Such as dice that would pass an exact target.
            faces = nearest_keep(game, tuple(game.dice[each] for each in tapped)).faces
            fitting = _places(game, faces, _first(game, tapped))
            selected = fitting if tapped <= fitting else selected
        return Picks(selected, tapped)


def only_keep(game: Game) -> Places:
    """The dice of the only legal keep, or none if there is a choice."""
    faces = game.selections[0].faces if len(game.selections) == 1 else ()
    return _places(game, faces, list(range(len(game.dice))))


def scoring_places(game: Game) -> Places:
    """The dice that are part of some legal keep."""
    faces = {face for each in game.selections for face in each.faces}
    return frozenset(place for place, face in enumerate(game.dice) if face in faces)


def lacking(faces: Faces, wanted: Faces) -> Faces:
    """The dice of `wanted` that are not among `faces`."""
    return tuple(sorted((Counter(wanted) - Counter(faces)).elements()))


def nearest_keep(game: Game, faces: Faces) -> Selection:
    """The legal keep that has the most of these dice, and then needs the fewest others."""
    return min(game.selections, key=lambda each: (len(lacking(each.faces, faces)), len(each.faces)))


def _with_combination(game: Game, selected: Places, place: int) -> Places:
    """These dice, another, and the best combination that it belongs to."""
    parts = [
        part for each in game.selections for part in each.split if game.dice[place] in part.faces
    ]
    best = max(parts, key=lambda part: (part.points, len(part.faces)), default=None)
    selected |= {place}
    return selected | _places(game, best.faces if best else (), _first(game, selected))


def _first(game: Game, places: Places) -> list[int]:
    """Every place in the roll, with these before the others."""
    return sorted(range(len(game.dice)), key=lambda place: place not in places)


def _best_part(game: Game, places: Places) -> Places:
    """The largest legal keep among some dice."""
    faces = tuple(game.dice[place] for place in places)
    inside = (each.faces for each in game.selections if not lacking(faces, each.faces))
    return _places(game, max(inside, key=len, default=()), sorted(places))


def _places(game: Game, faces: Faces, order: list[int]) -> Places:
    """Where these faces lie. Of equal dice, those earliest in `order` are taken."""
    left, found = list(faces), set()
    for place in order:
        if game.dice[place] in left:
            left.remove(game.dice[place])
            found.add(place)
    return frozenset(found)
