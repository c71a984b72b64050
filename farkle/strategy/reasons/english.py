"""The coach's English for Python and the command line, read from the page's catalogue.

The browser does not get this module.
"""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any


@cache
def _catalogue() -> dict[str, Any]:
    path = files("farkle") / "ui/text/languages/en/coach.toml"
    return {"coach": tomllib.loads(path.read_text(encoding="utf-8"))}


def say(key: str, /, **blanks: float | str) -> str:
    """The text for a key of coach.toml, with its blanks filled. Each float is a chance."""
    entry: Any = _catalogue()
    for part in key.split("."):
        entry = entry[part]
    text: str = entry if type(entry) is str else entry["one" if blanks["count"] == 1 else "other"]
    return text.format_map({name: _written(blank) for name, blank in blanks.items()})


def _written(blank: float | str) -> str:
    if isinstance(blank, str):
        return blank
    if isinstance(blank, int):
        return f"{blank:,}"
    return "<1%" if 0 < blank < 0.005 else ">99%" if 0.995 < blank < 1 else f"{blank:.0%}"
