"""Players' names as the page shows them."""

from collections.abc import Sequence
from functools import lru_cache

from farkle.engine.names import LONGEST_NAME, name_key, tidy_name
from farkle.engine.record import Seat
from farkle.ui.text import say

_CUT = "…"
_ALWAYS_SEEN = 3
"""How many letters of a name the narrowest card shows."""


def animal(level: str) -> str:
    """The name of the computer player of a level."""
    return say(f"seats.animal.{level}")


def opponent_label(level: str) -> str:
    """The animal's name with the word for its level: "Badger (Medium)"."""
    return say("seats.opponent", name=animal(level), level=say(f"seats.level.{level}"))


def display_names(seats: Sequence[Seat], room: int) -> tuple[str, ...]:
    """A different name for each seat, of at most `room` characters. `room` is 3 or more.

    Names that would be cut to the same letters keep the part where they differ. Those that are
    still alike are numbered, and one that cannot be seen gives way to a stock name.
    """
    names = [
        tidy_name(seat.name) or say("seats.player", number=number)
        for number, seat in enumerate(seats, 1)
    ]
    cut = [_shortened(name, room) for name in names]
    shown = [
        _told_apart(name, [n for n, c in zip(names, cut, strict=True) if _alike(c, short)], room)
        for name, short in zip(names, cut, strict=True)
    ]
    return numbered(shown, room)


@lru_cache(maxsize=4)
def whole_names(seats: tuple[Seat, ...]) -> tuple[str, ...]:
    """A different name for each seat, uncut. The style sheet cuts what has no room."""
    return display_names(seats, LONGEST_NAME + len(" 1"))


def stand_ins(whole: Sequence[str], short: Sequence[str]) -> tuple[str, ...]:
    """The short form of each name that would look like another with its end cut off, or ""."""
    starts = [_look(name)[:_ALWAYS_SEEN] for name in whole]
    return tuple(
        name if starts.count(start) > 1 else "" for name, start in zip(short, starts, strict=True)
    )


def numbered(names: Sequence[str], room: int) -> tuple[str, ...]:
    """The names, with 1, 2 and so on after those that look alike, within `room` characters."""
    shown = list(names)
    for place, name in enumerate(names):
        if sum(_alike(name, other) for other in names) > 1:
            count = 0
            while any(_alike(shown[place], other) for other in (*names, *shown[:place])):
                count += 1
                shown[place] = f"{name[: room - len(str(count)) - 1].rstrip()} {count}"
    return tuple(shown)


def _alike(name: str, other: str) -> bool:
    return _look(name) == _look(other)


@lru_cache(maxsize=64)
def _look(name: str) -> str:
    """What the eye takes in: no capitals, spaces or invisible characters."""
    return name_key(name).replace(" ", "")


def _shortened(name: str, room: int) -> str:
    return name if len(name) <= room else name[: room - 1].rstrip() + _CUT


def _told_apart(name: str, group: Sequence[str], room: int) -> str:
    """The start of a name, and the first letters that tell it from the rest of its group."""
    if len(name) <= room or all(_alike(name, other) for other in group):
        return _shortened(name, room)
    differs = sum(all(other.startswith(name[: i + 1]) for other in group) for i in range(len(name)))
    length = (room - 1) // 2
    tail = name[min(differs, len(name) - length) :][:length].strip()
    return name[: room - 1 - len(tail)].rstrip() + _CUT + tail
