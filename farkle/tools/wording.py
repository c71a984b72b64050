"""The page's wording: reading it, and filling it into files that are shown before Python runs."""

import html
import json
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path

from farkle.tools import ToolError

Catalogue = dict[str, str | list[str]]

ENGLISH = Path(__file__).parents[1] / "web" / "wording" / "en"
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
