"""How special dice look: each has a material and a shape of pip, which looks.css draws."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from farkle.engine.dice import CATALOGUE, FAIR, Bag, Die, die_text
from farkle.engine.game import Game
from farkle.ui.text import say

DieNames = Mapping[Die, str]
"""The names that the player has given to dice of their own."""

_STYLES = [name for name, die in CATALOGUE.items() if die != FAIR]


class Look(NamedTuple):
    """A die as it is drawn. Its material and shape are ids of the catalogue, or None if plain."""

    die: Die = FAIR
    material: str | None = None
    shape: str | None = None
    is_home_made: bool = False

    def marks(self, face: int | None = None) -> dict[str, object]:
        """The attributes of an element that shows this face of it."""
        if self.shape is None:
            return {}
        return {
            "data_material": self.material,
            "data_shape": self.shape,
            "data_home_made": self.is_home_made,
            "data_wild_face": self.die.wild,
            "data_wild": face is not None and face == self.die.wild,
        }


Looks = tuple[Look, ...]
"""A look for each of some dice. Empty in a game without special dice."""


def look_at(looks: Looks, place: int) -> Look:
    """The look of the die at a place."""
    return looks[place] if looks else Look()


@lru_cache(maxsize=32)
def bag_looks(bag: Bag) -> Looks:
    """A look for each die. A home-made one takes its own from its weights.

    If another die here has that shape it takes the next, so colour is never all that differs.
    """
    found = {CATALOGUE[name]: Look(CATALOGUE[name], name, name) for name in _STYLES}
    found = {die: look for die, look in found.items() if die in bag} | {FAIR: Look()}
    for die in sorted(set(bag) - found.keys(), key=die_text):
        material, first = divmod(crc32(die_text(die).encode()) % len(_STYLES) ** 2, len(_STYLES))
        taken = {look.shape for look in found.values()}
        free = (shape for shape in _STYLES[first:] + _STYLES if shape not in taken)
        found[die] = Look(die, _STYLES[material], next(free), is_home_made=True)
    return tuple(found[die] for die in bag)


def looks_in(game: Game, dice: Bag | None = None, seat: int | None = None) -> Looks:
    """The looks of some of a seat's dice: by default those in hand, of the seat that is up."""
    if not game.bags:
        return ()
    bag = game.bags[game.seat if seat is None else seat]
    looks = dict(zip(bag, bag_looks(bag), strict=True))
    return tuple(looks[die] for die in (game.in_hand if dice is None else dice))


def die_name(die: Die, own: DieNames) -> str:
    """What a die is called. Somebody else's home-made die goes by its weights."""
    text = die_text(die)
    if text in CATALOGUE:
        return say(f"bags.name.{text}")
    return own.get(die) or say("bags.unnamed", weights=text.replace("w", "*"))
