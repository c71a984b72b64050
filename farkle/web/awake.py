"""Keeping the screen on, where the browser can."""

from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window

from farkle.web.dom import listen
from farkle.web.tasks import spawn


class _WakeLock:
    """The browser drops the lock whenever the page is hidden, so it is asked for again."""

    def __init__(self) -> None:
        self._wanted: set[object] = set()
        self._lock: Any = None
        listen(document, "visibilitychange", lambda _: self._update())

    def want(self, who: object, wanted: bool) -> None:
        """The screen stays on while anybody wants it."""
        if wanted != (who in self._wanted):
            self._wanted ^= {who}
            spawn(self._update())

    async def _update(self) -> None:
        if self._wanted and not document.hidden and (self._lock is None or self._lock.released):
            with suppress(JsException, AttributeError):
                self._lock = await window.navigator.wakeLock.request("screen")
        if not self._wanted and self._lock is not None:
            self._lock.release()
            self._lock = None


keep_awake = _WakeLock().want
