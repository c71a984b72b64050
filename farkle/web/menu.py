"""The menu: the way to every screen, and the settings."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from farkle.web import dialogs
from farkle.web.controls import segments, switch
from farkle.web.dom import Element, el
from farkle.web.table.pace import SPEEDS
from farkle.web.wording import say

if TYPE_CHECKING:
    from farkle.web.app import App

_ROUTES = ("table", "new", "online", "pad", "stats", "rules", "position", "guide")


def open_menu(app: App) -> None:
    """Show the menu."""
    settings = app.settings

    def turn(key: str, on: bool) -> None:
        settings.set(**{key: on})
        if app.on_settings:
            app.on_settings()

    def toggle(key: str, label: str, note: str = "", *, default: bool = False) -> Element:
        return switch(key, label, settings.get(key, default), partial(turn, key), note)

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
        toggle("sound", say("menu.sound"), default=True),
        toggle("keys", say("menu.keys"), default=True),
        el("h3", say("menu.help")),
        toggle("chance_bar", say("menu.chance_bar")),
        toggle("coach", say("menu.coach"), say("menu.coach_note")),
        el("small", say("menu.help_note")),
        kind="drawer",
    )
