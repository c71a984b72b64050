"""The player's stored settings."""

import json
from collections.abc import Mapping
from typing import Any, TypeVar

from farkle.engine.record import Seat
from farkle.engine.rules import Rules
from farkle.play.storage.shelf import Shelf

KEY = "settings"
FORMAT = 1

T = TypeVar("T", bool, str, list[Any], dict[str, Any])


class Settings:
    """The settings, stored as one JSON object. Keys that this release does not know are kept."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._text: str | None = None
        self._values: dict[str, Any] = {}

    def values(self) -> dict[str, Any]:
        """Every setting, as stored now: another tab may have changed them."""
        text = self._shelf.get(KEY)
        if text != self._text:
            self._text, self._values = text, {}
            try:
                self._values = read_settings(text) if text is not None else {}
            except (ValueError, RecursionError) as error:
                self._shelf.set_aside(KEY, error)
        return self._values

    def get(self, key: str, default: T) -> T:
        """A setting, or the default where it is absent or of another type."""
        value = self.values().get(key)
        return value if isinstance(value, type(default)) else default

    def set(self, **changes: object) -> None:
        """Change some settings and store them."""
        self.adopt(changes)

    def adopt(self, changes: Mapping[str, object]) -> None:
        """Change some settings and store them. Unlike `set`, this takes any string as a key."""
        self._shelf.set(KEY, json.dumps({**self.values(), **changes, "format": FORMAT}))

    def rules(self, key: str) -> Rules:
        """The rules stored under a key, or Standard."""
        try:
            return Rules.from_dict(self.get(key, {}))
        except ValueError:
            return Rules()

    def seats(self, key: str) -> list[Seat]:
        """The seats stored under a key, or none."""
        try:
            return [Seat(name, level) for name, level in self.get(key, [])]
        except (ValueError, TypeError):
            return []

    def set_seats(self, key: str, seats: tuple[Seat, ...]) -> None:
        """Remember who played."""
        self.set(**{key: [[seat.name, seat.level] for seat in seats]})


def read_settings(text: str) -> dict[str, Any]:
    """The settings in stored JSON. Raises ValueError."""
    values = json.loads(text)
    if not isinstance(values, dict) or values.get("format", FORMAT) != FORMAT:
        message = f"These are not settings of format {FORMAT}."
        raise ValueError(message)
    return values
