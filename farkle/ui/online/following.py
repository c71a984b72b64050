"""Keeping up with a board: on its own screens, and while the player is on another."""

import asyncio
from abc import abstractmethod
from collections.abc import Callable
from typing import TypeVar

from farkle.play.storage.store import TABLE
from farkle.ui.core.buttons import button, link_button
from farkle.ui.core.playing import playing_route, remember_playing
from farkle.ui.core.screen import Screen
from farkle.ui.core.services import Services
from farkle.ui.core.transport import Unreachable
from farkle.ui.online.connections import connections_for
from farkle.ui.online.link import ACTIVE, ENDED, Link, board_route, ignore, saved_board
from farkle.ui.online.rematch import Rematch
from farkle.ui.text import say

State = TypeVar("State")

TRY_AGAIN_AFTER = 3
_REMATCH_WAIT = 600
"""Seconds for which a finished game listens for a rematch, once its screen is left."""


def open_again(services: Services) -> None:
    """Open the address afresh, for the screen that it now needs."""
    services.browser.go(services.browser.route)


async def reconnect(services: Services) -> None:
    """After a page load on another screen, go back on line and show the way to the board."""
    connections, browser = connections_for(services), services.browser
    while (saved := saved_board(services)) and not connections.current:
        route = board_route(saved.code)
        if browser.route == route or not (
            saved.active or browser.now() - saved.sent_at < _REMATCH_WAIT
        ):
            return
        try:
            if link := await connections.resume(saved):
                link.on_change = _Reminder(services, link).update
        except Unreachable:
            await asyncio.sleep(TRY_AGAIN_AFTER)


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
        if link.stage in ("seeking", "full", "closed", "freed"):
            link.leave()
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
    """On other screens, shows the way back and says when the board wants the player."""

    def __init__(self, services: Services, link: Link) -> None:
        self._services, self._link, self._rematch = services, link, Rematch(services, link)
        self._told = "", ""
        self._saw_play = link.session.saved.active
        self._ended_at: float | None = None

    def update(self) -> None:
        link, settings = self._link, self._services.settings
        if link.superseded or not link.ready:
            self._tell("")
            return
        phase = link.board.phase
        self._tell(self._news())
        if phase in ACTIVE:
            return
        if playing_route(settings) == link.route:
            remember_playing(settings, TABLE)
        self._ended_at = self._ended_at or link.age
        if phase not in ENDED:
            link.leave()
        elif link.age - self._ended_at > _REMATCH_WAIT:
            self._tell("")
            link.retire()

    def _news(self) -> str:
        board = self._link.board
        if board.phase in ENDED:
            return "rematch" if self._rematch.is_wanted else "ended" if self._saw_play else ""
        if board.my_move:
            return "your_move"
        if board.undecided and board.seat in board.undecided:
            return "vote"
        has_own_way_back = self._services.browser.route in ("home", "online")
        return "live" if board.phase in ACTIVE and not has_own_way_back else ""

    def _tell(self, news: str) -> None:
        """The way back to a live game is shown again on each screen, even if it was dismissed."""
        notices = self._services.notices
        told = news, self._services.browser.route if news in ("live", "your_move") else ""
        if told == self._told:
            return
        self._told = told
        if not news:
            notices.dismiss("online")
            return
        action = link_button("small.primary", say("online.return"), self._link.route)
        if news == "rematch":
            action = button("small.primary", say("online.join"), self._rematch.press)
        notices.show("online", say(f"online.away.{news}"), action)
