"""static/js/online.js as a `Transport`. `farkle.ui.core.transport` says what each method does."""

import asyncio
import json
from collections.abc import Callable
from functools import partial
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, js_import, window
from pyscript.ffi import create_proxy, is_none

from farkle.ui.core.tasks import Tasks
from farkle.ui.core.transport import Report, Unreachable

_LONGEST_LOAD = 20
_MOST_RELAYS = 12

_failed_loads: list[str] = []


async def load_transport(tasks: Tasks) -> "RelayTransport":
    """Fetch the script. Raises Unreachable."""
    if not window.isSecureContext:
        raise Unreachable("insecure")
    # A browser remembers that a module failed to load, so each new try has its own address.
    query = f"?try={len(_failed_loads)}" if _failed_loads else ""
    address = f"{document.documentElement.dataset.static}js/online.js{query}"
    try:
        async with asyncio.timeout(_LONGEST_LOAD):
            (script,) = await js_import(address)
    except (JsException, TimeoutError) as error:
        _failed_loads.append(address)
        raise Unreachable("offline") from error
    return RelayTransport(script, tasks)


class _Sockets:
    def __init__(self, script: Any, report: Report) -> None:
        sockets = script.sockets(create_proxy(report))
        self.open, self.send, self.close = sockets.open, sockets.send, sockets.close


class RelayTransport:
    """The loaded script, and the site's list of relays."""

    def __init__(self, script: Any, tasks: Tasks) -> None:
        self._script, self._run = script, tasks.run
        self.public_key, self.sign, self.verify = script.publicKey, script.sign, script.verify
        self.qr_image, self.set_badge = script.qrImage, script.setBadge

    async def seed_for(self, code: str) -> str:
        return str(await self._script.seedFor(code))

    async def seal(self, seed: str, secret: str, text: str, draft: str) -> str:
        return str(await self._script.seal(seed, secret, text, draft))

    async def open(self, seed: str, event: str) -> tuple[str, str] | None:
        opened = await self._script.open(seed, event)
        return None if is_none(opened) else (opened[0], opened[1])

    async def relay_urls(self) -> list[str]:
        # The list is not kept for offline use, so that a host can edit it.
        try:
            async with asyncio.timeout(_LONGEST_LOAD):
                text = await (await window.fetch("relays.json")).text()
        except (JsException, TimeoutError) as error:
            raise Unreachable("offline") from error
        try:
            urls = json.loads(text.lstrip("\ufeff"))
        except ValueError:
            urls = None
        if not (urls and isinstance(urls, list) and all(isinstance(url, str) for url in urls)):
            raise Unreachable("bad_relays")
        return urls[:_MOST_RELAYS]

    def sockets(self, report: Report) -> _Sockets:
        return _Sockets(self._script, lambda *news: self._run(partial(report, *news)))

    def watch(self, woken: Callable[[], object], stored: Callable[[], object]) -> None:
        wake = create_proxy(lambda _: None if document.hidden else self._run(woken))
        document.addEventListener("visibilitychange", wake)
        window.addEventListener("online", wake)
        window.addEventListener("offline", wake)
        window.addEventListener("storage", create_proxy(lambda _: self._run(stored)))
