"""Dice, fair and special: what they are, how they are written, and how they are thrown."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from farkle.engine.errors import FarkleError, check_type, shown
from farkle.engine.plain import plain
from farkle.engine.scoring import DICE, FACES, WILD, Faces

MOST_WEIGHT = 99


class _Die(NamedTuple):
    weights: tuple[int, ...]
    wild: int | None


class Die(_Die):
    """A die: a weight from 0 to 99 for each face from 1 to 6, and the face that is wild, if any."""

    __slots__ = ()

    def __new__(cls, weights: Iterable[int], wild: int | None = None) -> Die:
        """Raises FarkleError that names what is wrong."""
        check_type(weights, Iterable, "six weights, such as (3, 1, 1, 1, 1, 1)")
        weights = tuple(weights)
        if len(weights) != len(FACES):
            raise FarkleError("weight_count", count=len(weights))
        for weight in weights:
            if type(weight) is not int or not 0 <= weight <= MOST_WEIGHT:
                raise FarkleError("bad_weight", value=shown(weight), most=MOST_WEIGHT)
        if not any(weights):
            raise FarkleError("no_weight")
        if wild is not None and (type(wild) is not int or wild not in FACES):
            raise FarkleError("bad_face", value=shown(wild))
        return super().__new__(cls, weights, wild)

    def chance(self, face: int) -> float:
        """The chance, from 0 to 1, that it lands on this face."""
        return self.weights[face - 1] / sum(self.weights)

    def shows(self, face: int) -> int:
        """What this face counts as in scoring: itself, or WILD."""
        return WILD if face == self.wild else face


Bag = tuple[Die, ...]
"""A player's dice, in a fixed order."""

FAIR = Die((1, 1, 1, 1, 1, 1))

# Records and links name these dice, so one that has been released may never change.
CATALOGUE: dict[str, Die] = {
    "fair": FAIR,
    "sun": Die((3, 1, 1, 1, 1, 1)),
    "star": Die((1, 1, 1, 1, 6, 1)),
    "honey": Die((5, 2, 2, 2, 5, 2)),
    "moon": Die((4, 1, 3, 1, 4, 1)),
    "pebble": Die((7, 3, 5, 1, 1, 1)),
    "feather": Die((2, 0, 1, 1, 1, 1)),
    "hourglass": Die((4, 1, 1, 1, 1, 4)),
    "summit": Die((1, 0, 0, 2, 4, 4)),
    "comet": Die((1, 1, 1, 1, 1, 1), wild=1),
    "jester": Die((1, 2, 3, 3, 2, 3), wild=2),
    # These are good only in company.
    "anvil": Die((2, 1, 1, 1, 2, 12)),
    "clover": Die((4, 0, 1, 11, 2, 1)),
    "ivy": Die((5, 0, 12, 1, 3, 0)),
    "twin": Die((4, 0, 0, 7, 2, 7)),
    "bridge": Die((4, 2, 4, 4, 5, 0)),
}
"""The dice that have names, by id."""

_IDS = {die: name for name, die in CATALOGUE.items()}


# As text


def read_die(text: str) -> Die:
    """The die that an id names, or six weights such as `1w:1:1:1:1:1`. Raises FarkleError."""
    check_type(text, str, "a die as a string")
    word = plain(text).strip().lower()
    if word in CATALOGUE:
        return CATALOGUE[word]
    if ":" not in word:
        raise FarkleError("unknown_die", value=shown(text.strip()), allowed=", ".join(CATALOGUE))
    weights, wilds = [], []
    for face, part in enumerate(word.split(":"), 1):
        found = re.fullmatch(r"\s*([0-9]{1,9})\s*(w?)\s*", part)
        if found is None:
            raise FarkleError("bad_weight", value=shown(part.strip()), most=MOST_WEIGHT)
        weights.append(int(found[1]))
        wilds += [face] if found[2] else []
    if len(wilds) > 1:
        raise FarkleError("many_wilds", count=len(wilds))
    return Die(weights, *wilds)


def die_text(die: Die) -> str:
    """The inverse of `read_die`. A die of the catalogue is written as its id."""
    weights = (f"{die.weights[face - 1]}{'w' * (face == die.wild)}" for face in FACES)
    return _IDS.get(die) or ":".join(weights)


def read_bag(text: str) -> Bag:
    """The dice between commas. Whether the rules need so many is for `Game.new` to say."""
    check_type(text, str, "a bag as a string")
    pieces = plain(text).split(",") if text.strip() else []
    if not 1 <= len(pieces) <= DICE:
        raise FarkleError("bag_size", needed=DICE, count=len(pieces))
    return tuple(map(read_die, pieces))


def bag_text(bag: Iterable[Die]) -> str:
    """The inverse of `read_bag`."""
    return ",".join(map(die_text, bag))


# Throwing


def draw(dice: Sequence[Die], random_bytes: Callable[[int], bytes]) -> Faces:
    """A face for each die, by its weights. `random_bytes(n)` must give n random bytes.

    The daily dice and the proofs of online games depend on exactly how the bytes are used.
    """
    faces: list[int] = []

    def each_byte() -> Iterator[int]:
        while data := random_bytes(len(dice) - len(faces)):
            yield from data

    stream = each_byte()
    while len(faces) < len(dice):
        weights = dice[len(faces)].weights
        total, number, span = sum(weights), next(stream), 256
        if total > span:
            number, span = number * 256 + next(stream), 256 * 256
        # The highest numbers would favour the low faces, so they are drawn again.
        if number < span - span % total:
            faces.append(_face_at(number % total, weights))
    return tuple(faces)


def _face_at(number: int, weights: tuple[int, ...]) -> int:
    face = 0
    while number >= 0:
        number -= weights[face]
        face += 1
    return face
