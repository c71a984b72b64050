"""Keeping the screen on, where the browser can."""

from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy

from farkle.ui.core.tasks import Tasks


class WakeLock:
    """The browser drops its lock whenever the page is hidden, so this asks for it again."""

    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._wanted_by: set[object] = set()
        self._lock: Any = None
        document.addEventListener(
            "visibilitychange", create_proxy(lambda _: tasks.run(self._update))
        )

    def want(self, who: object, wanted: bool) -> None:
        """The screen stays on while anybody wants it."""
        if wanted != (who in self._wanted_by):
            self._wanted_by ^= {who}
            self._tasks.run(self._update)

    async def _update(self) -> None:
        if self._wanted_by and not document.hidden and (self._lock is None or self._lock.released):
            with suppress(JsException, AttributeError):
                self._lock = await window.navigator.wakeLock.request("screen")
        if not self._wanted_by and self._lock is not None:
            self._lock.release()
            self._lock = None
