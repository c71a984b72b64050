"""The game on this device's own table: saved at every move, and shared with its other tabs."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from farkle.engine.record import Record, Seat
from farkle.engine.rules import Rules
from farkle.play.match import Match, new_record
from farkle.play.store import TABLE
from farkle.strategy.choice import Choice
from farkle.web.browser import Lead
from farkle.web.dom import Element, button, by_id, el
from farkle.web.notices import dismiss, notify
from farkle.web.phrases import review_link
from farkle.web.table.sitting import Sitting
from farkle.web.tasks import soon
from farkle.web.wording import say

if TYPE_CHECKING:
    from farkle.web.app import App

# One tab's write takes a moment to reach another, so a computer waits this long after a handover.
_HANDOVER = 0.5
_LONG_ENOUGH_TO_READ = 8


def first_seats() -> tuple[Seat, ...]:
    """Who sits at the table on a first visit."""
    return Seat(say("seats.you")), Seat(say("seats.computer"), "medium")


class Home(Sitting):
    """The tab that was opened or played in last leads. The others follow, and write nothing."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._lead = Lead(TABLE, self._catch_up)
        self._on_show = False
        self._quiet_from = 0.0
        super().__init__(self._saved_match())

    def open(self) -> None:
        """Show the game as it was left."""
        app = self._app
        if app.store.is_superseded(TABLE):
            self.match = self._saved_match()
        self._on_show = True
        self._take_lead(self._say_taken_over)
        app.on_stored = self.superseded
        app.on_leave(self._leave)
        app.playing(TABLE, self.match.game.rules)
        self._offer_lesson(not (self.match.game.events or app.settings.get("welcomed", False)))
        app.table.open(self)
        soon(self._leave_glimpse)

    def _leave(self) -> None:
        self._on_show = False
        dismiss("other-tab")
        self._offer_lesson(False)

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
        self._take_lead()
        dismiss("other-tab")
        if not self._app.settings.get("welcomed", False):
            self._app.settings.set(welcomed=True)
            self._offer_lesson(False)

    def superseded(self) -> None:
        if self._app.store.is_superseded(TABLE):
            self._lead.rival_seen()
            self._catch_up()

    async def computer_choice(self, level: str) -> Choice:
        if (wait := self._quiet_from + _HANDOVER - time.monotonic()) > 0:
            await asyncio.sleep(wait)
        return await super().computer_choice(level)

    def _take_lead(self, contested: Callable[[], object] | None = None) -> None:
        if not self._lead.mine:
            self._quiet_from = time.monotonic()
            self._lead.take(contested)
        self.runs_computers = self.helped = True

    def _say_taken_over(self) -> None:
        if self._on_show and self._lead.mine and self.match.game.events:
            notify("other-tab", say("app.taken_over"), lasts=_LONG_ENOUGH_TO_READ)

    def _catch_up(self) -> None:
        """Show the stored game, after another tab has changed it or the lead has passed."""
        self._quiet_from = time.monotonic()
        if not self._on_show:
            return
        if self._app.store.is_superseded(TABLE):
            self.match = self._saved_match()
            self._offer_lesson(False)
        led = self.runs_computers
        # Help marks the record, which a follower may not do.
        self.runs_computers = self.helped = self._lead.mine
        self._app.table.set_out()
        if led and not self._lead.mine:
            take_over = button("small", say("app.play_here"), self._app.table.take_over)
            notify("other-tab", say("app.other_tab"), take_over)
        elif self._lead.mine and not led:
            dismiss("other-tab")

    def endings(self) -> list[Element]:
        again = partial(self.start, self.match.game.rules, self.match.seats)
        return [
            button("primary", say("table.rematch"), again, id="rematch"),
            review_link(self.match.record),
            el("a.button.ivory", say("new.title"), href="#new"),
        ]
