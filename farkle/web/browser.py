"""The real browser, as the `Browser` that screens are handed."""

import time
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from farkle.ui.core.tasks import AFTER_A_FRAME
from farkle.ui.page import Page
from farkle.web.platform import files, sound
from farkle.web.platform.storage import LocalStorage, ask_to_persist
from farkle.web.platform.tab_lock import WebLock
from farkle.web.platform.wake_lock import WakeLock
from farkle.web.renderer import Renderer

if TYPE_CHECKING:
    from farkle.ui.core.transport import Transport


async def _succeeds(promise: Any) -> bool:
    """Whether a promise is fulfilled. None stands for one that the browser could not make."""
    with suppress(JsException):
        if promise is not None:
            await promise
            return True
    return False


class RealBrowser:
    """Owns the page and its renderer. `farkle.ui.core.browser` says what each method does."""

    now = staticmethod(time.time)
    download = staticmethod(files.download)
    fetch_static = staticmethod(files.fetch_static)
    load_library = staticmethod(files.load_library)
    ask_to_persist = staticmethod(ask_to_persist)

    def __init__(self) -> None:
        self.storage = LocalStorage()
        self.release = str(document.documentElement.dataset.static).split("/")[-2]
        self.can_share = hasattr(window.navigator, "share")
        self.renderer = Renderer(lambda: self.page)
        self.page: Page = Page(self)
        self._tasks = self.page.services.tasks
        self._wake_lock = WakeLock(self._tasks)
        self._tab_locks: dict[str, WebLock] = {}

    def random_bytes(self, count: int) -> bytes:
        return bytes(window.crypto.getRandomValues(window.Uint8Array.new(count)).to_bytes())

    @property
    def route(self) -> str:
        return str(window.location.hash).removeprefix("#")

    def go(self, route: str) -> None:
        if self.route != route:
            window.history.pushState(None, "", f"#{route}")
        self.page.open_route()

    def replace_route(self, route: str) -> None:
        window.history.replaceState(None, "", f"#{route}")

    def link_to(self, route: str) -> str:
        return f"{window.location.origin}{window.location.pathname}#{route}"

    def reload(self) -> None:
        window.location.reload()

    def redraw(self) -> None:
        self.renderer.redraw()

    def focus(self, selector: str, only_from: str = "") -> None:
        self.renderer.after_drawing("focus", selector, only_from)

    def scroll_to(self, selector: str) -> None:
        self.renderer.after_drawing("scroll", selector)

    def choose_file(self, selector: str) -> None:
        self.renderer.after_drawing("click", selector)

    def guard_taps(self, *, until_quiet: bool = False) -> None:
        self.renderer.after_drawing("guard", "html", "yes" if until_quiet else "")

    def announce(self, line: str) -> None:
        self.renderer.after_drawing("announce", "#announcer", line)

    def play_sound(self, name: str) -> None:
        # The first sound opens the speakers, which the dice must not wait for.
        self._tasks.later(AFTER_A_FRAME, partial(sound.play, name))

    def keep_awake(self, who: object, wanted: bool) -> None:
        self._wake_lock.want(who, wanted)

    def tab_lock(self, name: str) -> WebLock:
        if name not in self._tab_locks:
            self._tab_locks[name] = WebLock(name, self._tasks, self.page.other_tab_acted)
        return self._tab_locks[name]

    def copy(self, text: str) -> Awaitable[bool]:
        clipboard = getattr(window.navigator, "clipboard", None)
        return _succeeds(clipboard.writeText(text) if clipboard else None)

    def share(self, text: str, url: str) -> None:
        # Closing the share sheet counts as a failure, so the answer is of no interest.
        self._tasks.spawn(_succeeds(window.navigator.share(to_js({"text": text, "url": url}))))

    async def load_transport(self) -> "Transport":
        from farkle.web.platform.relays import load_transport

        return await load_transport(self._tasks)

    def log_error(self, traceback: str) -> str:
        details = traceback + str(window.navigator.userAgent)
        window.console.error(details)
        return details
