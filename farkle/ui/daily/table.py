"""A day's dice on the table, with friends or an animal beside the player."""

import asyncio
from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from farkle.engine.record import Record
from farkle.play.daily.animals import AnimalTotals, AnimalTurns, beaten
from farkle.play.daily.attempts import attempt_at, save_attempt, still_counts, unfinished_attempts
from farkle.play.daily.game import (
    TURNS,
    DailyMatch,
    daily_record,
    day_of,
    days_played,
    is_open,
    local_day,
    read_day,
)
from farkle.play.games.modes import DAILY_GAME, DAILY_PRACTICE, mode_of
from farkle.play.storage.store import TABLE
from farkle.strategy.choice import Choice
from farkle.ui.core.buttons import button, link_button
from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.core.playing import remember_playing
from farkle.ui.core.screen import Screen
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import AFTER_A_FRAME
from farkle.ui.daily.animals import play_animals
from farkle.ui.daily.days import (
    LINK_NOTICE,
    NOTICE,
    day_route,
    day_words,
    on_each_new_day,
    tell_it_is_practice,
)
from farkle.ui.daily.friends.company import Company
from farkle.ui.parts.avatars import PLAIN
from farkle.ui.result.links import review_link
from farkle.ui.table.scene import Scene, Score
from farkle.ui.table.screen import Table
from farkle.ui.table.state import ResultView
from farkle.ui.table.view import table_view
from farkle.ui.text import say

_AGAIN = "again"
_USUAL_RIVAL = "medium"


class Rival(NamedTuple):
    """Who plays the same dice beside the player. Each turn is shown only after the player's."""

    name: str
    turns: tuple[int, ...]
    """What each turn scored. It is empty while that is being worked out."""
    level: str | None = None
    avatar: str = ""


def open_screen(services: Services, argument: str) -> "DailyGame | Refusal":
    """Today's dice, or those of the day in `2027-01-05`, `2027-01-05/again` or a friend's link."""
    named, _, tail = argument.partition("/")
    now = services.browser.now()
    today = local_day(now)
    day = read_day(named) if named else today
    if day is None:
        return Refusal(services, say("daily.no_such_day"))
    again = tail == _AGAIN
    company = Company(services, day, "" if again else tail)
    if not is_open(day, today):
        return Refusal(services, say("daily.too_early", date=day_words(day)))
    record = attempt_at(services.store, day, say("seats.you"), now, again=again)
    return DailyGame(services, day, record if again else company.game_to_show(record), company)


class Refusal(Screen[str]):
    """Why a link's day cannot be played."""

    def __init__(self, services: Services, reason: str) -> None:
        super().__init__(services, reason)
        self.title = say("daily.title")

    def view(self) -> Node:
        onward = h("div.row", link_button("primary", say("daily.play_today"), "daily"))
        return self.page("narrow", h("div.card", h("p", self.state), onward))

    def close(self) -> None:
        self.services.notices.dismiss(LINK_NOTICE)
        super().close()


