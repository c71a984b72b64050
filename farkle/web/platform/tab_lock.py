"""A `TabLock` made from the browser's Web Locks."""

from collections.abc import Awaitable, Callable
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import create_proxy, to_js

from farkle.play.storage.keys import PREFIX
from farkle.ui.core.tasks import Tasks


class WebLock:
    """Taking it steals it from any other tab, which then queues to have it back."""

    def __init__(self, name: str, tasks: Tasks, on_change: Callable[[], object]) -> None:
        self._name, self._tasks, self._on_change = PREFIX + name, tasks, on_change
        self._claims = 0
        self._queued = False
        self._has_locks = hasattr(window.navigator, "locks")

    @property
    def mine(self) -> bool:
        return self._claims > 0

    def take(self) -> Awaitable[bool]:
        self._claims += 1
        # Asked before the lock is stolen, so that the answer is about the other tabs.
        query = window.navigator.locks.query() if self._has_locks else None
        if self._has_locks:
            self._tasks.spawn(self._hold(steal=True))
        return self._tasks.spawn(self._was_held(query))

    def rival_seen(self) -> None:
        if not self._has_locks:
            self._claims = 0

    async def _was_held(self, query: Any) -> bool:
        try:
            return query is not None and any(lock.name == self._name for lock in (await query).held)
        except JsException:
            return False

    async def _hold(self, *, steal: bool) -> None:
        claimed = steal

        def granted(_lock: object) -> object:
            nonlocal claimed
            if not claimed:
                claimed, self._queued = True, False
                self._claims += 1
                self._tasks.run(self._on_change)
            return window.Promise.race(to_js([]))  # Never settles, so the lock is never let go.

        try:
            options = to_js({"steal": steal})
            await window.navigator.locks.request(self._name, options, create_proxy(granted))
        except JsException as error:
            if error.name != "AbortError":
                self._has_locks = False  # As with storage blocked.
                return
        self._claims -= claimed
        self._queued = self._queued and steal
        if not self.mine and not self._queued:
            self._queued = True
            self._tasks.spawn(self._hold(steal=False))
        self._on_change()
