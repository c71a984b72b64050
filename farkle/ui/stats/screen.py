"""My Stats. It opens at once on what is already worked out, and fills in the rest as it goes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from farkle.play import rating
from farkle.play.history import History
from farkle.play.summary import Summary
from farkle.ui.advice.loading import load_advisor
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Fixed, Node, h
from farkle.ui.core.screen import Screen
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import in_slices
from farkle.ui.parts.controls import card
from farkle.ui.stats import figures
from farkle.ui.stats.data import DataCard
from farkle.ui.stats.dice import dice_card
from farkle.ui.stats.games import game_row
from farkle.ui.stats.trends import errors_card, rating_card, reviewable
from farkle.ui.text import say

_TOO_FEW_TO_WAIT_FOR = 10
_GAMES_A_SAVE = 100
_GAMES_A_PAGE = 15


def open_screen(services: Services, _argument: str) -> "StatsScreen":
    """The statistics of every stored game."""
    return StatsScreen(services)


class StatsState(NamedTuple):
    """What has been worked out so far. A card can take long to make, so each is kept."""

    progress: float | None = None
    """While many games are being summarised, the share that is done."""
    done: str | None = None
    """How far the work has come: "figures", and then "all"."""
    games: Sequence[Summary] = ()
    """The latest first."""
    rows: tuple[Fixed, ...] = ()
    """The games that are listed so far."""
    results: Fixed | None = None
    rating: Fixed | None = None
    errors: Fixed | None = None
    breakdowns: tuple[Fixed, ...] = ()
    dice: Fixed | None = None


class StatsScreen(Screen[StatsState]):
    """Summarises any new games, then rates them, and then reviews the latest."""

    def __init__(self, services: Services) -> None:
        super().__init__(services, StatsState())
        self.title = say("stats.title")
        self._history = History(services.store)
        self._data = DataCard(services)

    def start(self) -> None:
        self.tasks.spawn(self._work())

    def close(self) -> None:
        self._data.close()
        super().close()

    async def _work(self) -> None:
        history = self._history
        await in_slices(history.reading())
        if len(history.pending) > _TOO_FEW_TO_WAIT_FOR:
            self.state = self.state._replace(progress=0)
            await in_slices(self._making_cards())
        if history.pending:
            await in_slices(self._catching_up())
            history.save()
        self._data.count_set_aside()
        self.state = self.state._replace(progress=None)
        await in_slices(self._making_cards())
        self.state = self.state._replace(done="figures")
        if not rating.is_current(history.entries):
            await self._rate()
        await self._review()
        self.state = self.state._replace(done="all")

    def _catching_up(self) -> Iterator[None]:
        history = self._history
        total = left = len(history.pending)
        for _ in history.catching_up():
            if len(history.pending) != left:
                left = len(history.pending)
                if self.state.progress not in (None, share := round(1 - left / total, 2)):
                    self.state = self.state._replace(progress=share)
                if left % _GAMES_A_SAVE == 0:
                    history.save()
            yield

    def _making_cards(self) -> Iterator[None]:
        entries = self._history.entries
        games = [entry.summary for entry in entries]
        if not games:
            if not self._history.pending:
                self.state = self.state._replace(results=Fixed(figures.nothing_yet()))
            return
        self.state = self.state._replace(
            results=Fixed(figures.results_card(games)),
            rating=Fixed(rating_card(entries)),
            errors=Fixed(errors_card(entries)),
        )
        yield
        breakdowns = tuple(map(Fixed, figures.breakdown_cards(games)))
        self.state = self.state._replace(breakdowns=breakdowns)
        yield
        self.state = self.state._replace(games=games[::-1], rows=())
        self._list_more()
        yield
        self.state = self.state._replace(dice=Fixed(dice_card(games)))

    async def _rate(self) -> None:
        try:
            await self.services.browser.load_library("openskill")
        except OSError:
            self.services.notices.show("no-rating", say("stats.no_rating"))
            return
        entries = self._history.entries
        await in_slices(rating.rating_all(entries))
        self._history.save()
        self.state = self.state._replace(rating=Fixed(rating_card(entries)))

    async def _review(self) -> None:
        entries = self._history.entries
        for entry in reversed(reviewable(entries)):
            if entry.errors is None and (record := self.services.store.finished(entry.summary.id)):
                review = await (await load_advisor(self.services)).review(record.game)
                sums = review.seats[entry.summary.you or 0]
                entry.errors = [round(sums.lost, 5), sums.decisions]
                self._history.save()
                self.state = self.state._replace(errors=Fixed(errors_card(entries)))

    def _list_more(self) -> None:
        rows = self.state.rows
        more = self.state.games[len(rows) : len(rows) + _GAMES_A_PAGE]
        self.state = self.state._replace(rows=(*rows, *(Fixed(game_row(game)) for game in more)))

    def _show_older(self) -> None:
        first_new = len(self.state.rows) + 1
        self._list_more()
        self.services.browser.focus(f".lines > :nth-child({first_new}) a")

    def view(self) -> Node:
        state, working = self.state, say("stats.working")
        progress = h("progress", max=1, value=state.progress or 0, aria_label=working)
        columns = h(
            "div.columns",
            h("div.stack", state.results, state.rating, state.errors, *state.breakdowns),
            h("div.stack", self._games_card() if state.rows else None, state.dice),
            data_done=state.done,
        )
        waiting = h("div.card", h("p", working), progress, hidden=state.progress is None)
        return self.page("stats", waiting, columns, self._data.view())

    def _games_card(self) -> Node:
        rows, games = self.state.rows, self.state.games
        older = button("plain", say("stats.older"), self._show_older)
        return card(
            say("stats.history"), h("ol.lines", *rows), older if len(rows) < len(games) else None
        )
