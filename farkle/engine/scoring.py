"""What dice are worth."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, permutations
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from farkle.engine.options import Options

Faces = tuple[int, ...]

DICE = 6
"""The most dice that any rules use. A turn begins with `Rules.dice`."""
FACES = range(1, 7)
STEP = 50
"""All points are multiples of this."""

_FLAT = {4: 1000, 5: 2000, 6: 3000}
_TIMES = {"doubling": {4: 2, 5: 4, 6: 8}, "adding": {4: 2, 5: 3, 6: 4}}
_ALIKE = {4: "four_alike", 5: "five_alike", 6: "six_alike"}
# Dice packed four bits a face: subtracting a selection clears a guard bit unless it is there.
_GUARDS = 0x888888


class Combination(NamedTuple):
    """Dice that score together, such as a single 5 or a straight."""

    kind: str
    faces: Faces
    points: int


class Selection(NamedTuple):
    """Dice that may be set aside, in rising order, with their best split."""

    faces: Faces
    points: int
    split: tuple[Combination, ...]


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
    yield Combination("single", (1,), 100)
    yield Combination("single", (5,), 50)
    for face in FACES:
        triplet = options.three_ones if face == 1 else 100 * face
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


def _pack(faces: Faces) -> int:
    return sum(1 << 4 * (face - 1) for face in faces)


class Scoring:
    """A table of what every set of dice scores. Get one from `Rules.scoring`."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self.dice = options.dice
        self.combinations = tuple(
            each for each in _combinations(options) if each.points and len(each.faces) <= self.dice
        )
        large = [each.faces for each in self.combinations if len(each.faces) >= 3]
        self._to_confirm = [_pack(faces) for faces in large] if options.must_confirm else []
        self._best = self._best_splits()
        self._packed = [(_pack(faces), each) for faces, each in self._best.items()]
        self._selections: dict[Faces, tuple[Selection, ...]] = {}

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

    def selections(self, throw: Faces) -> tuple[Selection, ...]:
        """Every set of dice that may be kept from a throw, most points first. Empty if a farkle."""
        throw = tuple(sorted(throw))
        found = self._selections.get(throw)
        if found is None:
            guarded = _pack(throw) | _GUARDS
            inside = [each for key, each in self._packed if (guarded - key) & _GUARDS == _GUARDS]
            if not inside and len(throw) == self.dice and self.options.no_score:
                nothing = Combination("no_score", throw, self.options.no_score)
                inside = [Selection(throw, nothing.points, (nothing,))]
            inside.sort(key=lambda each: (-each.points, -len(each.faces), each.faces))
            if inside and self.options.must_keep_all:
                inside = [max(inside, key=lambda each: len(each.faces))]
            found = self._selections[throw] = tuple(inside)
        return found

    def selection(self, faces: Faces) -> Selection | None:
        """The best split of exactly these dice, or None where one of them does not score."""
        faces = tuple(sorted(faces))
        if len(faces) == self.dice:
            return next((each for each in self.selections(faces) if each.faces == faces), None)
        return self._best.get(faces)

    def needs_confirming(self, kept: Faces) -> bool:
        """Whether `must_confirm` calls for another throw after these scoring dice are kept."""
        if not self._to_confirm:
            return False
        guarded = _pack(kept) | _GUARDS
        holds_one = any((guarded - key) & _GUARDS == _GUARDS for key in self._to_confirm)
        # Any face but a 1 or a 5 scores only in a combination, if only in `no_score`.
        return holds_one or not set(kept) <= {1, 5}

    def wins_at_once(self, throw: Faces) -> bool:
        """Whether `instant_win` makes this throw win the game."""
        rule = self.options.instant_win
        if rule == "none" or len(throw) != self.dice or len(set(throw)) > 1:
            return False
        return rule == "any" or throw[0] == 1

    def spoilers(self, faces: Faces) -> Faces:
        """The dice to put back so that the rest of these score."""
        rest = list(faces)
        keeps = self.selections(faces)
        for face in max(keeps, key=lambda each: len(each.faces)).faces if keeps else ():
            rest.remove(face)
        return tuple(sorted(rest))


@lru_cache(maxsize=16)
def scoring_for(options: Options) -> Scoring:
    """The Scoring for these options, cached so that rule sets which score alike share one."""
    return Scoring(options)
