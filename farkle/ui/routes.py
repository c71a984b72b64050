"""Every screen's address. The router and the menu both read this table."""

from typing import NamedTuple


class Route(NamedTuple):
    """How to open the screen at `#name` or `#name/argument`."""

    module: str
    """Under `farkle.ui`. It is imported when the route is first opened."""
    opener: str = "open_screen"
    """The module's function that takes the services and the argument, and returns a Screen."""
    menu_label: str = ""
    """The key of its link in the menu, if it has one."""


DEFAULT = "table"
"""Where an empty or unknown address leads."""

ROUTES = {
    "table": Route("table.local", menu_label="menu.route.table"),
    "new": Route("setup.new_game", menu_label="menu.route.new"),
    "online": Route("online.screen", menu_label="menu.route.online"),
    "pad": Route("pad.screen", menu_label="menu.route.pad"),
    "stats": Route("stats.screen", menu_label="menu.route.stats"),
    "rules": Route("setup.editor", menu_label="menu.route.rules"),
    "position": Route("position", menu_label="menu.route.position"),
    "guide": Route("learn.guide", menu_label="menu.route.guide"),
    "pad-rules": Route("setup.editor", "open_for_pad"),
    "online-rules": Route("setup.editor", "open_for_online"),
    "home": Route("home.screen"),
    "learn": Route("learn.lesson"),
    "review": Route("review.screen"),
    "retry": Route("review.retry"),
}


def in_route(argument: str) -> str:
    """A route's argument as it is written in the address."""
    from urllib.parse import quote  # Slow to import, and a first visit starts without it.

    return quote(argument, safe="")
