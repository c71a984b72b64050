"""What the browser lends: storage, locks, randomness, files and the clipboard."""

import asyncio
import zlib
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy, is_none, to_js

from farkle.play.shelf import PREFIX, StorageError
from farkle.web.dom import el
from farkle.web.tasks import run, spawn

_LONGEST_FETCH = 20


class LocalStorage:
    """localStorage, which a browser may refuse at any time."""

    def get(self, key: str) -> str | None:
        try:
            text = window.localStorage.getItem(key)
        except (JsException, AttributeError):
            return None
        return None if is_none(text) else str(text)

    def set(self, key: str, text: str) -> None:
        try:
            window.localStorage.setItem(key, text)
        except (JsException, AttributeError) as error:
            raise StorageError(str(error)) from error

    def remove(self, key: str) -> None:
        if self.get(key) is not None:
            window.localStorage.removeItem(key)

    def keys(self) -> list[str]:
        try:
            return list(window.Object.keys(window.localStorage).to_py())
        except (JsException, AttributeError):
            return []


async def ask_to_persist() -> None:
    """Ask the browser not to clear storage by itself. It may refuse, or ask the player."""
    with suppress(JsException, AttributeError):
        await window.navigator.storage.persist()


class Lead:
    """Which of this site's tabs is in charge of something: the last to take it, while it lives."""

    def __init__(self, name: str, on_change: Callable[[], object]) -> None:
        self._name, self._on_change = PREFIX + name, on_change
        self._claims = 0
        self._queued = False
        self._has_locks = True

    @property
    def mine(self) -> bool:
        """Whether this tab leads."""
        return self._claims > 0

    def take(self, contested: Callable[[], object] | None = None) -> None:
        """Lead from now on. `contested` is called if another tab was leading."""
        if not self.mine:
            self._claims += 1
            spawn(self._hold(steal=True, contested=contested))

    def rival_seen(self) -> None:
        """Another tab has acted. Without Web Locks, that is the only sign that it leads."""
        if not self._has_locks:
            self._claims = 0

    async def _hold(self, *, steal: bool, contested: Callable[[], object] | None = None) -> None:
        claimed = steal

        def granted(_lock: object) -> object:
            nonlocal claimed
            if not claimed:
                claimed, self._queued = True, False
                self._claims += 1
                run(self._on_change)
            return window.Promise.race(to_js([]))  # Never settles, so the lock is never let go.

        proxy = create_proxy(granted)
        try:
            locks = window.navigator.locks
            if contested:
                spawn(self._tell_if_held(locks.query(), contested))
            await locks.request(self._name, to_js({"steal": steal}), proxy)
        except (JsException, AttributeError) as error:
            if getattr(error, "name", "") != "AbortError":
                self._has_locks = False  # As on plain HTTP, or with storage blocked.
                return
        self._claims -= claimed
        self._queued = self._queued and steal
        if not self.mine and not self._queued:
            self._queued = True
            spawn(self._hold(steal=False))
        self._on_change()

    async def _tell_if_held(self, query: Any, tell: Callable[[], object]) -> None:
        with suppress(JsException):
            if any(lock.name == self._name for lock in (await query).held):
                tell()


def random_bytes(count: int) -> bytes:
    """Bytes from the browser's cryptographic source."""
    return bytes(window.crypto.getRandomValues(window.Uint8Array.new(count)).to_bytes())


def download(name: str, text: str) -> None:
    """Hand the player a text file."""
    blob = window.Blob.new(to_js([text]), to_js({"type": "text/plain;charset=utf-8"}))
    url = window.URL.createObjectURL(blob)
    el("a", href=url, download=name).click()

    async def release() -> None:
        await asyncio.sleep(60)
        window.URL.revokeObjectURL(url)

    spawn(release())


async def copy_text(text: str) -> bool:
    """Put text on the clipboard. False where the browser will not."""
    try:
        await window.navigator.clipboard.writeText(text)
    except (JsException, AttributeError):
        return False
    return True


def link_to(route: str) -> str:
    """The whole address of a screen."""
    return f"{window.location.origin}{window.location.pathname}#{route}"


async def fetch_static(name: str) -> bytes:
    """One of the site's own files. Raises OSError or JsException if it does not come."""
    async with asyncio.timeout(_LONGEST_FETCH):
        response = await window.fetch(document.documentElement.dataset.static + name)
        if not response.ok:
            raise FileNotFoundError(name)
        data = bytes((await response.arrayBuffer()).to_bytes())
    # Some hosts unzip a .gz file on its way.
    return zlib.decompress(data, wbits=31) if name.endswith(".gz") and data[:1] == b"\x1f" else data
