"""New game: who sits where, and the rules."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from farkle.engine.record import Seat
from farkle.engine.rules import Rules
from farkle.web.controls import card
from farkle.web.dom import Child, button, el
from farkle.web.rule_picker import rule_picker
from farkle.web.seating import Seating
from farkle.web.table.home import first_seats
from farkle.web.wording import say

if TYPE_CHECKING:
    from farkle.web.app import App

MOST_AT_A_TABLE = 4


def show(app: App, _argument: str) -> None:
    """Open the screen."""
    app.set_up_route = "new"
    seats = app.settings.seats("seats") or list(first_seats())
    seating = Seating(seats, most=MOST_AT_A_TABLE, computers=True)
    show_set_up(app, say("new.title"), seating, "seats", app.home.start)


def show_set_up(
    app: App,
    title: str,
    seating: Seating,
    seats_key: str,
    start: Callable[[Rules, tuple[Seat, ...]], Awaitable[None]],
    lead: Child = None,
) -> None:
    """A screen that chooses seats and rules, and remembers both."""
    settings = app.settings
    app.on_leave(lambda: settings.set_seats(seats_key, seating.seats()))
    starter = button(
        "primary.large", say("new.start"), lambda: start(settings.rules("rules"), seating.seats())
    )
    app.show_page(
        "narrow",
        title,
        lead,
        card(say("seats.title"), seating.node),
        rule_picker(settings),
        el("div.footer", starter),
    )
