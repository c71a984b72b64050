"""The page's wording: reading it, and filling it into files that are shown before Python runs."""

import html
import json
import re
import tomllib
from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path

from farkle.tools import ToolError

Catalogue = dict[str, str | list[str]]

LANGUAGES = Path(__file__).parents[1] / "ui" / "text" / "languages"
ENGLISH = LANGUAGES / "en"
PLACEHOLDER = re.compile(r"\{\{\s*([\w.-]+)\s*\}\}")


def catalogue(folder: Path = ENGLISH) -> Catalogue:
    """All the wording in a language's folder, keyed `<file stem>.<table>.<key>`."""
    entries: Catalogue = {}
    for path in sorted(folder.glob("*.toml")):
        try:
            table = tomllib.loads(path.read_text(encoding="utf-8"))
        except ValueError as error:
            raise ToolError(f"{path.name} is not valid TOML: {error}") from error
        entries.update(_flatten(path.stem, table))
    return entries


def catalogues(folder: Path = LANGUAGES) -> dict[str, Catalogue]:
    """The catalogue of every language, by its code."""
    return {each.name: catalogue(each) for each in sorted(folder.iterdir()) if each.is_dir()}


class EnglishFormats:
    """English numbers, lists and dates as a browser writes them, for use where there is none."""

    def number(self, value: float, digits: int, signed: bool) -> str:
        return f"{value:{'+' if signed and value else ''},.{digits}f}"

    def percent(self, share: float, digits: int, signed: bool) -> str:
        return self.number(share * 100, digits, signed) + "%"

    def plural(self, count: int) -> str:
        return "one" if count == 1 else "other"

    def listed(self, parts: Sequence[str]) -> str:
        most, last = ", ".join(parts[:-1]), parts[-1]
        return f"{most}, and {last}" if len(parts) > 2 else f"{most} and {last}"

    def date(self, timestamp: str) -> str:
        try:
            day = datetime.fromisoformat(timestamp).astimezone()
        except ValueError:
            return ""
        return f"{day:%b} {day.day}, {day.year}"


def fill(name: str, text: str, entries: Catalogue) -> str:
    """Replace each `{{key}}`: as HTML in a .html file, else as the inside of a "string"."""

    def wording(match: re.Match[str]) -> str:
        value = entries.get(match[1])
        if not isinstance(value, str):
            problem = "is not in the wording" if value is None else "is a list"
            raise ToolError(f"{name} uses {match[0]}, which {problem}")
        return html.escape(value) if name.endswith(".html") else json.dumps(value)[1:-1]

    return PLACEHOLDER.sub(wording, text)


def _flatten(key: str, value: object) -> Iterator[tuple[str, str | list[str]]]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _flatten(f"{key}.{name}", inner)
    elif isinstance(value, str) or (
        isinstance(value, list) and all(isinstance(item, str) for item in value)
    ):
        yield key, value
    else:
        raise ToolError(f"the wording {key} must be a string or a list of strings, not {value!r}")
