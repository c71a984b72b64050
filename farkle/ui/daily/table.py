"""A day's dice on the table, with par beside the player."""

import asyncio
from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial

from farkle.engine.record import Record
from farkle.play.daily.game import (
    TURNS,
    DailyMatch,
    attempt_at,
    daily_record,
    day_of,
    is_open,
    local_day,
    read_day,
)
from farkle.play.games.modes import DAILY_GAME, DAILY_PRACTICE, mode_of
from farkle.play.storage.store import TABLE, SupersededError
from farkle.strategy.choice import Choice
from farkle.ui.core.buttons import button, link_button
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.playing import remember_playing
from farkle.ui.core.screen import Screen
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import AFTER_A_FRAME, import_in_slices, in_slices
from farkle.ui.daily.days import day_route, day_words
from farkle.ui.result.links import review_link
from farkle.ui.table.scene import Scene, Score
from farkle.ui.table.screen import Table
from farkle.ui.table.state import ResultView
from farkle.ui.table.view import table_view
from farkle.ui.text import say

_AGAIN = "again"


def open_screen(services: Services, argument: str) -> "DailyGame | Refusal":
    """Today's dice, or those of the day in `2027-01-05` or `2027-01-05/again`."""
    named, _, tail = argument.partition("/")
    now = services.browser.now()
    today = local_day(now)
    day = read_day(named) if named else today
    if day is None:
        return Refusal(services, say("daily.no_such_day"))
    if not is_open(day, today):
        return Refusal(services, say("daily.too_early", date=day_words(day)))
    record = attempt_at(services.store, day, say("seats.you"), now, again=tail == _AGAIN)
    return DailyGame(services, day_of(record) or day, record)


class Refusal(Screen[str]):
    """Why a link's day cannot be played."""

    def __init__(self, services: Services, reason: str) -> None:
        super().__init__(services, reason)
        self.title = say("daily.title")

    def view(self) -> Node:
        onward = h("div.row", link_button("primary", say("daily.play_today"), "daily"))
        return self.page("narrow", h("div.card", h("p", self.state), onward))


class DailyGame(Table):
    """It takes its slot only at the first roll, so that a look at a day disturbs nothing."""

    def __init__(self, services: Services, day: date, record: Record) -> None:
        super().__init__(services, DailyMatch(day, record, self._save), mode_of(record))
        self.title = say("daily.title")
        self._day, self._slot = day, self.mode.slot or ""
        self._par: tuple[int, ...] = ()
        """What par scores in each turn, once that has been worked out."""
        self._finding_par: asyncio.Future[None]

    def start(self) -> None:
        self._finding_par = self.tasks.spawn(self._find_par())
        super().start()

    async def _find_par(self) -> None:
        await asyncio.sleep(AFTER_A_FRAME)
        await import_in_slices("farkle.strategy.turn", "farkle.strategy.chances.alone")
        from farkle.play.daily.par import par_game, turn_scores

        def steps() -> Iterator[None]:
            self._par = turn_scores((yield from par_game(self._day)))

        await in_slices(steps())
        self._refresh()

    # The view

    def view(self) -> Node:
        state = self.state
        shown = state._replace(scene=state.scene._replace(scores=self._scores()))
        return table_view(shown, self._taps, self.on_felt(), self.endings() if state.result else ())

    def _scores(self) -> tuple[Score, Score]:
        """The player's score, and par's for the turns that the player has finished."""
        turns, mine = self.state.game.turns, self.state.scene.scores[0]
        par = sum(self._par[:turns])
        scale = turns / TURNS / max(mine.total, par, 1)
        note = day_words(self._day) if self.mode is DAILY_GAME else say("daily.practice")
        return (
            mine._replace(note=note, share=min(mine.total * scale, 1)),
            Score(say("daily.par"), "", par, par * scale, up=False, farkles=0),
        )

    def decorate(self, scene: Scene) -> Scene:
        game = self.state.game
        if game.dice or game.turn_points or game.over:
            return scene
        if not game.turns:
            key = "daily.welcome" if self.mode is DAILY_GAME else "daily.welcome_practice"
            return scene._replace(prompt=say(key, date=day_words(self._day)))
        if not self._par:
            return scene
        points = self._par[game.turns - 1]
        return scene._replace(
            prompt=say("daily.par_banked", points=points) if points else say("daily.par_farkled")
        )

    def _result(self) -> ResultView:
        from farkle.ui.daily.result import DailyResult

        async def par() -> tuple[int, ...]:
            await self._finding_par
            return self._par

        return DailyResult(self.services, self.tasks, self._day, self.match.record, par).view

    def endings(self) -> Sequence[Node]:
        if self._day == local_day(self.services.browser.now()):
            first = button("primary", say("table.play_again"), self._play_again, id="rematch")
        else:
            go = partial(self.services.browser.go, "daily")
            first = button("primary", say("daily.title"), go, id="rematch")
        calendar = link_button("ivory", say("daily.calendar"), "calendar")
        return [first, review_link(self.match.record), calendar]

    # Playing and saving

    def _play_again(self) -> None:
        services = self.services
        record = daily_record(self._day, DAILY_PRACTICE, say("seats.you"), services.browser.now())
        services.store.begin(DAILY_PRACTICE.slot or "", record)
        services.browser.go(f"{day_route(self._day)}/{_AGAIN}")

    def _play(self, choice: Choice) -> None:
        browser = self.services.browser
        is_untouched = self.mode is DAILY_GAME and not self.match.game.events
        if is_untouched and self._day != local_day(browser.now()):  # The tab lay open overnight.
            browser.go(browser.route)
        else:
            super()._play(choice)

    def _save(self, record: Record) -> None:
        services, store = self.services, self.services.store
        if store.is_superseded(self._slot):
            raise SupersededError(self._slot)
        (store.save if self.match.game.events else store.begin)(self._slot, record)
        remember_playing(services.settings, TABLE if record.game.over else services.browser.route)

    def other_tab_acted(self) -> None:
        store, browser = self.services.store, self.services.browser
        if self.match.game.over or not store.is_superseded(self._slot):
            return
        record = store.load(self._slot)
        if record and day_of(record) == self._day:
            self.match = DailyMatch(self._day, record, self._save)
            self.show_afresh()
        else:
            browser.go(browser.route)
