"""What the browser lends: storage, randomness, files and the clipboard."""

import asyncio
import zlib

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import is_none, to_js

from farkle.play.shelf import StorageError
from farkle.web.dom import el
from farkle.web.tasks import spawn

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
