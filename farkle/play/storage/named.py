"""Settings that hold things by the names that the player gave them."""

from collections.abc import Collection, Iterator
from itertools import count

from farkle.engine.names import LONGEST_NAME, name_key
from farkle.play.storage.settings import Settings


def spelt_as_in(names: Collection[str], name: str) -> str:
    """The one of `names` that a name looks like, or else the name itself."""
    alike = (each for each in names if name_key(each) == name_key(name))
    return name if name in names else next(alike, name)


def numbered(name: str) -> Iterator[str]:
    """The name, and then `Name (2)`, `Name (3)` and so on."""
    return (f"{name[: LONGEST_NAME - 8].rstrip()} ({n})" if n > 1 else name for n in count(1))


def merge_named(settings: Settings, key: str, theirs: object) -> None:
    """Add what another device has under a key. Where a name is taken, both are kept."""
    merged = dict(settings.get(key, {}))
    for name, thing in theirs.items() if isinstance(theirs, dict) else ():
        names = (spelt_as_in(merged, each) for each in numbered(name))
        free = (each for each in names if _unnamed(merged.get(each, thing)) == _unnamed(thing))
        merged.setdefault(next(free), thing)
    if merged:
        settings.adopt({key: merged})


def _unnamed(thing: object) -> object:
    return {**thing, "name": ""} if isinstance(thing, dict) else thing
