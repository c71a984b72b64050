"""Caches as compressed text, which is checked when it is read."""

import json
import zlib
from binascii import a2b_base64, b2a_base64
from typing import Any

_VERSION = "7"
"""Raise it when a summary, a review, the rating or the overview would change."""


def pack(value: object) -> str:
    """A JSON value as short text."""
    data = zlib.compress(json.dumps(value, separators=(",", ":")).encode(), 4)
    return f"{_VERSION} {b2a_base64(data, newline=False).decode()}"


def unpack(text: str | None) -> Any:
    """The value that was packed, or None if the text is damaged or another release's."""
    version, _, body = (text or "").partition(" ")
    try:
        return json.loads(zlib.decompress(a2b_base64(body))) if version == _VERSION else None
    except (ValueError, zlib.error):
        return None
