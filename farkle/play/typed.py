"""Readers for numbers as people type them, and for text files in any common encoding."""

import codecs
import re

from farkle.engine.errors import FarkleError, check_type, shown

# Points are whole, so a dot before three digits can only be a thousands separator.
_POINTS = re.compile(r"\+?(\d{1,9}|\d{1,3}(?:[\s,.'’]\d{3}){1,2})")
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_points(typed: str) -> int:
    """The number in "1500", "1,500", "1 500" or "1.500"."""
    check_type(typed, str, "points as a string")
    found = _POINTS.fullmatch(typed.strip())
    if found is None:
        raise FarkleError("not_a_number", value=shown(typed.strip()))
    return int(re.sub(r"\D", "", found[1]))


def read_text(data: bytes) -> str:
    """A file's text, whether saved as UTF-8, UTF-16, UTF-32 or Windows-1252."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    # Without a mark, UTF-16 shows in the zero beside each Latin letter.
    even, odd = data[:200:2].count(0), data[1:200:2].count(0)
    if max(even, odd) > len(data[:200]) // 4:
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
