"""A table whose game may be open in several tabs."""

import asyncio
from abc import abstractmethod
from collections.abc import Awaitable

from farkle.play.games.modes import GameMode
from farkle.play.table.match import Match
from farkle.strategy.choice import Choice
from farkle.ui.core.buttons import button
from farkle.ui.core.services import Services
from farkle.ui.table.screen import Table
from farkle.ui.text import say

# One tab's write takes a moment to reach another, so a computer waits this long after a handover.
_HANDOVER = 0.5
_LONG_ENOUGH_TO_READ = 8


class TableInTabs(Table):
    """The tab that was opened or played in last is in charge. The others only follow."""

    def __init__(self, services: Services, match: Match, mode: GameMode, lock: str) -> None:
        super().__init__(services, match, mode)
        self._lock = services.browser.tab_lock(lock)
        self._quiet_until = 0.0

    @abstractmethod
    def newer_match(self) -> Match | None:
        """The match as another tab has left it, or None if none has changed it."""

    def start(self) -> None:
        if not self._lock.mine:
            self.tasks.spawn(self._tell_if_taken_over(self._take_charge()))
        super().start()

    def start_unasked(self) -> None:
        """Leave the game with whichever tab is in charge of it."""
        super().start()
        self.other_tab_acted()

    def close(self) -> None:
        self.services.notices.dismiss("other-tab")
        super().close()

    def player_acted(self) -> None:
        if not self._lock.mine:
            self.tasks.spawn(self._take_charge())
        self.in_charge = True
        self.services.notices.dismiss("other-tab")

    async def choose_for(self, level: str) -> Choice:
        if (wait := self._quiet_until - asyncio.get_running_loop().time()) > 0:
            await asyncio.sleep(wait)
        return await super().choose_for(level)

    def other_tab_acted(self) -> None:
        services, was_in_charge = self.services, self.in_charge
        if newer := self.newer_match():
            self._lock.rival_seen()
            self.match = newer
        elif was_in_charge == self._lock.mine:
            return
        self.keep_quiet(_HANDOVER)
        self.in_charge = self._lock.mine
        self.show_afresh()
        if was_in_charge and not self.in_charge:
            play_here = button("small", say("app.play_here"), self._play_here)
            services.notices.show("other-tab", say("app.other_tab"), play_here)
        elif self.in_charge and not was_in_charge:
            services.notices.dismiss("other-tab")

    def _play_here(self) -> None:
        self.player_acted()
        self.proceed()

    def _take_charge(self) -> Awaitable[bool]:
        self.keep_quiet(_HANDOVER)
        return self._lock.take()

    def keep_quiet(self, seconds: float) -> None:
        """Have the computers wait for so long."""
        self._quiet_until = asyncio.get_event_loop().time() + seconds

    async def _tell_if_taken_over(self, contested: Awaitable[bool]) -> None:
        if await contested and self._lock.mine and self.match.game.events:
            notices = self.services.notices
            notices.show("other-tab", say("app.taken_over"), lasts=_LONG_ENOUGH_TO_READ)
