"""Every screen's address."""

from typing import NamedTuple


class Route(NamedTuple):
    """How to open the screen at `#name` or `#name/argument`."""

    module: str
    """Under `farkle.ui`. It is imported when the route is first opened."""
    opener: str = "open_screen"
    """The module's function that takes the services and the argument, and returns a Screen."""


DEFAULT = "table"
"""Where an empty or unknown address leads."""

ROUTES = {
    "table": Route("table.local"),
    "new": Route("setup.new_game"),
    "online": Route("online.screen"),
    "pad": Route("pad.screen"),
    "family": Route("pad.family"),
    "stats": Route("stats.screen"),
    "rules": Route("setup.editor"),
    "position": Route("position"),
    "guide": Route("learn.guide"),
    "pad-rules": Route("setup.editor", "open_for_pad"),
    "online-rules": Route("setup.editor", "open_for_online"),
    "home": Route("home.screen"),
    "learn": Route("learn.lesson"),
    "review": Route("review.screen"),
    "retry": Route("practice.retry"),
    "practice": Route("practice.screen"),
    "daily": Route("daily.table"),
    "calendar": Route("daily.calendar"),
}


def in_route(argument: str) -> str:
    """A route's argument as it is written in the address."""
    from urllib.parse import quote  # Slow to import, and a first visit starts without it.

    return quote(argument, safe="")
