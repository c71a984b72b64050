"""New game: the rules, and who sits where."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from farkle.engine.options import PRESETS
from farkle.engine.rules import Rules
from farkle.web.controls import card, radio
from farkle.web.dom import Element, button, el
from farkle.web.seating import Seating
from farkle.web.table.screen import first_seats
from farkle.web.wording import say

if TYPE_CHECKING:
    from farkle.web.app import App


def show(app: App, _argument: str) -> None:
    """Open the screen."""
    settings = app.settings
    seating = Seating(settings.seats("seats") or list(first_seats()), most=4, computers=True)

    def choose(preset: str) -> None:
        settings.set(rules=Rules.preset(preset).to_dict())

    def option(preset: str) -> Element:
        words = el("strong", say(f"rules.name.{preset}")), el("small", say(f"rules.about.{preset}"))
        return el(
            "label.option", radio("rules", preset, settings.rules("rules").base, choose), *words
        )

    async def start() -> None:
        settings.set_seats("seats", seating.seats())
        await app.table.start(settings.rules("rules"), seating.seats())

    app.show_page(
        "narrow",
        say("new.title"),
        card(say("seats.title"), seating.node),
        card(
            say("new.rules"),
            el(
                "div.options", *map(option, PRESETS), role="radiogroup", aria_label=say("new.rules")
            ),
        ),
        el("div.footer", button("primary.large", say("new.start"), partial(start))),
    )
