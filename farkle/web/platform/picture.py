"""The picture of a result, which static/js/picture.js paints."""

import asyncio
import json
from collections.abc import Mapping

from pyodide.ffi import JsException
from pyscript import document, js_import

_LONGEST_WAIT = 10


async def paint_result(content: Mapping[str, object]) -> object | None:
    """A file for the share sheet, or None if there can be none."""
    try:
        async with asyncio.timeout(_LONGEST_WAIT):
            (script,) = await js_import(f"{document.documentElement.dataset.static}js/picture.js")
            file: object | None = await script.paint(json.dumps(content))
    except (JsException, TimeoutError):
        return None
    return file
