"""The keys in localStorage, chosen so that an older release never meets a game it cannot read.

An older release that is still open in another tab removes any game that it cannot read. So a
record of format 2 or later is stored as `farkle:format-2:pad`, and not as `farkle:pad`.
"""

import zlib
from typing import Protocol

from farkle.engine.record import FORMAT

# Every site of one GitHub Pages account shares an origin, and so its storage.
PREFIX = "farkle:"
SET_ASIDE = "unreadable:"
TV = "tv"
"""The key of what this device is showing on TV."""
TOUR_START = '{"farkle_tour": '
"""What the text of a stored run of the Tour begins with."""
_GAME_KEYS = ("table", "pad", "daily", "game:")
_PREFIXES = {number: f"{PREFIX}format-{number}:" for number in range(FORMAT, 1, -1)} | {1: PREFIX}
"""Each format's prefix, the newest first."""


class StorageError(Exception):
    """The storage is full or blocked."""


class Storage(Protocol):
    """localStorage, or a stand-in. Only `set` raises, and only StorageError."""

    def get(self, key: str) -> str | None:
        """The text under a key."""

    def set(self, key: str, text: str) -> None:
        """Store a text."""

    def remove(self, key: str) -> None:
        """Forget a key."""

    def keys(self) -> list[str]:
        """Every key."""


def fingerprint(text: str) -> str:
    """A 16-digit hash of a text, the same on every device."""
    data = text.encode(errors="replace")
    return f"{zlib.crc32(data):08x}{zlib.adler32(data):08x}"


def stored_format(text: str) -> int:
    """The format of a record as Farkle writes it. Any other text counts as 1."""
    return next((number for number in _PREFIXES if text.startswith(f"Farkle {number}\n")), 1)


def is_earlier_session(text: str) -> bool:
    """Whether a text, readable or not, was stored as an online game of protocol 1 or 2."""
    return text.startswith('{"format": 1, "code"')


def is_online_game(text: str) -> bool:
    """Whether a text, readable or not, was stored as an online game of a later protocol."""
    return text.startswith("{") and '"secret":' in text and not is_earlier_session(text)


class OwnKeys:
    """Farkle's part of a Storage, with the prefixes hidden."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def get(self, key: str) -> str | None:
        for place in _places(key):
            if (text := self._storage.get(place)) is not None:
                return text
        return None

    def set(self, key: str, text: str) -> None:
        if not key.startswith(_GAME_KEYS):
            self._storage.set(PREFIX + key, text)
            return
        before, place = self._uncover(key), _PREFIXES[stored_format(text)] + key
        self._storage.set(place, text)
        if before and before != place:
            self._storage.remove(before)

    def remove(self, key: str) -> None:
        # What an older release has stored beneath it takes its place.
        if taken := self._taken(key):
            self._storage.remove(taken[0])

    def keys(self) -> list[str]:
        return list(dict.fromkeys(self._names()))

    def uncover_all(self) -> None:
        """Set aside each game that an older release has stored beneath one of a newer format."""
        seen = set[str]()
        for key in self._names():
            if key in seen:
                self._uncover(key)
            seen.add(key)

    def _names(self) -> list[str]:
        names = (key for key in self._storage.keys() if key.startswith(PREFIX))  # noqa: SIM118
        prefixes = _PREFIXES.values()
        return [next(key.removeprefix(p) for p in prefixes if key.startswith(p)) for key in names]

    def _taken(self, key: str) -> list[str]:
        return [place for place in _places(key) if self._storage.get(place) is not None]

    def _uncover(self, key: str) -> str | None:
        """Set aside what lies beneath a key's text, and return where that text is."""
        taken = self._taken(key)
        for place in taken[1:]:
            text = self._storage.get(place) or ""
            self._storage.set(PREFIX + SET_ASIDE + fingerprint(text), text)
            self._storage.remove(place)
        return taken[0] if taken else None


def _places(key: str) -> list[str]:
    prefixes = _PREFIXES.values() if key.startswith(_GAME_KEYS) else [PREFIX]
    return [prefix + key for prefix in prefixes]
