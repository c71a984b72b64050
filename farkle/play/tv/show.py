"""What this device is showing on TV. A second window reads it straight from storage."""

import json
from typing import NamedTuple

from farkle.play.storage.keys import TV
from farkle.play.storage.shelf import Shelf
from farkle.play.tv.scoreboard import Scoreboard, read_scoreboard

LASTS = 6 * 3600
"""The seconds after its last change at which a show ends, so that another day's game is private."""


class Show(NamedTuple):
    """A scoreboard, where it comes from, and the key that it is sent with, if it is sent."""

    board: Scoreboard
    source: str
    """Whose games it follows: "pad", "table", or an online game's code."""
    changed: float
    """In seconds since 1970."""
    secret: str = ""
    sent: int = 0
    """The time that the last event claims. Relays take only later ones."""


def load_show(shelf: Shelf, now: float) -> Show | None:
    """The show that is on. One that has lapsed, or cannot be read, is removed."""
    if (text := shelf.get(TV)) is None:
        return None
    try:
        match json.loads(text):
            case [board, str(source), float(changed) | int(changed), str(secret), int(sent)]:
                if abs(now - changed) < LASTS and len(bytes.fromhex(secret)) in (0, 32):
                    return Show(read_scoreboard(board), source, changed, secret, sent)
    except (ValueError, RecursionError, OverflowError):
        pass
    shelf.remove(TV)
    return None


def save_show(shelf: Shelf, show: Show) -> None:
    """Put a show on, or change it."""
    shelf.set(TV, json.dumps(show))
