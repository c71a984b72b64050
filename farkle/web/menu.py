"""The menu: the way to every screen, and the settings."""

from __future__ import annotations

from typing import TYPE_CHECKING

from farkle.web import dialogs
from farkle.web.controls import segments, switch
from farkle.web.dom import el
from farkle.web.table.pace import SPEEDS
from farkle.web.wording import say

if TYPE_CHECKING:
    from farkle.web.app import App

_ROUTES = ("table", "new", "pad", "rules", "guide")


def open_menu(app: App) -> None:
    """Show the menu."""
    settings = app.settings
    links = (
        el("a", say(f"menu.route.{route}"), href=f"#{route}", on_click=dialogs.close)
        for route in _ROUTES
    )
    dialogs.sheet(
        say("menu.title"),
        el("nav.links", *links),
        el("h3", say("menu.speed")),
        segments(
            "speed",
            say("menu.speed"),
            {speed: say(f"menu.speeds.{speed}") for speed in SPEEDS},
            settings.get("speed", "normal"),
            lambda speed: settings.set(speed=speed),
        ),
        switch(
            "sound",
            say("menu.sound"),
            settings.get("sound", True),
            lambda on: settings.set(sound=on),
        ),
        kind="drawer",
    )
