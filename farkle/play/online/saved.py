"""Online games in storage, each under `online:CODE`."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

from farkle.play.storage.shelf import Shelf

FORMAT = 2
ONLINE_GAMES = "online:"
MOST_GAMES = 20
"""The most games that a device can be playing or watching at once."""
_REMATCH_WAIT = 600
"""The seconds for which a game that has ended is still followed, to hear of a rematch."""


@dataclass
class Saved:
    """One device's copy of a game, and its own part in it. Times are in seconds since 1970."""

    code: str
    logs: list[Any]
    started: str
    secret: str = ""
    """What this device's key and chain come from. A watcher has none."""
    me: str = ""
    """This device's id in the logs."""
    spoke_at: float = 0
    """When this device last added to its log."""
    waiting_since: float = 0
    """When this device first saw the game as it now stands."""
    waiting_for: str = ""
    """What it saw then, to tell when that changes."""
    lasting_keys: dict[str, str] = field(default_factory=dict)
    """By device, for those that have sent theirs."""
    glance: dict[str, Any] = field(default_factory=dict)
    """What a list of games shows, so that it need replay none: see `Session.glance`."""
    local: dict[str, Any] = field(default_factory=dict)
    """What the page keeps for itself, such as how much of the game it has shown."""

    @property
    def is_current(self) -> bool:
        """Whether this device is in the game, or has left it, and it has not ended."""
        return bool(self.glance.get("is_in")) and self.glance.get("phase") in ("lobby", "playing")

    def needs_relays(self, now: float) -> bool:
        """Whether the game goes on, has only just ended, or has news that no relay has taken."""
        is_recent = now - self.waiting_since < _REMATCH_WAIT
        has_news = bool(self.local.get("is_undelivered"))
        return self.is_current or (bool(self.secret) and (is_recent or has_news))

    def to_text(self) -> str:
        """The JSON that is stored."""
        return json.dumps({"format": FORMAT, **vars(self)}, separators=(",", ":"))

    @classmethod
    def from_text(cls, text: str) -> "Saved":
        """The inverse of `to_text`. Raises ValueError. `Logs.from_json` checks the logs."""
        blank = vars(cls("", [], ""))
        try:
            values = json.loads(text)
            version, saved = values.pop("format"), cls(**values)
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
            raise ValueError(_WRONG) from error
        kinds = {key: int | float if each == 0 else type(each) for key, each in blank.items()}
        is_well_typed = all(isinstance(value, kinds[key]) for key, value in values.items())
        ids = f"{saved.code} {saved.secret}"
        if version != FORMAT or not (is_well_typed and re.fullmatch(_CODE_AND_SECRET, ids)):
            raise ValueError(_WRONG)
        return saved


_WRONG = f"This is not an online game of format {FORMAT}."
_CODE_AND_SECRET = "[0-9A-Z]{10} ([0-9a-f]{64})?"


def load(shelf: Shelf, code: str) -> Saved | None:
    """The stored game with a code. One that cannot be read is set aside."""
    text = shelf.get(ONLINE_GAMES + code)
    try:
        return None if text is None else Saved.from_text(text)
    except ValueError as error:
        shelf.set_aside(ONLINE_GAMES + code, error)
        return None


def load_all(shelf: Shelf) -> list[Saved]:
    """Every stored game."""
    codes = (key.removeprefix(ONLINE_GAMES) for key in shelf.keys(ONLINE_GAMES))
    return [saved for code in codes if (saved := load(shelf, code))]
