"""My Stats. It opens at once on what is already worked out, and fills in the rest as it goes."""

from asyncio import CancelledError
from collections.abc import Iterator
from typing import NamedTuple

from farkle.play.daily.game import local_day
from farkle.play.games.placings import stand_ins
from farkle.play.stats import badges, form, rating
from farkle.play.stats.history import Entry, History
from farkle.play.stats.overview import Overview, adding_up, save_overview, stored_overview
from farkle.play.storage.shelf import OVERVIEW
from farkle.play.tour.saved import Runs
from farkle.ui.advice.loading import load_advisor
from farkle.ui.core.nodes import Fixed, Node, h
from farkle.ui.core.playing import table_route
from farkle.ui.core.screen import Screen
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import in_slices
from farkle.ui.daily.days import on_each_new_day
from farkle.ui.stats import figures
from farkle.ui.stats.badges import badges_card
from farkle.ui.stats.data import DataCard
from farkle.ui.stats.dice import dice_card
from farkle.ui.stats.past_games import PastGames
from farkle.ui.stats.trends import habit_card, rating_card
from farkle.ui.text import say
from farkle.ui.tour.card import tour_card

_TOO_FEW_TO_WAIT_FOR = 10
_TOO_MANY_TO_WAIT_FOR = 200
_GAMES_A_SAVE = 200
_MOST_UPDATES = 40
_REVIEWS_A_SAVE = 10


def open_screen(services: Services, _argument: str) -> "StatsScreen":
    """The statistics of every stored game."""
    return StatsScreen(services)


class _Cards(NamedTuple):
    """A card can take long to make, so each is kept."""

    record: Fixed | None = None
    badges: Node | None = None
    habit: Fixed | None = None
    rating: Fixed | None = None
    more: Fixed | None = None
    dice: Fixed | None = None


class StatsState(NamedTuple):
    """What has been worked out so far."""

    progress: float | None = None
    """While the stored overview stands in for the next, the share of the games that are read."""
    so_far: Node | None = None
    """While there is no overview to show, the figures of the latest games."""
    done: str | None = None
    """How far the work has come: "figures", and then "all"."""
    cards: _Cards = _Cards()


def _fixed(card: Node | None) -> Fixed | None:
    return Fixed(card) if card else None


