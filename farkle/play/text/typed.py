"""Readers for sums as people type them, and for text files in any common encoding."""

import re

from farkle.engine.errors import FarkleError
from farkle.engine.plain import read_points

_ENCODINGS = [
    "utf_8",
    "cp1252",
    "utf_16",
    "utf_16_le",
    "utf_16_be",
    "utf_32",
    "utf_32_le",
    "utf_32_be",
]


def read_sum(typed: str) -> int:
    """A number as `read_points` takes it, or the sum of several: "50+100"."""
    terms = re.split("[+＋]", typed.strip().strip("+＋"))
    return sum(map(read_points, terms))


def read_text(data: bytes) -> str:
    """A file's text, whether saved as UTF-8, UTF-16, UTF-32 or Windows-1252."""
    from charset_normalizer import from_bytes  # The page fetches it when a file is imported.

    # Our files are keywords and digits, not prose: these thresholds turn off the tests for prose.
    best = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100, language_threshold=2).best()
    if best is None:
        raise FarkleError("not_text")
    return str(best)
