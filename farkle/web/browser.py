"""The real browser, as the `Browser` that screens are handed."""

import gc
import time
from collections.abc import Awaitable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from farkle.ui.page import Page
from farkle.web.platform import files, install, language
from farkle.web.platform.storage import LocalStorage, ask_to_persist, is_persisted
from farkle.web.platform.tab_lock import WebLock
from farkle.web.renderer import Renderer

if TYPE_CHECKING:
    from farkle.ui.core.transport import Transport

_COLLECT_AFTER_SECONDS = 0.2
"""After the new screen is drawn, and before its buttons take a tap."""


async def _succeeds(promise: Any) -> bool:
    """Whether a promise is fulfilled. None stands for one that the browser could not make."""
    with suppress(JsException):
        if promise is not None:
            await promise
            return True
    return False


async def _opens(sharing: Any) -> bool:
    """Whether a share sheet opened, given the promise of `navigator.share`."""
    try:
        await sharing
    except JsException as error:
        # The player closed it, or an earlier tap has opened it already.
        return error.name in ("AbortError", "InvalidStateError")
    return True


class RealBrowser:
    """The browser's effects. `farkle.ui.core.browser` says what each method does."""

    now = staticmethod(time.time)
    language_names = staticmethod(language.language_names)
    switch_language = staticmethod(language.switch_language)
    download = staticmethod(files.download)
    fetch_update = staticmethod(files.fetch_update)
    fetch_static = staticmethod(files.fetch_static)
    load_library = staticmethod(files.load_library)
    is_persisted = staticmethod(is_persisted)
    install_method = staticmethod(install.install_method)
    install = staticmethod(install.install)
    ask_to_persist = staticmethod(ask_to_persist)

    def __init__(self) -> None:
        self.storage = LocalStorage()
        self.release = str(document.documentElement.dataset.static).split("/")[-2]
        self.can_share = hasattr(window.navigator, "share")
        self.has_second_part = False
        self._awake_for: set[object] = set()
        self._tab_locks: dict[str, WebLock] = {}

    def connect(self, page: Page, renderer: Renderer) -> None:
        """Name the page to tell of routes and locks, and its renderer, before the page starts."""
        self._page, self._renderer = page, renderer
        self._tasks = page.services.tasks
        window.farkleSpeech.onVoices(create_proxy(self.redraw))

    def random_bytes(self, count: int) -> bytes:
        return bytes(window.crypto.getRandomValues(window.Uint8Array.new(count)).to_bytes())

    @property
    def hidden(self) -> bool:
        return bool(document.hidden)

    @property
    def route(self) -> str:
        return str(window.location.hash).removeprefix("#")

    def go(self, route: str) -> None:
        if self.route != route:
            window.farkleRoutes.push(route)
        self._page.open_route()

    @property
    def offers_early_table(self) -> bool:
        return not document.documentElement.hasAttribute("data-unknown")

    @property
    def can_go_back(self) -> bool:
        return bool(window.farkleRoutes.canGoBack())

    def back(self) -> None:
        window.history.back()

    def replace_route(self, route: str) -> None:
        window.farkleRoutes.replace(route)

    def link_to(self, route: str) -> str:
        return f"{window.location.origin}{window.location.pathname}#{route}"

    def reload(self) -> None:
        window.location.reload()

    def redraw(self) -> None:
        self._renderer.redraw()

    def apply_theme(self, theme: Mapping[str, str]) -> None:
        window.farkleRenderer.applyTheme(to_js(theme))

    def focus(self, selector: str, only_from: str = "") -> None:
        self._renderer.after_drawing("focus", selector, only_from)

    def scroll_to(self, selector: str) -> None:
        self._renderer.after_drawing("scroll", selector)

    def choose_file(self, selector: str) -> None:
        self._renderer.after_drawing("click", selector)

    def guard_taps(self, *, until_quiet: bool = False) -> None:
        self._renderer.after_drawing("guard", "html", "yes" if until_quiet else "")

    def announce(self, line: str) -> None:
        self._renderer.after_drawing("announce", "#announcer", line)

    def play_sound(self, name: str) -> None:
        window.farkleSound(name)

    def has_voice(self) -> bool:
        return bool(window.farkleSpeech.hasVoice())

    def speak(self, line: str) -> None:
        window.farkleSpeech.speak(line)

    def free_memory(self) -> None:
        # A screen is a reference cycle, and Python 3.14's own collector lets those pile up.
        self._tasks.later(_COLLECT_AFTER_SECONDS, gc.collect)

    def keep_awake(self, who: object, wanted: bool) -> None:
        if wanted != (who in self._awake_for):
            self._awake_for ^= {who}
            window.farkleKeepAwake(bool(self._awake_for))

    def tab_lock(self, name: str) -> WebLock:
        if name not in self._tab_locks:
            self._tab_locks[name] = WebLock(name, self._tasks, self._page.other_tab_acted)
        return self._tab_locks[name]

    def copy(self, text: str) -> Awaitable[bool]:
        clipboard = getattr(window.navigator, "clipboard", None)
        return _succeeds(clipboard.writeText(text) if clipboard else None)

    def share(self, text: str, url: str, picture: object | None = None) -> Awaitable[bool]:
        content: dict[str, object] = {"text": text, "url": url}
        if picture is not None:  # Given a link as well, some apps drop the picture.
            content = {"text": f"{text} {url}", "files": [picture]}
        return _opens(window.navigator.share(to_js(content)))

    async def load_second_part(self, progress: files.Progress) -> None:
        await files.load_library("second_part", progress)
        self.has_second_part = True
        document.documentElement.removeAttribute("data-partial")

    async def paint_result(self, content: Mapping[str, object]) -> object | None:
        from farkle.web.platform.picture import paint_result

        return await paint_result(content)

    async def load_transport(self) -> "Transport":
        await self._page.services.second_part.arrival()
        from farkle.web.platform.relays import load_transport

        return await load_transport(self._tasks)

    def log_error(self, traceback: str) -> str:
        details = traceback + str(window.navigator.userAgent)
        window.console.error(details)
        return details
