"""Files going in and out of the page."""

import asyncio
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js
from sitecustomize import import_from

Progress = Callable[[float], object]
"""Is told the share of a file that has arrived."""

_LONGEST_FETCH = 20
_LONGEST_DOWNLOAD = 60


class ChosenFile:
    """A `File` that the player has picked."""

    def __init__(self, file: Any) -> None:
        self._file = file
        self.size = int(file.size)

    async def read(self) -> bytes:
        try:
            return bytes((await self._file.arrayBuffer()).to_bytes())
        except JsException as error:
            raise OSError(str(error)) from error


def download(name: str, text: str) -> None:
    """Hand the player a text file."""
    blob = window.Blob.new(to_js([text]), to_js({"type": "text/plain;charset=utf-8"}))
    link = document.createElement("a")
    link.href, link.download = window.URL.createObjectURL(blob), name
    link.click()
    asyncio.get_event_loop().call_later(_LONGEST_DOWNLOAD, window.URL.revokeObjectURL, link.href)


async def _body(response: Any, progress: Progress) -> bytes:
    size, data = int(response.headers.get("Content-Length") or 0), b""
    reader = response.body.getReader()
    while not (chunk := await reader.read()).done:
        data += chunk.value.to_bytes()
        progress(len(data) / max(size, len(data), 1))
    return data


async def fetch_static(name: str, progress: Progress = lambda share: None) -> bytes:
    """One of the site's own files, unzipped if it is a .gz. Raises OSError."""
    try:
        async with asyncio.timeout(_LONGEST_FETCH):
            response = await window.fetch(document.documentElement.dataset.static + name)
            if not response.ok:
                raise FileNotFoundError(name)
            data = await _body(response, progress)
    except JsException as error:
        raise OSError(str(error)) from error
    # Some hosts unzip a .gz file on its way.
    if name.endswith(".gz") and data.startswith(b"\x1f"):
        try:
            data = zlib.decompress(data, wbits=31)
        except zlib.error as error:
            raise OSError(str(error)) from error
    # Others answer for a missing file with a page.
    if name.endswith(".zip.gz") and not data.startswith(b"PK"):
        raise FileNotFoundError(name)
    return data


async def fetch_update() -> bool:
    """Fetch the newest release, and say whether a reload now opens another. Raises OSError."""
    try:
        return bool(await window.farkleFetchUpdate())
    except JsException as error:
        raise OSError(str(error)) from error


async def load_library(name: str, progress: Progress = lambda share: None) -> None:
    """Fetch one of the site's Python libraries, so that it can be imported. Raises OSError."""
    path = Path(f"/tmp/{name}.zip")
    if not path.exists():
        path.write_bytes(await fetch_static(f"{path.name}.gz", progress))
        import_from(str(path))
