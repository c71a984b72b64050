"""Every screen's address."""

from typing import NamedTuple


class Route(NamedTuple):
    """How to open the screen at `#name` or `#name/argument`."""

    module: str
    """Under `farkle.ui`. It is imported when the route is first opened."""
    opener: str = "open_screen"
    """The module's function that takes the services and the argument, and returns a Screen."""
    takes_text: bool = False
    """Whether the argument is escaped text, which the screen tidies for itself."""


DEFAULT = "table"
"""Where an empty or unknown address leads."""

ROUTES = {
    "table": Route("table.local"),
    "new": Route("setup.new_game"),
    "online": Route("online.screen"),
    "pad": Route("pad.screen"),
    "family": Route("pad.family"),
    "stats": Route("stats.screen"),
    "rules": Route("setup.editor", takes_text=True),
    "position": Route("position"),
    "guide": Route("learn.guide"),
    "pad-rules": Route("setup.editor", "open_for_pad", takes_text=True),
    "online-rules": Route("setup.editor", "open_for_online", takes_text=True),
    "home": Route("home.screen"),
    "learn": Route("learn.lesson"),
    "review": Route("review.screen", takes_text=True),
    "retry": Route("practice.retry", takes_text=True),
    "practice": Route("practice.screen"),
    "daily": Route("daily.table"),
    "calendar": Route("daily.calendar"),
    "dice": Route("bags.screen"),
    "tour": Route("tour.screen"),
    "tv": Route("tv.screen"),
    "week": Route("daily.friends.screen"),
}


def tidy_route(route: str) -> str:
    """A route without what messengers and trackers have added to it or escaped in it."""
    name, _, argument = route.partition("/")
    is_simple = argument.replace("-", "").replace("/", "").isalnum() and not route.endswith("/")
    if not route or (name in ROUTES and (is_simple or route == name)):
        return route
    from farkle.play.text import links  # Slow to import, and a first visit starts without it.

    name, argument = links.split_route(route)
    if name not in ROUTES:
        return route
    if not ROUTES[name].takes_text:
        # Only in the last part is an & foreign: a position's first part holds rules.
        parts, slash, last = links.without_marks(argument).rpartition("/")
        argument = links.without_marks(parts + slash + last.partition("&")[0])
    return f"{name}/{argument}" if links.without_marks(argument) else name


def in_route(argument: str) -> str:
    """A route's argument as it is written in the address."""
    from urllib.parse import quote  # Slow to import, and a first visit starts without it.

    return quote(argument, safe="")
