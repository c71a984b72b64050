"""Opens at once on what is already worked out, and fills in the rest as it goes."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from pyodide.ffi import JsException

from farkle.play import rating
from farkle.play.history import History
from farkle.web.browser import fetch_static
from farkle.web.dom import el, fill, put
from farkle.web.notices import notify
from farkle.web.stats import figures
from farkle.web.stats.data import data_card
from farkle.web.stats.dice import dice_card
from farkle.web.stats.games import games_card
from farkle.web.stats.trends import errors_card, rating_card, reviewable
from farkle.web.tasks import in_slices, spawn
from farkle.web.wording import say

if TYPE_CHECKING:
    from farkle.web.app import App

_OPENSKILL = Path("/tmp/openskill.zip")
_FEW = 10
_GAMES_A_SAVE = 100


def show(app: App, _argument: str) -> None:
    """Open the screen."""
    StatsScreen(app)


async def _load_openskill() -> None:
    if str(_OPENSKILL) not in sys.path:
        _OPENSKILL.write_bytes(await fetch_static(f"{_OPENSKILL.name}.gz"))
        sys.path.append(str(_OPENSKILL))


class StatsScreen:
    """`data-done` marks how far the work has come: "figures", then "all"."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._history = History(app.store)
        self._progress = el("progress", max=1, value=0, aria_label=say("stats.working"))
        self._working = el("div.card", el("p", say("stats.working")), self._progress, hidden=True)
        self._left, self._right = el("div.stack"), el("div.stack")
        self._rating, self._errors = el("div.holder"), el("div.holder")
        self._columns = el("div.columns", self._left, self._right)
        app.show_page("stats", say("stats.title"), self._working, self._columns, data_card(app))
        app.on_leave(spawn(self._work()).cancel)

    async def _work(self) -> None:
        history = self._history
        await in_slices(history.reading())
        if len(history.pending) > _FEW:
            self._working.hidden = False
            await in_slices(self._drawing())
        if history.pending:
            await in_slices(self._catching_up())
            history.save()
        self._working.hidden = True
        await in_slices(self._drawing())
        put(self._columns, data_done="figures")
        if not rating.is_current(history.entries):
            await self._rate()
        await self._review()
        put(self._columns, data_done="all")

    def _catching_up(self) -> Iterator[None]:
        history = self._history
        total = left = len(history.pending)
        for _ in history.catching_up():
            if len(history.pending) != left:
                left = len(history.pending)
                self._progress.value = 1 - left / total
                if left % _GAMES_A_SAVE == 0:
                    history.save()
            yield

    def _drawing(self) -> Iterator[None]:
        entries = self._history.entries
        games = [entry.summary for entry in entries]
        if not games:
            fill(self._left, None if self._history.pending else figures.nothing_yet())
            return
        fill(self._rating, rating_card(entries))
        fill(self._errors, errors_card(entries))
        fill(self._left, figures.results_card(games), self._rating, self._errors)
        yield
        self._left.append(*figures.breakdown_cards(games))
        yield
        fill(self._right, games_card(games))
        yield
        self._right.append(dice_card(games))

    async def _rate(self) -> None:
        try:
            await _load_openskill()
        except (JsException, OSError):
            notify("no-rating", say("stats.no_rating"))
            return
        entries = self._history.entries
        await in_slices(rating.rating_all(entries))
        self._history.save()
        fill(self._rating, rating_card(entries))

    async def _review(self) -> None:
        entries = self._history.entries
        for entry in reversed(reviewable(entries)):
            if entry.errors is None and (record := self._app.store.finished(entry.summary.id)):
                from farkle.web.review.loading import reviewed

                sums = (await reviewed(record.game)).seats[entry.summary.you or 0]
                entry.errors = [round(sums.lost, 5), sums.decisions]
                self._history.save()
                fill(self._errors, errors_card(entries))
