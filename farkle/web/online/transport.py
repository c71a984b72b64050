"""static/js/online.js, in the shapes that a session asks for."""

import asyncio
import json
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, js_import, window
from pyscript.ffi import create_proxy, is_none

from farkle.play.online.relays import KIND, Relays
from farkle.web.tasks import run

_LONGEST_LOAD = 20
_MOST_RELAYS = 12

_failed_loads: list[str] = []


class Unreachable(Exception):
    """Online play cannot begin. The argument is the wording's key for why."""


async def load_script() -> Any:
    """The script's exports."""
    if not window.isSecureContext:
        raise Unreachable("online.insecure")
    # A browser remembers that a module failed to load, so each new try has its own address.
    query = f"?try={len(_failed_loads)}" if _failed_loads else ""
    address = f"{document.documentElement.dataset.static}js/online.js{query}"
    try:
        async with asyncio.timeout(_LONGEST_LOAD):
            (script,) = await js_import(address)
    except (JsException, TimeoutError) as error:
        _failed_loads.append(address)
        raise Unreachable("online.unreachable") from error
    return script


async def load_relays() -> list[str]:
    """The site's relays. The list is not kept for offline use, so that a host can edit it."""
    try:
        async with asyncio.timeout(_LONGEST_LOAD):
            text = await (await window.fetch("relays.json")).text()
    except (JsException, TimeoutError) as error:
        raise Unreachable("online.unreachable") from error
    try:
        urls = json.loads(text.lstrip("\ufeff"))
    except ValueError:
        urls = None
    if not (urls and isinstance(urls, list) and all(isinstance(url, str) for url in urls)):
        raise Unreachable("online.bad_relays")
    return urls[:_MOST_RELAYS]


class Room:
    """One board's keys."""

    def __init__(self, room: Any) -> None:
        self._room = room
        self.tag = str(room.tag)

    @classmethod
    async def enter(cls, script: Any, code: str) -> "Room":
        return cls(await script.enterRoom(code, KIND))

    async def seal(self, secret: str, text: str, created_at: int) -> str:
        return str(await self._room.seal(secret, text, created_at))

    async def open(self, event: str) -> tuple[str, str] | None:
        opened = await self._room.open(event)
        return None if is_none(opened) else (opened[0], opened[1])


class Sockets:
    """WebSockets that report to `relays`."""

    def __init__(self, script: Any) -> None:
        self.relays: Relays | None = None
        self._reporter = create_proxy(lambda *report: run(lambda: self._report(*report)))
        self._sockets = script.sockets(self._reporter)

    def open(self, url: str) -> None:
        self._sockets.open(url)

    def send(self, url: str, frame: str) -> None:
        self._sockets.send(url, frame)

    def close(self, url: str) -> None:
        self._sockets.close(url)

    def release(self) -> None:
        """Call once every socket is closed."""
        self._reporter.destroy()

    def _report(self, what: str, url: str, frame: str) -> None:
        if self.relays is None:
            return
        if what == "heard":
            self.relays.heard(url, frame)
        else:
            (self.relays.opened if what == "opened" else self.relays.closed)(url)
