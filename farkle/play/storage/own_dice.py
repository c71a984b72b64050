"""The player's dice: those that they have made, how many of each they hold, and their bags."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from farkle.engine.dice import FAIR, Bag, Die, bag_text, die_text, read_bag, read_die
from farkle.engine.errors import FarkleError
from farkle.engine.names import is_name, name_key
from farkle.engine.scoring import DICE
from farkle.play.storage.named import merge_named, numbered
from farkle.play.storage.settings import Settings

_MADE, _HELD, _BAGS = "own_dice", "held_dice", "bags"


def own_dice(settings: Settings) -> dict[Die, str]:
    """The name of each home-made die. One that cannot be read stays stored, unlisted."""
    found: dict[Die, str] = {}
    for name, text in settings.get(_MADE, {}).items():
        with suppress(FarkleError):
            if is_name(name):
                found.setdefault(read_die(text), name)
    return found


def save_die(settings: Settings, die: Die, name: str) -> None:
    """Keep a home-made die. A name that another has gets a number."""
    others = _made_but(settings, die)
    taken = set(map(name_key, others))
    name = next(each for each in numbered(name) if name_key(each) not in taken)
    settings.adopt({_MADE: {**others, name: die_text(die)}})


def forget_die(settings: Settings, die: Die) -> None:
    """Delete a home-made die. Games and bags that have it hold their own copy."""
    settings.adopt({_MADE: _made_but(settings, die)})
    hold(settings, die, 0)


def _made_but(settings: Settings, die: Die) -> dict[str, object]:
    return {name: text for name, text in settings.get(_MADE, {}).items() if text != die_text(die)}


def held_dice(settings: Settings) -> dict[Die, int]:
    """How many of each special die the player has ticked."""
    return _read_held(settings.get(_HELD, {}))


def hold(settings: Settings, die: Die, count: int) -> None:
    """Note how many of a die the player has."""
    _store_held(settings, held_dice(settings) | {die: count})


def _read_held(stored: object) -> dict[Die, int]:
    found = {}
    for text, count in stored.items() if isinstance(stored, dict) else ():
        with suppress(FarkleError):
            if type(count) is int and count > 0:
                found[read_die(text)] = min(count, DICE)
    return found


def _store_held(settings: Settings, held: Mapping[Die, int]) -> None:
    settings.adopt({_HELD: {die_text(die): count for die, count in held.items() if count}})


def merge_dice(settings: Settings, theirs: Mapping[str, object]) -> None:
    """Take in the dice in a backup's settings. Of two counts of a die, the higher is kept."""
    merge_named(settings, _MADE, theirs.get(_MADE))
    if more := _read_held(theirs.get(_HELD)):
        mine = held_dice(settings)
        _store_held(settings, mine | {die: max(n, mine.get(die, 0)) for die, n in more.items()})


def chosen_bags(settings: Settings, seats: int, dice: int) -> tuple[Bag, ...]:
    """The bags that were last chosen, cut or filled with fair dice to suit a game."""
    stored, bags = settings.get(_BAGS, []), []
    for seat in range(seats):
        bag: Bag = ()
        with suppress(FarkleError, IndexError):
            bag = read_bag(stored[seat])
        bags.append((*bag, *[FAIR] * dice)[:dice])
    return tuple(bags)


def choose_bags(settings: Settings, bags: Sequence[Bag]) -> None:
    """Remember the bags of the first seats."""
    settings.adopt({_BAGS: [*map(bag_text, bags), *settings.get(_BAGS, [])[len(bags) :]]})
