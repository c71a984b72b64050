"""This week: the table of friends, and the place to paste a link."""

from datetime import timedelta
from functools import partial
from typing import NamedTuple

from farkle.play.daily.friends.circle import Circle
from farkle.play.daily.friends.first_attempts import FirstAttempts
from farkle.play.daily.friends.sender import sender_in
from farkle.play.daily.friends.week import WEEK, days_up_to, week_end
from farkle.play.daily.game import local_day, read_day
from farkle.ui.core.buttons import icon_button, link_button
from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.core.screen import Screen
from farkle.ui.core.services import Services
from farkle.ui.daily.friends.names import ask_own_name, edit_friend
from farkle.ui.daily.friends.receiving import receive, routes_in
from farkle.ui.daily.friends.sending import ShareLink
from farkle.ui.daily.friends.table import WeekTable
from farkle.ui.text import say


def open_screen(services: Services, _argument: str) -> "ThisWeek":
    """The last seven days."""
    return ThisWeek(services)


class WeekState(NamedTuple):
    """Which week is on show, and what has been pasted."""

    weeks_back: int = 0
    pasted: str = ""
    problem: str = ""
    picture: ShareLink | None = None


class ThisWeek(Screen[WeekState]):
    """Everybody's first attempts, seven days at a time."""

    def __init__(self, services: Services) -> None:
        super().__init__(services, WeekState())
        self._turn_to(0)

    def other_tab_acted(self) -> None:
        self._read_again()

    def _read_again(self) -> None:
        self._turn_to(self.state.weeks_back)

    def _turn_to(self, weeks_back: int) -> None:
        services = self.services
        self._today = today = local_day(services.browser.now())
        friends = Circle(services.shelf, services.settings).friends()
        attempts = FirstAttempts(services.store)
        played = {day for friend in friends.values() for day in friend.turns}
        played.update(attempts.games([today + timedelta(1)]))
        days = days_up_to(week_end(today, played) - timedelta(WEEK * weeks_back))
        own = {day: game.totals[0] for day, game in attempts.games(days).items()}
        sender = sender_in(services.settings.values())
        self._table = WeekTable(days[-1], sender.id if sender else "", own, friends)
        self._untried = {day for day in days if day not in own and attempts.is_open(day)}
        self._has_earlier = any(day < days[0] for day in played)
        self._today_waits = attempts.is_open(today)
        self._share = ShareLink(services, today, self._text)
        self.title = say("friends.earlier_week" if weeks_back else "friends.week")
        self.state = self.state._replace(weeks_back=weeks_back, picture=None)
        self.tasks.cancel()
        if sender:
            self.tasks.spawn(self._paint(sender.name))

    def _text(self) -> str:
        sender = sender_in(self.services.settings.values())
        if sender and not self.state.picture:  # The name may only now have been given.
            self.tasks.spawn(self._paint(sender.name))
        return self._table.text(sender.name if sender else "")

    async def _paint(self, own_name: str) -> None:
        browser, table = self.services.browser, self._table
        if table.is_empty or not browser.can_share:
            return
        site = browser.link_to("").partition("//")[2].rstrip("/#")
        if picture := await browser.paint_result(table.picture(own_name, self.title, site)):
            share = ShareLink(self.services, self._today, partial(table.verdict, own_name), picture)
            self.state = self.state._replace(picture=share)

    def _edit(self, person: str) -> None:
        if friend := self._table.friends.get(person):
            edit_friend(self.services, friend, self._read_again)
        else:
            ask_own_name(self.services, say("friends.save"), self._read_again)

    def _type(self, text: str) -> None:
        self.state = self.state._replace(pasted=text, problem="")

    def _open_pasted(self) -> None:
        """Several messages can be pasted at once. All are added, and the last is opened."""
        if not (routes := routes_in(self.state.pasted)):
            self.state = self.state._replace(problem=say("friends.paste.no_link"))
            return
        for route in routes[:-1]:
            named, _, code = route.removeprefix("daily/").partition("/")
            if code and (day := read_day(named)):
                receive(self.services, day, code)
        self.services.browser.go(routes[-1])

    # The view

    def view(self) -> Node:
        table = self._table
        scores = h(
            "section.card.week-card",
            h("h2", table.verdict(), aria_live="polite")
            if table.friends
            else h("p", say("friends.alone")),
            table.view(self._today, self._untried, self._edit),
            self._stepper(),
        )
        buttons = [each for each in self._buttons() if each]
        rest = h("div.stack", *buttons[2:], self._paste_card())
        footer = h("div.footer", *buttons[:2]) if buttons else None
        return self.page("this-week", h("div.columns", scores, rest), footer)

    def _stepper(self) -> Node:
        back = self.state.weeks_back
        earlier, later = partial(self._turn_to, back + 1), partial(self._turn_to, back - 1)
        return h(
            "div.stepper",
            icon_button(
                "left", say("friends.earlier"), earlier, aria_disabled=not self._has_earlier
            ),
            h("span", self._table.dates()),
            icon_button("right", say("friends.later"), later, aria_disabled=not back),
        )

    def _buttons(self) -> list[Child]:
        play = link_button("primary", say("daily.play_today"), "daily")
        look, picture = "plain" if self._today_waits else "primary", self.state.picture
        return [
            play if self._today_waits else None,
            None if self._table.is_empty else self._share.button(look, say("result.share.button")),
            picture.button("plain", say("friends.share.picture")) if picture else None,
        ]

    def _paste_card(self) -> Node:
        box = h(
            "textarea.field",
            id="pasted-link",
            rows=2,
            value=self.state.pasted,
            on_input=self._type,
            aria_invalid=bool(self.state.problem),
        )
        return h(
            "form.card",
            h("h2", h("label", say("friends.paste.title"), for_="pasted-link")),
            h("p", say("friends.paste.about")),
            box,
            h("button.button.plain", say("friends.paste.open")),
            h("p.problem", self.state.problem, role="alert"),
            on_submit=self._open_pasted,
        )