class DailyGame(Table):
    """It takes its slot only at the first move, so that a look at a day disturbs nothing."""

    def __init__(self, services: Services, day: date, record: Record, company: Company) -> None:
        super().__init__(services, DailyMatch(day, record, self._save), mode_of(record))
        self.title = say("daily.title")
        self._day, self._slot = day, self.mode.slot or ""
        self._company, self._is_at_stake = company, company.is_at_stake(record)
        self._opened_on = self._today
        self._animals: AnimalTurns = {}
        self._playing_animals: asyncio.Future[AnimalTurns]

    @property
    def _today(self) -> date:
        return local_day(self.services.browser.now())

    def start(self) -> None:
        self._playing_animals = self.tasks.spawn(self._play_animals())
        self.tasks.spawn(on_each_new_day(self.services.browser, self._follow_the_date))
        if self.match.game.events:
            self._name_the_day()
        filed = self.services.store.finished(self.match.record.notes["Id"])
        if filed and mode_of(filed) is not self.mode and not self._is_at_stake:
            tell_it_is_practice(self.services)
        self._offer_yesterdays_game()
        super().start()

    def close(self) -> None:
        self.services.notices.dismiss(NOTICE, LINK_NOTICE)
        super().close()

    async def _play_animals(self) -> AnimalTurns:
        await asyncio.sleep(AFTER_A_FRAME)
        self._animals = await play_animals(self._day)
        totals = AnimalTotals(self.services.shelf, self.services.browser.release)
        totals.add(self._day, self._animals)
        self._refresh()
        return self._animals

    # The view

    @property
    def rivals(self) -> list[Rival]:
        """Who sits beside the player: friends who have played the day, or else an animal."""
        if friends := self._company.seated:
            return [Rival(friend.name, friend.turns[self._day], avatar=PLAIN) for friend in friends]
        name = say(f"seats.animal.{_USUAL_RIVAL}")
        return [Rival(name, self._animals.get(_USUAL_RIVAL, ()), _USUAL_RIVAL)]

    def view(self) -> Node:
        state = self.state
        counts = self.mode is DAILY_GAME or self._is_at_stake
        occasion = day_words(self._day) if counts else say("daily.practice")
        shown = state._replace(scene=state.scene._replace(scores=self._scores(), occasion=occasion))
        return table_view(shown, self._taps, self.on_felt(), self.endings() if state.result else ())

    def toolbar(self) -> Sequence[Child]:
        icon, label = h("span.icon.calendar"), say("daily.calendar")
        return [*super().toolbar(), link_button("bare", icon, "calendar", aria_label=label)]

    def _scores(self) -> tuple[Score, ...]:
        """The player's score, and the rivals' for the turns that the player has finished."""
        turns, mine, rivals = self.state.game.turns, self.state.scene.scores[0], self.rivals
        totals = [sum(rival.turns[:turns]) for rival in rivals]
        scale = turns / TURNS / max(mine.total, *totals, 1)
        return (
            mine._replace(share=min(mine.total * scale, 1)),
            *(
                Score(name, "", total, total * scale, up=False, farkles=0, level=level, avatar=face)
                for (name, _, level, face), total in zip(rivals, totals, strict=True)
            ),
        )

    def decorate(self, scene: Scene) -> Scene:
        game, rival = self.state.game, self.rivals[0]
        if game.dice or game.turn_points or game.over:
            return scene
        if not game.turns:
            key = "daily.welcome" if self.mode is DAILY_GAME else "daily.welcome_practice"
            scene = scene._replace(prompt=say(key, date=day_words(self._day)))
            return self._company.invitation(scene, self.match.record)
        if not rival.turns:
            return scene
        points = rival.turns[game.turns - 1]
        did = say("daily.banked" if points else "daily.farkled", name=rival.name, points=points)
        if self._company.seated:
            return scene._replace(prompt=f"{did} {self._company.so_far(game)}")
        so_far = (sum(turns[: game.turns]) for turns in self._animals.values())
        standing = say("daily.leading", count=beaten(game.totals[0], so_far))
        return scene._replace(prompt=f"{did} {standing}")

    def _update_assistant(self) -> None:
        if not self._is_at_stake:  # Among friends, nobody has help.
            super()._update_assistant()

    def _result(self) -> ResultView:
        from farkle.ui.daily.result import DailyResult

        self._offer_yesterdays_game()
        record, animals = self.match.record, self._playing_animals
        return DailyResult(
            self.services, self.tasks, self._day, record, animals, self._company
        ).view

    def endings(self) -> Sequence[Node]:
        again = button("ivory", say("table.play_again"), self._play_again, id="rematch")
        calendar = link_button("ivory", say("daily.calendar"), "calendar")
        today = link_button("ivory", say("daily.title"), "daily")
        return [
            again,
            review_link(self.match.record),
            calendar if self._day == self._today else today,
        ]

    # Other days

    def _offer_yesterdays_game(self) -> None:
        store, today = self.services.store, self._today
        yesterday = today - timedelta(1)
        is_waiting = self._day == today and yesterday in unfinished_attempts(store)
        if is_waiting and still_counts(yesterday, today, days_played(store)):
            finish = link_button("small", say("daily.finish_it"), day_route(yesterday))
            self.services.notices.show(NOTICE, say("daily.yesterday_waits"), finish)

    def _name_the_day(self) -> None:
        """Put the date in the address, so that a reload finds this game even after midnight."""
        if self.services.browser.route == "daily":
            self.services.browser.replace_route(day_route(self._day))

    @property
    def _is_outdated(self) -> bool:
        """Whether the tab lay open overnight before the first roll, or for too long to count."""
        game, today = self.match.game, self._today
        if not game.events:
            return today != self._opened_on
        is_at_stake = self.mode is DAILY_GAME and not game.over
        return is_at_stake and not still_counts(self._day, today, ())

    def _follow_the_date(self) -> None:
        browser = self.services.browser
        if self._is_outdated:
            browser.go(browser.route)
        browser.redraw()

    # Playing and saving

    def _play_again(self) -> None:
        services = self.services
        record = daily_record(self._day, DAILY_PRACTICE, say("seats.you"), services.browser.now())
        services.store.begin(DAILY_PRACTICE.slot or "", record)
        services.browser.go(f"{day_route(self._day)}/{_AGAIN}")

    def _play(self, choice: Choice) -> None:
        if self._is_outdated:
            self._follow_the_date()
        else:
            self.services.notices.dismiss(NOTICE, LINK_NOTICE)
            super()._play(choice)

    def _save(self, record: Record) -> None:
        services = self.services
        save_attempt(services.store, record)
        self._name_the_day()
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
