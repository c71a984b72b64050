"""The hand: everything about a turn, apart from its points, that decides the next throw."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations, product
from math import prod
from typing import NamedTuple

from farkle.engine.dice import FAIR, Bag, Die
from farkle.engine.scoring import FACES, Alike, Faces, Scoring, Selection


class Fall(NamedTuple):
    """One outcome of a throw, whichever die shows what."""

    faces: Faces
    """In rising order, with WILD for a wild."""
    ways: int
    """Out of `Hand.ways`."""
    chance: float
    keeps: tuple[Selection, ...]
    """What may be kept, most points first. Empty for a farkle."""


class Hand(NamedTuple):
    """The dice to throw next, and what the turn's keeps mean for that throw.

    Get one from `Game.hand`, `Hand.fresh` or `Hand.fair`. Its dice are sorted, so that hands which
    play alike are equal.
    """

    scoring: Scoring
    bag: Bag
    """What hot dice bring back."""
    dice: Bag
    alike: Alike | None = None
    """The set that dice may be added to, under `add_to_set`."""
    unconfirmed: bool = False
    """Whether the last keep must be confirmed by this throw before a bank."""

    @classmethod
    def fresh(cls, scoring: Scoring, bag: Iterable[Die] = ()) -> Hand:
        """The hand that begins a turn with this bag, by default of fair dice."""
        dice = in_order(bag) or (FAIR,) * scoring.dice
        return cls(scoring, dice, dice)

    @classmethod
    def fair(cls, scoring: Scoring, dice: int) -> Hand:
        """So many fair dice, out of a bag of fair dice."""
        return cls(scoring, (FAIR,) * scoring.dice, (FAIR,) * dice)

    @property
    def is_full(self) -> bool:
        """Whether it has all the dice: the turn has just begun, or has hot dice."""
        return len(self.dice) == len(self.bag)

    @property
    def ways(self) -> int:
        """The number of equally likely ways for the dice to fall."""
        return prod(sum(die.weights) for die in self.dice)

    def outcomes(self) -> Iterator[Fall]:
        """Every outcome of the throw, with its chance and the keeps that it allows."""
        every, selections = self.ways, self.scoring.selections
        for faces, ways in falls(self.dice).items():
            yield Fall(faces, ways, ways / every, selections(faces, self.alike))

    def after(self, keep: Selection, left: Bag) -> Hand:
        """The hand once `keep` is set aside. `left` is the rest of `dice`, in their order."""
        scoring = self.scoring
        alike = scoring.alike_after(keep, self.alike) if left else None
        return Hand(scoring, self.bag, left or self.bag, alike, scoring.needs_confirming(keep))

    def farkle_chance(self, room: int | None = None) -> float:
        """The chance, from 0 to 1, of a farkle. `room` is the most that a keep may score."""
        return self.farkle_ways(room) / self.ways

    def farkle_ways(self, room: int | None = None) -> int:
        """How many of `ways` are farkles."""
        return sum(
            ways
            for least, ways in _ways_by_least(self).items()
            if least == 0 or (room is not None and least > room)
        )


def in_order(dice: Iterable[Die]) -> Bag:
    """The dice as a hand holds them."""
    return tuple(sorted(dice, key=lambda die: (die.weights, die.wild or 0)))


@lru_cache(maxsize=256)
def falls(dice: Bag) -> dict[Faces, int]:
    """The ways to throw each set of faces, which are in rising order with WILD for a wild."""
    if not dice:
        return {(): 1}
    last, found = dice[-1], dict[Faces, int]()
    sides = [(last.shows(face), last.weights[face - 1]) for face in FACES if last.chance(face)]
    for faces, ways in falls(dice[:-1]).items():
        for face, weight in sides:
            more = tuple(sorted((*faces, face)))
            found[more] = found.get(more, 0) + ways * weight
    return found


@lru_cache(maxsize=256)
def _ways_by_least(hand: Hand) -> dict[int, int]:
    """The ways to throw a hand, by the points of the smallest keep (0 for a farkle)."""
    found: dict[int, int] = {}
    for fall in hand.outcomes():
        if not hand.scoring.wins_at_once(fall.faces):
            least = fall.keeps[-1].points if fall.keeps else 0
            found[least] = found.get(least, 0) + fall.ways
    return found


def shown_by(dice: Bag, roll: Faces) -> Faces:
    """A roll as scoring sees it, with WILD for each wild."""
    return tuple(map(Die.shows, dice, roll))


@lru_cache(maxsize=64)
def placed_keeps(
    scoring: Scoring, dice: Bag, roll: Faces, alike: Alike | None
) -> tuple[Selection, ...]:
    """Every keep from a roll of special dice, with its places, most points first.

    Of equal dice that show the same face, only the first are listed.
    """
    shown, found = shown_by(dice, roll), {}
    for keep in scoring.selections(shown, alike):
        ways = (
            combinations([at for at, each in enumerate(shown) if each == face], count)
            for face in set(keep.faces)
            for count in [keep.faces.count(face)]
        )
        for parts in product(*ways):
            places = first_places(dice, roll, [at for part in parts for at in part])
            if places not in found:
                found[places] = placed(keep, dice, roll, places)
    return tuple(found.values())


def first_places(dice: Bag, roll: Faces, places: Iterable[int]) -> tuple[int, ...]:
    """The earliest places that hold the same dice, showing the same faces, as these."""
    lying: list[tuple[Die, int] | None] = list(zip(dice, roll, strict=True))
    found = []
    for place in places:
        found.append(lying.index((dice[place], roll[place])))
        lying[found[-1]] = None
    return tuple(sorted(found))


def placed(keep: Selection, dice: Bag, roll: Faces, places: tuple[int, ...]) -> Selection:
    """A keep as it lies at these places of a roll, with each wild as the number of its face."""
    free, split = list(places), []
    for part in keep.split:
        own = []
        for face in part.shown:
            own.append(next(at for at in free if dice[at].shows(roll[at]) == face))
            free.remove(own[-1])
        split.append(part._replace(places=tuple(sorted(own))))
    return Selection(tuple(sorted(roll[at] for at in places)), keep.points, tuple(split), places)
