"""What a Tour's seed decides: each host's rule and bag, and the dice on offer.

Stored runs and shared weeks hold only the seed, so what a released seed gives may never change.
`bench.tour` checks the balance.
"""

from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple, TypeVar

from farkle.engine.dice import CATALOGUE, FAIR, Bag, Die
from farkle.engine.options import Value
from farkle.engine.rules import Rules
from farkle.engine.scoring import DICE

T = TypeVar("T")

HARDEST = 5
"""The level of the hardest Tour. The first has level 1."""
PRIZES = tuple(die for die in CATALOGUE.values() if die != FAIR)
"""The dice that can be won."""
_OFFERED = 3


class _HouseRule(NamedTuple):
    option: str
    value: Value
    dice: str
    """The host's special dice. A harder Tour takes more of them, from the left."""


_TABLES = {
    "tortoise": (
        _HouseRule("no_score", 500, "pebble pebble feather"),
        _HouseRule("three_pairs", 1000, "pebble twin twin"),
        _HouseRule("three_twos", 1000, "pebble pebble pebble"),
    ),
    "easy": (
        _HouseRule("must_keep_all", True, "honey honey sun"),
        _HouseRule("three_fives", 1000, "star honey star"),
        _HouseRule("full_house", 1000, "twin twin hourglass"),
    ),
    "hare": (
        _HouseRule("must_roll_hot_dice", True, "feather feather honey"),
        _HouseRule("min_bank", 500, "feather sun feather"),
        _HouseRule("must_confirm", True, "feather honey honey"),
    ),
    "medium": (
        _HouseRule("three_fours", 1000, "clover clover bridge"),
        _HouseRule("three_threes", 1000, "ivy ivy pebble"),
        _HouseRule("entry", 750, "anvil anvil summit"),
    ),
    "fox": (
        _HouseRule("three_ones", 300, "jester star star"),
        _HouseRule("three_sixes", 1200, "hourglass anvil jester"),
        _HouseRule("high_straight", 1500, "bridge summit jester"),
    ),
    "hard": (
        _HouseRule("add_to_set", True, "moon comet moon"),
        _HouseRule("low_straight", 1500, "moon comet bridge"),
        _HouseRule("no_score", 1000, "moon moon comet"),
    ),
}
_TARGETS = (2000, 2500, 3000, 3000, 3500, 4000)


class Stop(NamedTuple):
    """One of a Tour's six tables."""

    host: str
    """The animal's level."""
    rules: Rules
    option: str
    """The option in `rules` that is the host's house rule."""
    bag: Bag
    """The host's."""
    host_starts: bool
    offers: tuple[Die, ...]
    """The dice of which a win here earns one."""


def _shuffled(things: Iterable[T], label: str) -> list[T]:
    """The things in an order that depends only on the label, on every device."""
    drawn = sorted(enumerate(things), key=lambda t: sha256(f"{label}/{t[0]}".encode()).digest())
    return [thing for _, thing in drawn]


@lru_cache(maxsize=8)
def stops(seed: str, level: int) -> tuple[Stop, ...]:
    """The six tables of a Tour, from Tortoise to Owl."""
    found = []
    for (host, house_rules), target in zip(_TABLES.items(), _TARGETS, strict=True):
        option, value, dice = _shuffled(house_rules, f"{seed}/{host}/rule")[0]
        rules = Rules.preset("tavern").but(target=target, **{option: value})
        special = [CATALOGUE[name] for name in dice.split()[:level]]
        bag = (*special, *[FAIR] * (DICE - len(special)))
        offers = _shuffled(PRIZES, f"{seed}/{host}/offers")[:_OFFERED]
        found.append(Stop(host, rules, option, bag, level == HARDEST, tuple(offers)))
    return tuple(found)
