"""Keeping up with a board: on its own screens, and while the player is on another."""

from abc import abstractmethod
from collections.abc import Callable
from typing import TypeVar

from farkle.play.store import TABLE
from farkle.ui.core.buttons import link_button
from farkle.ui.core.playing import playing_route, remember_playing
from farkle.ui.core.screen import Screen
from farkle.ui.core.services import Services
from farkle.ui.online.link import ACTIVE, ENDED, Link, ignore
from farkle.ui.text import say

State = TypeVar("State")


def open_again(services: Services) -> None:
    """Open the address afresh, for the screen that it now needs."""
    services.browser.go(services.browser.route)


class Follower:
    """Has a screen updated while its link is at one stage, and replaced when it reaches another."""

    def __init__(self, services: Services, link: Link, update: Callable[[], object]) -> None:
        self._services, self._link, self._update = services, link, update
        self._stage = link.stage
        self._moving_on = False

    def start(self) -> None:
        """Begin, now that the screen is open."""
        self._services.notices.dismiss("online")
        self._link.on_change, self._link.on_screen = self._changed, True
        if terms := self._link.board.terms:
            self._services.settings.set(online_rules=terms.rules)  # For `rules_in_play`.
        self._changed()

    def stop(self) -> None:
        """Decide what becomes of the link, now that the screen is closing."""
        link = self._link
        link.on_change = ignore
        if self._moving_on:
            return
        link.on_screen = False
        if link.superseded or link.retiring:
            return
        if link.stage in ("seeking", "full", "closed"):
            link.leave()
        elif link.board.phase in ENDED:
            link.retire()
        else:
            link.on_change = _Reminder(self._services, link).update

    def _changed(self) -> None:
        link = self._link
        if link.stage != self._stage:
            self._moving_on = True
            open_again(self._services)
            return
        self._update()
        if link.ready and not link.superseded:
            route = link.route if link.board.phase in ACTIVE else TABLE
            remember_playing(self._services.settings, route)


class BoardScreen(Screen[State]):
    """A page about a board. Its state is whatever `look` gives, and it redraws if that changes."""

    def __init__(self, services: Services, link: Link) -> None:
        self.link = link
        super().__init__(services, self.look())
        self._follower = Follower(services, link, self.update)

    @abstractmethod
    def look(self) -> State:
        """What the screen needs to know of the board as it stands."""

    def update(self) -> None:
        """Catch up with the board."""
        if (state := self.look()) != self.state:
            self.state = state

    def start(self) -> None:
        self._follower.start()

    def close(self) -> None:
        self._follower.stop()
        super().close()


class _Reminder:
    """While another screen is open, calls the player back when the board wants them."""

    def __init__(self, services: Services, link: Link) -> None:
        self._services, self._link = services, link
        self._told = ""

    def update(self) -> None:
        link, settings = self._link, self._services.settings
        if link.superseded or not link.ready:
            self._tell("")
            return
        phase = link.board.phase
        self._tell("your_move" if link.board.my_move else "ended" if phase in ENDED else "")
        if phase not in ACTIVE:
            if playing_route(settings) == link.route:
                remember_playing(settings, TABLE)
            (link.retire if phase in ENDED else link.leave)()

    def _tell(self, news: str) -> None:
        if news and news != self._told:
            back = link_button("small.primary", say("online.return"), self._link.route)
            self._services.notices.show("online", say(f"online.away.{news}"), back)
        elif self._told and not news:
            self._services.notices.dismiss("online")
        self._told = news
