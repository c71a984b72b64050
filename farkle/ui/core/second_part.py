"""The second part of the page's Python: all that the table can open without.

farkle/tools/site/imports.py works out what is in it. An import may be left for the second part by
putting it after `await services.second_part.arrival()`, or after an
`if not services.second_part.is_here:` that returns. Any other is in the first part.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from farkle.play.storage.shelf import Shelf
from farkle.ui.core.browser import Browser
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.notices import Notices
from farkle.ui.core.tasks import Tasks
from farkle.ui.text import say

_TOPIC = "second-part"
_UNNOTICED_WAIT = 0.3


class SecondPart:
    """Fetches the second part, and keeps the player informed while anything waits for it."""

    def __init__(self, browser: Browser, shelf: Shelf, notices: Notices, tasks: Tasks) -> None:
        self._browser, self._shelf, self._notices, self._tasks = browser, shelf, notices, tasks
        self._arrived = asyncio.Event()
        self._is_fetching = False
        self._waiting = 0
        self._share = 0.0

    @property
    def is_here(self) -> bool:
        """Whether every module can be imported."""
        return self._browser.has_second_part

    def fetch(self, *, may_reload: bool = False) -> None:
        """Begin to fetch it, unless it is here or on its way."""
        if not (self.is_here or self._is_fetching):
            self._is_fetching = True
            self._tasks.spawn(self._fetch(may_reload))

    async def arrival(self) -> None:
        """Wait until it is here, through any number of failures."""
        if self.is_here:
            return
        self.fetch()
        self._waiting += 1
        telling = self._tasks.later(_UNNOTICED_WAIT, self._tell)
        try:
            await self._arrived.wait()
        finally:
            telling.cancel()
            self._waiting -= 1
            if not self._waiting:
                self._notices.dismiss(_TOPIC)

    async def then(self, handler: Callable[[], object]) -> None:
        """Call a handler once it is here."""
        await self.arrival()
        handler()
        self._browser.redraw()

    async def _fetch(self, may_reload: bool) -> None:
        try:
            await self._browser.load_second_part(self._progress)
        except OSError as error:
            if may_reload and isinstance(error, FileNotFoundError):
                await self._reload_if_replaced()
            self._is_fetching = False
            self._tell()
        else:
            self._arrived.set()

    def _progress(self, share: float) -> None:
        self._share = share
        if self._waiting:
            self._browser.redraw()

    def _bar(self) -> Node:
        return h("progress", max=1, value=round(self._share, 2), aria_label=say("boot.waiting"))

    async def _reload_if_replaced(self) -> None:
        """A host with a newer release no longer has this one's part, and the two must not mix."""
        with suppress(OSError):
            if await self._browser.fetch_update() and not self._shelf.has_unsaved:
                self._browser.reload()

    def _try_again(self) -> None:
        self.fetch(may_reload=True)
        self._tell()

    def _tell(self) -> None:
        if not self._waiting:
            return
        if self._is_fetching:
            self._notices.show(_TOPIC, say("boot.waiting"), self._bar)
        else:
            retry = button("small.primary", say("boot.retry"), self._try_again)
            # Merely closing it would leave the game stuck, with no word of why.
            self._notices.show(_TOPIC, say("boot.incomplete"), retry, on_dismiss=self._try_again)
        self._browser.scroll_to(f"#notice-{_TOPIC}")  # The table has room for one notice.
