"""The calendar of daily games, a month at a time."""

import asyncio
from datetime import date, timedelta
from functools import partial

from farkle.engine.record import LEVELS
from farkle.play.daily.animals import AnimalTotals, beaten
from farkle.play.daily.game import days_played, local_day, streak
from farkle.ui.core.buttons import icon_button, link_button
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.screen import Screen
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import AFTER_A_FRAME
from farkle.ui.daily.animals import play_animals
from farkle.ui.daily.days import day_route, day_words, on_each_new_day
from farkle.ui.parts.controls import tiles
from farkle.ui.text import number, say, say_all

_PAST_A_MONTH = timedelta(31)
_RESULTS = {"all": len(LEVELS), "most": len(LEVELS) // 2 + 1, "fewer": 0}
"""Each colour of day, with the fewest animals beaten that earn it."""


def open_screen(services: Services, _argument: str) -> "Calendar":
    """This month."""
    return Calendar(services)


class Calendar(Screen[date]):
    """Its state is the first day of the month on show."""

    def __init__(self, services: Services) -> None:
        self._today = local_day(services.browser.now())
        super().__init__(services, self._today.replace(day=1))
        self.title = say("daily.calendar")
        self._played = days_played(services.store)
        self._animals = AnimalTotals(services.shelf, services.browser.release)
        self._colouring: asyncio.Future[None] | None = None

    def start(self) -> None:
        self.tasks.spawn(on_each_new_day(self.services.browser, self._day_changed))
        self._turn_to(self.state)

    def other_tab_acted(self) -> None:
        self._played = days_played(self.services.store)
        self._turn_to(self.state)

    def _day_changed(self) -> None:
        self._today = local_day(self.services.browser.now())
        self._turn_to(self._today)

    def _turn_to(self, day: date) -> None:
        self.state = day.replace(day=1)
        if self._colouring:
            self._colouring.cancel()
        self._colouring = self.tasks.spawn(self._colour_the_month())

    async def _colour_the_month(self) -> None:
        """Have the animals play any of its days that the cache lacks."""
        await asyncio.sleep(AFTER_A_FRAME)
        for day in sorted(self._played, reverse=True):
            if day.replace(day=1) == self.state and not self._animals.get(day):
                self._animals.add(day, await play_animals(day))
                self.services.browser.redraw()

    def view(self) -> Node:
        run = streak(self._played, self._today)
        figures = tiles(
            (say("daily.streak"), number(run.current)),
            (say("daily.best_streak"), number(run.best)),
            (say("daily.days_played"), number(len(self._played))),
        )
        today = link_button("primary", say("daily.title"), "daily")
        week = link_button("plain", say("friends.week"), "week")
        key = (h("li", say(f"daily.result.{name}"), data_result=name) for name in _RESULTS)
        legend = h("div.daily-legend", h("small", say("daily.animals_beaten")), h("ul", *key))
        month = h("section.card.daily-month", self._heading(), self._days(), legend)
        about = h("div.card", figures, h("p", say("daily.about")), today, week)
        return self.page("daily-calendar", h("div.columns", month, about))

    def _heading(self) -> Node:
        first = self.state
        earlier, later = first - timedelta(1), (first + _PAST_A_MONTH).replace(day=1)
        name = say_all("daily.months", year=str(first.year))[first.month - 1]
        return h(
            "div.stepper",
            icon_button("left", say("daily.earlier"), partial(self._turn_to, earlier)),
            h("h2", name, aria_live="polite"),
            icon_button(
                "right",
                say("daily.later"),
                partial(self._turn_to, later),
                aria_disabled=later > self._today,
            ),
        )

    def _days(self) -> Node:
        first = self.state
        days = (first + timedelta(count) for count in range(_PAST_A_MONTH.days))
        return h(
            "div.daily-days",
            *(h("small", name, aria_hidden=True) for name in say_all("daily.weekdays")),
            *(h("span") for _ in range(first.weekday())),
            *(self._day(day) for day in days if day.month == first.month),
        )

    def _day(self, day: date) -> Node:
        played, words = self._played.get(day), day_words(day)
        if day > self._today and not played:
            return h("span", number(day.day), aria_hidden=True)
        result = dots = None
        if played:
            words = say("daily.day_played", date=words, total=played.total)
        if played and (totals := self._animals.get(day)):
            count = beaten(played.total, totals)
            result = next(name for name, least in _RESULTS.items() if count >= least)
            words = f"{words}. {say('daily.beat', count=count)}"
            dots = [h("i") for _ in range(count)]
        return h(
            "a",
            h("span", number(day.day), aria_hidden=True),
            h("small", number(played.total), aria_hidden=True) if played else None,
            h("span.daily-dots", *dots or ()) if played else None,
            h("span.unseen", words),
            href=f"#{day_route(day)}",
            aria_current="date" if day == self._today else None,
            data_played=bool(played),
            data_result=result,
        )