class StatsScreen(Screen[StatsState]):
    """Shows the stored overview. If the games have changed, summarises, rates and reviews them."""

    shows_history = True

    def __init__(self, services: Services) -> None:
        super().__init__(services, StatsState())
        self.title = say("stats.title")
        self._history = History(services.store)
        self._overview: Overview | None = None
        self._games = PastGames(services, self._history)
        self._data = DataCard(services)
        self._tour = _fixed(tour_card(Runs(services.shelf).all()))

    def start(self) -> None:
        self.tasks.spawn(self._work())
        self.tasks.spawn(on_each_new_day(self.services.browser, self._day_changed))

    def _day_changed(self) -> None:
        """Show the overview again, since its streak may have ended."""
        shown, self._overview = self._overview, None
        if shown:
            self._show(shown)

    def close(self) -> None:
        self._games.close()
        self._data.close()
        super().close()

    async def _work(self) -> None:
        history, shelf = self._history, self.services.shelf
        shelf.reserve(OVERVIEW)  # Before an import can fill the storage.
        stored = stored_overview(shelf)
        if stored and stored.games > _TOO_MANY_TO_WAIT_FOR:
            games_since = len(self.services.store.finished_ids()) - stored.games
            if abs(games_since) <= _TOO_FEW_TO_WAIT_FOR:
                self._show(stored)
        await in_slices(history.reading())
        if stored and stored.stamp == history.stamp:
            self._show(stored)
            await in_slices(self._games.listing())
            self._data.count_set_aside()
        else:
            try:
                await self._work_out()
            except CancelledError:
                history.save()  # A player who leaves early keeps what was worked out.
                raise
        self.state = self.state._replace(done="all")
        await self._look_for_a_flawless_game()

    async def _work_out(self) -> None:
        await self._summarise()
        self.state = self.state._replace(done="figures")
        await self._rate()
        recent = form.reviewable(self._history.entries)
        await self._review([entry for entry in recent if entry.habits is None])

    def _show(self, overview: Overview) -> None:
        if overview == self._overview:
            return
        self._overview = overview
        today = local_day(self.services.browser.now())
        cards = _Cards(Fixed(figures.nothing_yet(table_route(self.services.settings))))
        if overview.games:
            cards = _Cards(
                record=Fixed(figures.record_card(overview, today)),
                badges=badges_card(self.services.dialogs, overview.badges),
                habit=_fixed(habit_card(overview)),
                rating=_fixed(rating_card(overview)),
                more=_fixed(figures.more_card(overview)),
                dice=_fixed(dice_card(*overview.dice)),
            )
        shown = self.state.cards
        is_longer = cards.count(None) < shown.count(None)
        if is_longer and (shown.record or self.state.so_far):
            self.services.browser.guard_taps()  # A card that arrives moves those below it.
        self.state = self.state._replace(cards=cards, so_far=None)

    def _adding_up(self) -> Iterator[None]:
        entries = self._history.entries
        overview = yield from adding_up(entries)
        reviewed = all(entry.habits is not None for entry in form.reviewable(entries))
        if reviewed and overview.ratings is not None:
            overview = overview._replace(stamp=self._history.stamp)
        save_overview(self.services.shelf, overview)
        self._show(overview)

    async def _summarise(self) -> None:
        history = self._history
        had_pending = bool(history.pending)
        is_long = len(history.pending) > _TOO_FEW_TO_WAIT_FOR
        await in_slices(self._catching_up() if is_long else history.catching_up())
        await in_slices(self._adding_up())
        if not self._games.state.rows:
            await in_slices(self._games.listing())
        self._data.count_set_aside()
        self.state = self.state._replace(progress=None)
        if had_pending:
            history.save()

    def _catching_up(self) -> Iterator[None]:
        """Summarise many games, newest first, showing how far that has come."""
        history = self._history
        yield from self._games.listing()
        self._show_progress()
        shown = saved = len(history.pending)
        # Each update adds up every game so far, so their number is limited.
        games_an_update = max(_TOO_FEW_TO_WAIT_FOR, shown // _MOST_UPDATES)
        for _ in history.catching_up():
            left = len(history.pending)
            if shown - left >= games_an_update:
                shown = left
                self._show_progress()
            if saved - left >= _GAMES_A_SAVE:
                saved = left
                history.save()
            yield

    def _show_progress(self) -> None:
        latest, total = self._history.latest, len(self._history.ids)
        if not latest:
            return  # Every game was unreadable.
        if self._overview:  # It lacks only a few games, so it says more than the latest would.
            self.state = self.state._replace(progress=len(latest) / total)
        else:
            self.state = self.state._replace(so_far=figures.so_far_card(latest, total))

    async def _rate(self) -> None:
        entries = self._history.entries
        if rating.is_current(entries):
            return
        try:
            await self.services.browser.load_library("openskill")
        except OSError:
            self.services.notices.show("no-rating", say("stats.no_rating"))
            return
        await in_slices(rating.rating_all(entries))
        self._history.save()
        await in_slices(self._adding_up())

    async def _review(self, entries: list[Entry]) -> None:
        for count, entry in enumerate(reversed(entries), 1):
            if record := self.services.store.finished(entry.summary.id):
                review = await (await load_advisor(self.services)).review(record.game)
                form.note_review(entry, review.without_stand_ins(stand_ins(record)))
            if count % _REVIEWS_A_SAVE == 0 or count == len(entries):
                self._history.save()
        if entries:
            await in_slices(self._adding_up())

    async def _look_for_a_flawless_game(self) -> None:
        """Review the older games too, until one earns that badge."""
        if self._history.pending:
            return  # There is no room to keep what would be found.
        entries = self._history.entries
        left = [e for e in entries if e.errors is None and badges.could_be_flawless(e.summary)]
        while left and self._overview and all(e.badge != "flawless" for e in self._overview.badges):
            await self._review(left[-_REVIEWS_A_SAVE:])
            del left[-_REVIEWS_A_SAVE:]

    def view(self) -> Node:
        (progress, so_far, done, cards), working = self.state, say("stats.working")
        bar = h("progress", max=1, value=progress or 0, aria_label=working)
        games = self._games.view() if self._games.state.rows else None
        record = so_far or cards.record
        columns = h(
            "div.columns",
            h("div.stack", record, cards.badges, self._tour, cards.habit, cards.rating),
            h("div.stack", games, cards.dice, cards.more),
            data_done=done,
        )
        waiting = h("div.card", h("p", working), bar, hidden=progress is None)
        return self.page("stats", waiting, columns, self._data.view())
