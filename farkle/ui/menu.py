"""The menu: the way to every screen, and the settings."""

from collections.abc import Callable
from functools import partial

from farkle.ui.core.nodes import Node, h
from farkle.ui.core.services import Services
from farkle.ui.parts.controls import segments, switch
from farkle.ui.routes import ROUTES
from farkle.ui.table.tempo import SPEEDS
from farkle.ui.text import say


def menu_view(services: Services, change: Callable[[str, object], None]) -> list[Node]:
    """The menu's content. `change` is given a setting's key and its new value."""
    settings = services.settings

    def toggle(key: str, label: str, note: str = "", *, default: bool = False) -> Node:
        return switch(key, label, settings.get(key, default), partial(change, key), note)

    links = (
        h("a", say(route.menu_label), href=f"#{name}", on_click=services.dialogs.close)
        for name, route in ROUTES.items()
        if route.menu_label
    )
    speeds = {speed: say(f"menu.speeds.{speed}") for speed in SPEEDS}
    speed = settings.get("speed", "normal")
    return [
        h("nav.links", *links),
        h("h3", say("menu.speed")),
        segments("speed", say("menu.speed"), speeds, speed, partial(change, "speed")),
        toggle("sound", say("menu.sound"), default=True),
        toggle("keys", say("menu.keys"), default=True),
        h("h3", say("menu.help")),
        toggle("chance_bar", say("menu.chance_bar")),
        toggle("coach", say("menu.coach"), say("menu.coach_note")),
        h("small", say("menu.help_note")),
    ]
