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


class _Host(NamedTuple):
    target: int
    special: tuple[int, ...]
    """How many special dice the host brings, by level."""
    starts_from: int = HARDEST + 1
    """The lowest level at which the host throws first."""


class _Table(NamedTuple):
    option: str
    value: Value
    dice: str
    """The host's special dice, from the left, and then more of the last.

    A third kind would slow the host's play on a phone.
    """
    lead_up: str = ""
    """The dice from which the offers of the stop before are drawn.

    Either at most one is good only in company, or nearly all are, so that any three pose a choice.
    """


_HOSTS = {
    "tortoise": _Host(2500, (1, 2, 2, 3, 3)),
    "easy": _Host(3000, (1, 2, 2, 3, 3)),
    "hare": _Host(3500, (1, 2, 3, 3, 3)),
    "medium": _Host(4000, (1, 2, 3, 3, 4), starts_from=5),
    "fox": _Host(4000, (2, 2, 3, 3, 4), starts_from=4),
    "hard": _Host(4000, (2, 3, 3, 4, 5), starts_from=3),
}
_TABLES = {
    "tortoise": (
        _Table("full_house", 750, "twin hourglass twin"),
        _Table("three_twos", 600, "pebble"),
        _Table("three_threes", 600, "ivy moon ivy"),
    ),
    "easy": (
        _Table("must_keep_all", True, "star honey", "honey sun feather comet anvil"),
        _Table("add_to_set", True, "clover clover honey", "clover hourglass moon sun feather"),
        _Table("three_fives", 750, "summit star summit", "star moon honey feather twin"),
    ),
    "hare": (
        _Table("must_roll_hot_dice", True, "feather feather honey", "feather honey moon sun twin"),
        _Table("min_bank", 500, "sun feather", "sun pebble hourglass star ivy"),
        _Table("must_confirm", True, "honey pebble", "honey moon jester comet anvil"),
    ),
    "medium": (
        _Table("entry", 750, "anvil hourglass", "anvil hourglass moon sun feather"),
        _Table("three_fours", 800, "clover honey", "clover twin bridge summit ivy"),
        _Table("full_house", 1500, "hourglass twin hourglass", "comet honey moon sun ivy"),
    ),
    "fox": (
        _Table("three_ones", 300, "summit summit jester", "star summit jester comet moon"),
        _Table("three_sixes", 1200, "twin twin jester", "anvil pebble summit hourglass star"),
        _Table("three_pairs", 1500, "twin jester twin jester", "sun clover pebble star jester"),
    ),
    "hard": (
        _Table("low_straight", 1500, "bridge comet bridge comet", "bridge jester comet moon sun"),
        _Table(
            "high_straight", 1500, "bridge comet bridge comet", "bridge summit clover anvil twin"
        ),
        _Table("three_threes", 1000, "ivy moon", "ivy moon pebble jester comet"),
    ),
}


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


def _dice(names: str) -> Bag:
    return tuple(CATALOGUE[name] for name in names.split())


def _tables(seed: str) -> list[_Table]:
    """A table for each host, with no option twice."""
    found: dict[str, _Table] = {}
    for name, tables in _TABLES.items():
        drawn = _shuffled(tables, f"{seed}/{name}/rule")
        table = next(each for each in drawn if each.option not in found)
        found[table.option] = table
    return list(found.values())


@lru_cache(maxsize=8)
def stops(seed: str, level: int) -> tuple[Stop, ...]:
    """The six tables of a Tour, from Tortoise to Owl."""
    tables, found = _tables(seed), []
    pools = [*(_dice(table.lead_up) for table in tables[1:]), PRIZES]
    for (name, host), table, pool in zip(_HOSTS.items(), tables, pools, strict=True):
        rules = Rules.preset("tavern").but(target=host.target, **{table.option: table.value})
        dice, count = _dice(table.dice), host.special[level - 1]
        bag = (dice + dice[-1:] * count)[:count] + (FAIR,) * (DICE - count)
        offers = tuple(_shuffled(pool, f"{seed}/{name}/offers")[:_OFFERED])
        found.append(Stop(name, rules, table.option, bag, level >= host.starts_from, offers))
    return tuple(found)
