"""What dice are worth."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import combinations, permutations
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from farkle.engine.options import Options

Faces = tuple[int, ...]

DICE = 6
"""The most dice that any rules use. A turn begins with `Rules.dice`."""
FACES = range(1, 7)
WILD = 7
"""What scoring sees in place of a wild face."""
STEP = 50
"""All points are multiples of this."""

_FLAT = {4: 1000, 5: 2000, 6: 3000}
_TIMES = {"doubling": {4: 2, 5: 4, 6: 8}, "adding": {4: 2, 5: 3, 6: 4}}
_ALIKE = {4: "four_alike", 5: "five_alike", 6: "six_alike"}
_TRIPLETS = (
    "three_ones",
    "three_twos",
    "three_threes",
    "three_fours",
    "three_fives",
    "three_sixes",
)
_SINGLES = {1: 100, 5: 50}
_ADDED = 100
"""What a die adds to a set where so many alike are worth nothing special."""


class Combination(NamedTuple):
    """Dice that score together, such as a single 5 or a straight."""

    kind: str
    faces: Faces
    points: int
    wilds: Faces = ()
    """Those of `faces` that wilds stand for."""
    places: tuple[int, ...] = ()
    """In a game with bags, where its dice lie in the roll, from 0."""

    @property
    def shown(self) -> Faces:
        """Its faces with WILD for each wild."""
        return _without(self.faces, self.wilds) + (WILD,) * len(self.wilds)


class Selection(NamedTuple):
    """Dice that may be set aside, in rising order, with their best split."""

    faces: Faces
    points: int
    split: tuple[Combination, ...]
    places: tuple[int, ...] = ()
    """In a game with bags, where its dice lie in the roll, from 0."""


class Alike(NamedTuple):
    """A set: three or more alike that `add_to_set` lets dice join, and what it has scored."""

    face: int
    size: int
    points: int


def read_bonus(word: str) -> tuple[int, int] | None:
    """A word such as "x10" or "plus100" as (times the triplet, points more), or else None."""
    digits = word.removeprefix("x" if word.startswith("x") else "plus")
    if digits == word or len(digits) > 9 or not (digits.isascii() and digits.isdigit()):
        return None
    return (int(digits), 0) if word.startswith("x") else (1, int(digits))


def _alike_points(options: Options, count: int, triplet: int) -> int:
    own: int | str = getattr(options, _ALIKE[count])
    if isinstance(own, str):
        times, plus = read_bonus(own) or (0, 0)
        return triplet * times + plus
    if own or options.of_a_kind == "none":
        return own
    return (
        _FLAT[count] if options.of_a_kind == "flat" else triplet * _TIMES[options.of_a_kind][count]
    )


def _combinations(options: Options) -> Iterator[Combination]:
    for face, points in _SINGLES.items():
        yield Combination("single", (face,), points)
    for face in FACES:
        triplet: int = getattr(options, _TRIPLETS[face - 1])
        yield Combination("triplet", (face,) * 3, triplet)
        for count, kind in _ALIKE.items():
            yield Combination(kind, (face,) * count, _alike_points(options, count, triplet))
    for a, b in permutations(FACES, 2):
        yield Combination("full_house", tuple(sorted((a, a, a, b, b))), options.full_house)
    yield Combination("low_straight", (1, 2, 3, 4, 5), options.low_straight)
    yield Combination("high_straight", (2, 3, 4, 5, 6), options.high_straight)
    yield Combination("straight", (1, 2, 3, 4, 5, 6), options.straight)
    for a, b, c in combinations(FACES, 3):
        yield Combination("three_pairs", (a, a, b, b, c, c), options.three_pairs)
    for a, b in permutations(FACES, 2):
        yield Combination("four_and_pair", tuple(sorted((a, a, a, a, b, b))), options.four_and_pair)
    for a, b in combinations(FACES, 2):
        yield Combination("two_triplets", (a, a, a, b, b, b), options.two_triplets)


def _parts(faces: Faces) -> list[Faces]:
    """Every different choice of one or more of these faces, which are in rising order."""
    found: list[Faces] = [()]
    for face in sorted(set(faces)):
        runs = [(face,) * count for count in range(1, faces.count(face) + 1)]
        found += [part + run for run in runs for part in found]
    return found[1:]


def _without(faces: Faces, some: Faces) -> Faces:
    rest = list(faces)
    for face in some:
        rest.remove(face)
    return tuple(rest)


def _counted_as(keep: Selection) -> Faces:
    """The faces of a keep, with each wild as the face that it stands for."""
    return tuple(sorted(face for part in keep.split for face in part.faces))


class Scoring:
    """A table of what every set of dice scores. Get one from `Rules.scoring`.

    Faces may include WILD. `alike` is the set that they may be added to, if there is one.
    """

    def __init__(self, options: Options) -> None:
        self.options = options
        self.dice = options.dice
        self.combinations = tuple(
            each for each in _combinations(options) if each.points and len(each.faces) <= self.dice
        )
        self._large = {each.faces: each for each in self.combinations if len(each.faces) >= 3}
        self._best = self._best_splits()
        self._special: dict[tuple[Faces, Alike | None], Selection | None] = {}
        self._selections: dict[tuple[Faces, Alike | None], tuple[Selection, ...]] = {}
        self._hash = hash(options)

    def __eq__(self, other: object) -> bool:
        # By value, because a solved turn may outlive its Scoring's place in the cache.
        return isinstance(other, Scoring) and self.options == other.options

    def __hash__(self) -> int:
        return self._hash

    def _best_splits(self) -> dict[Faces, Selection]:
        best = {
            each.faces: Selection(each.faces, each.points, (each,)) for each in self.combinations
        }
        parts = [each for each in self.combinations if len(each.faces) < self.dice]
        for size in range(2, self.dice + 1):
            smaller = [each for each in best.values() if len(each.faces) < size]
            for part in parts:
                for rest in smaller:
                    if len(rest.faces) + len(part.faces) == size:
                        faces = tuple(sorted(rest.faces + part.faces))
                        points = rest.points + part.points
                        if faces not in best or points > best[faces].points:
                            best[faces] = Selection(faces, points, (*rest.split, part))
        return best

    @cached_property
    def _with_wilds(self) -> dict[Faces, Combination]:
        """The best combination for each set of dice in which every wild has a part."""
        best: dict[Faces, Combination] = {}
        for each in sorted(self._large.values(), key=lambda each: each.points):
            for wilds in _parts(each.faces):
                wild = Combination(each.kind, each.faces, each.points, wilds)
                best[wild.shown] = wild
        return best

    def _split(self, faces: Faces, alike: Alike | None) -> Selection | None:
        """The best split of exactly these dice, in rising order, if all of them score."""
        if alike is None and WILD not in faces:
            return self._best.get(faces)
        if (faces, alike) not in self._special:
            splits = list(self._special_splits(faces, alike))
            best = max(splits, key=lambda split: sum(part.points for part in split), default=())
            points = sum(part.points for part in best)
            self._special[faces, alike] = Selection(faces, points, best) if best else None
        return self._special[faces, alike]

    def _special_splits(
        self, faces: Faces, alike: Alike | None
    ) -> Iterator[tuple[Combination, ...]]:
        """Each split that begins by adding to the set, or else with a wild's combination."""
        for part in reversed(_parts(faces)):
            first = self._added(part, alike) if alike else self._with_wilds.get(part)
            if first and part == faces:
                yield (first,)
            elif first and (rest := self._split(_without(faces, part), None)):
                yield first, *rest.split
        if alike and (apart := self._split(faces, None)):
            yield apart.split

    def _added(self, faces: Faces, alike: Alike) -> Combination | None:
        if not set(faces) <= {alike.face, WILD}:
            return None
        face, points = alike.face, alike.points
        for size in range(alike.size + 1, alike.size + len(faces) + 1):
            whole = self._large.get((face,) * size)
            rise = whole.points - points if whole else 0
            points += max(rise, _SINGLES.get(face, 0)) if rise > 0 else _ADDED
        wilds = (face,) * faces.count(WILD)
        return Combination("added", (face,) * len(faces), points - alike.points, wilds)

    def selections(self, throw: Faces, alike: Alike | None = None) -> tuple[Selection, ...]:
        """Every set of dice that may be kept from a throw, most points first. Empty if a farkle."""
        throw = tuple(sorted(throw))
        found = self._selections.get((throw, alike))
        if found is None:
            inside = [each for part in _parts(throw) if (each := self._split(part, alike))]
            if not inside and len(throw) == self.dice and self.options.no_score:
                nothing = Combination("no_score", throw, self.options.no_score)
                inside = [Selection(throw, nothing.points, (nothing,))]
            inside.sort(key=lambda each: (-each.points, -len(each.faces), each.faces))
            if inside and self.options.must_keep_all:
                inside = [max(inside, key=lambda each: len(each.faces))]
            found = self._selections[throw, alike] = tuple(inside)
        return found

    def selection(self, faces: Faces, alike: Alike | None = None) -> Selection | None:
        """The best split of exactly these dice, or None where one of them does not score."""
        faces = tuple(sorted(faces))
        if len(faces) == self.dice:
            return next((each for each in self.selections(faces) if each.faces == faces), None)
        return self._split(faces, alike)

    def set_of(self, face: int, size: int) -> Alike:
        """So many alike as a set: kept together, or built up where together they do not score."""
        if together := self._best.get((face,) * size):
            return Alike(face, size, together.points)
        smaller = self.set_of(face, size - 1) if size > 3 else None
        added = smaller and self._added((face,), smaller)
        return Alike(face, size, smaller.points + added.points if smaller and added else 0)

    def alike_after(self, keep: Selection, alike: Alike | None) -> Alike | None:
        """The set that dice may be added to after a keep that leaves some dice to throw."""
        if not self.options.add_to_set:
            return None
        first = keep.split[0]
        if alike and first.kind == "added":
            return Alike(alike.face, alike.size + len(first.faces), alike.points + first.points)
        faces = _counted_as(keep)
        face = max(faces, key=faces.count)
        return self.set_of(face, faces.count(face)) if faces.count(face) >= 3 else alike

    def needs_confirming(self, keep: Selection) -> bool:
        """Whether `must_confirm` calls for another throw: the keep holds a combination."""
        if not self.options.must_confirm:
            return False
        is_nothing = keep.split[0].kind == "no_score"
        return is_nothing or any(part in self._large for part in _parts(_counted_as(keep)))

    def wins_at_once(self, throw: Faces) -> bool:
        """Whether `instant_win` makes this throw win the game."""
        rule = self.options.instant_win
        if rule == "none" or len(throw) != self.dice:
            return False
        faces = set(throw) - {WILD}
        return len(faces) <= 1 if rule == "any" else faces <= {1}

    def spoilers(self, faces: Faces, alike: Alike | None = None) -> Faces:
        """The dice to put back so that the rest of these score."""
        keeps = (each.faces for each in self.selections(faces, alike))
        return tuple(sorted(_without(faces, max(keeps, key=len, default=()))))


@lru_cache(maxsize=16)
def scoring_for(options: Options) -> Scoring:
    """The Scoring for these options, cached so that rule sets which score alike share one."""
    return Scoring(options)
