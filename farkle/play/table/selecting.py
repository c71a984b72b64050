"""Choosing dice with few taps. A selection is a set of places in the roll, from 0.

Faces here are those of `Game.shown`, with WILD for a wild.
"""

from collections.abc import Iterable
from typing import NamedTuple

from farkle.engine.game import Game
from farkle.engine.scoring import FACES, WILD, Faces, Selection
from farkle.strategy.choice import Choice

Places = frozenset[int]

_PROMISE = {1: 4, 5: 3, WILD: 3}
"""Roughly how welcome each face is on a die that is rolled again."""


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
            fitting = _places(game, nearest_keep(game, faces_at(game, tapped)).faces, tapped)
            selected = fitting if tapped <= fitting else selected
        return Picks(selected, tapped)


def keeps(game: Game) -> tuple[Selection, ...]:
    """The legal keeps by their faces alone, whichever dice show them. Most points first."""
    found, room = game.rules.scoring.selections(game.shown, game.alike), game.room
    return found if room is None else tuple(each for each in found if each.points <= room)


def faces_at(game: Game, places: Iterable[int]) -> Faces:
    """What the dice at these places show, in rising order."""
    return tuple(sorted(map(game.shown.__getitem__, places)))


def places_of(faces: Faces, dice: Faces) -> Places:
    """The indexes of these faces in a throw. Of equal dice, the first are taken."""
    return frozenset(
        place for place, face in enumerate(dice) if dice[:place].count(face) < faces.count(face)
    )


def places_kept(game: Game, choice: Choice) -> Places:
    """Where the dice that a choice keeps lie."""
    return frozenset(choice.places) or places_of(choice.keep, game.dice)


def is_selected(game: Game, choice: Choice, selected: Places) -> bool:
    """Whether these are the dice that a choice keeps. Of fair dice, any of the same faces are."""
    if choice.places:
        return selected == frozenset(choice.places)
    return faces_at(game, selected) == choice.keep


def only_keep(game: Game) -> Places:
    """The dice of the only legal keep, or none if there is a choice of faces."""
    return best_keep(game) if len(keeps(game)) == 1 else frozenset()


def best_keep(game: Game) -> Places:
    """The dice that score most, if any have been rolled."""
    return _places(game, next((each.faces for each in keeps(game)), ()))


def scoring_places(game: Game) -> Places:
    """The dice that are part of some legal keep."""
    faces = {face for each in keeps(game) for face in each.faces}
    return frozenset(place for place, face in enumerate(game.shown) if face in faces)


def spoiling(game: Game, places: Places) -> Places:
    """Those of some dice that are not in the legal keep nearest to them."""
    faces = faces_at(game, places)
    spoilers, order = lacking(nearest_keep(game, faces).faces, faces), sorted(places)
    return frozenset(order[at] for at in places_of(spoilers, tuple(game.shown[p] for p in order)))


def lacking(faces: Faces, wanted: Faces) -> Faces:
    """The dice of `wanted` that are not among `faces`."""
    # Every tap does this many times, and Counter is several times slower.
    left = sorted(wanted)
    for face in faces:
        if face in left:
            left.remove(face)
    return tuple(left)


def nearest_keep(game: Game, faces: Faces) -> Selection:
    """The legal keep that has the most of these dice, and then needs the fewest others."""
    return min(keeps(game), key=lambda each: (len(lacking(each.faces, faces)), len(each.faces)))


def best_combination(game: Game, face: int) -> Faces:
    """The faces of the best combination that a face belongs to in the roll, if it has one."""
    parts = [part for each in keeps(game) for part in each.split if face in part.shown]
    best = max(parts, key=lambda part: (part.points, len(part.faces)), default=None)
    return best.shown if best else ()


def _with_combination(game: Game, selected: Places, place: int) -> Places:
    """These dice, another, and the best combination that it belongs to."""
    selected |= {place}
    return selected | _places(game, best_combination(game, game.shown[place]), selected)


def _best_part(game: Game, places: Places) -> Places:
    """The largest legal keep among some dice."""
    faces = faces_at(game, places)
    inside = (each.faces for each in keeps(game) if not lacking(faces, each.faces))
    return _places(game, max(inside, key=len, default=()), places)


def _places(game: Game, faces: Faces, first: Places = frozenset()) -> Places:
    """Where these faces lie.

    Of equal faces, those among `first` are taken, and then the dice least worth rolling again.
    """
    shown, left, found = game.shown, list(faces), set()
    for place in sorted(range(len(shown)), key=lambda at: (at not in first, _promise(game, at))):
        if shown[place] in left:
            left.remove(shown[place])
            found.add(place)
    return frozenset(found)


def _promise(game: Game, place: int) -> float:
    if not game.bags:
        return 0
    die = game.in_hand[place]
    return sum(die.chance(face) * _PROMISE.get(die.shows(face), 0) for face in FACES)
