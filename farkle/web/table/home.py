"""The game on this device's own table: saved at every move, and shared with its other tabs."""

from __future__ import annotations

import time
from functools import partial
from typing import TYPE_CHECKING

from farkle.engine.record import Record, Seat
from farkle.engine.rules import Rules
from farkle.play.match import Match, new_record
from farkle.play.store import TABLE
from farkle.web.dom import Element, button, by_id, el
from farkle.web.notices import dismiss, notify
from farkle.web.phrases import review_link
from farkle.web.table.sitting import Sitting
from farkle.web.tasks import soon
from farkle.web.wording import say

if TYPE_CHECKING:
    from farkle.web.app import App


def first_seats() -> tuple[Seat, ...]:
    """Who sits at the table on a first visit."""
    return Seat(say("seats.you")), Seat(say("seats.computer"), "medium")


class Home(Sitting):
    """The tab that moved last runs the computers, and the others follow it."""

    helped = True

    def __init__(self, app: App) -> None:
        self._app = app
        super().__init__(self._saved_match())

    def open(self) -> None:
        """Show the game as it was left."""
        app = self._app
        if app.store.is_superseded(TABLE):
            self.match = self._saved_match()
        self.runs_computers = True
        app.on_stored = self.superseded
        app.on_leave(partial(dismiss, "other-tab"))
        app.on_leave(partial(self._offer_lesson, False))
        app.playing(TABLE, self.match.game.rules)
        self._offer_lesson(not (self.match.game.events or app.settings.get("welcomed", False)))
        app.table.open(self)
        soon(self._leave_glimpse)

    async def start(self, rules: Rules, seats: tuple[Seat, ...]) -> None:
        """Begin a new game, asking first if that abandons one."""
        from farkle.web.leaving import may_replace

        if await may_replace(self._app, TABLE):
            self._app.store.begin(TABLE, new_record(rules, seats, time.time()))
            self.match = self._saved_match()
            self._app.go()

    def _saved_match(self) -> Match:
        store = self._app.store
        record = store.load(TABLE) or new_record(Rules(), first_seats(), time.time())
        return Match(record, self._save, self._app.dice)

    def _save(self, record: Record) -> None:
        self._app.store.save(TABLE, record)
        soon(self._leave_glimpse)

    def _leave_glimpse(self) -> None:
        from farkle.web.table.glimpse import leave_glimpse

        if not self._app.store.is_superseded(TABLE):
            leave_glimpse(self._app.shelf, self.match)

    def _offer_lesson(self, offered: bool) -> None:
        by_id("lesson-offer").hidden = not offered

    def acted(self) -> None:
        self.runs_computers = True
        dismiss("other-tab")
        if not self._app.settings.get("welcomed", False):
            self._app.settings.set(welcomed=True)
            self._offer_lesson(False)

    def superseded(self) -> None:
        if self._app.store.is_superseded(TABLE):
            self.match = self._saved_match()
            self.runs_computers = False
            self._offer_lesson(False)
            self._app.table.set_out()
            take_over = button("small", say("app.play_here"), self._app.table.take_over)
            notify("other-tab", say("app.other_tab"), take_over)

    def endings(self) -> list[Element]:
        again = partial(self.start, self.match.game.rules, self.match.seats)
        return [
            button("primary", say("table.rematch"), again, id="rematch"),
            review_link(self.match.record),
            el("a.button.ivory", say("new.title"), href="#new"),
        ]
