"""Every word on the page, in the language in use.

Each folder in `languages` is a language. The build gathers its TOML files into a catalogue, whose
keys are the file's name, any tables, and the entry's name: `table.ended.exact`.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from farkle.ui.text.direction import isolated
from farkle.ui.text.formats import Formats

_catalogue: Mapping[str, Any] = {}
_formats: Formats


def use_language(catalogue: Mapping[str, Any], formats: Formats) -> None:
    """Say everything in this language from now on."""
    global _catalogue, _formats
    _catalogue, _formats = catalogue, formats


def language() -> str:
    """The code of the language in use. A cache of words must be keyed by it."""
    code: str = _catalogue["app.language"]
    return code


def _written(blank: object) -> object:
    if isinstance(blank, str):
        return isolated(blank)
    return number(blank) if type(blank) is int else blank


def _filled(text: str, blanks: Mapping[str, object]) -> str:
    return text.format_map({name: _written(blank) for name, blank in blanks.items()})


def say(key: str, /, **blanks: Any) -> str:
    """The text for a key, with its blanks filled. Whole numbers are written as points are.

    Where the entry has plural forms, the blank `count` chooses among them. A count of 0 takes
    `zero` or `other`, even in French, so that `one` can spell its number out.
    """
    if key not in _catalogue and "count" in blanks:
        count = blanks["count"]
        form = f"{key}.{_formats.plural(count) if count else 'zero'}"
        key = form if form in _catalogue else f"{key}.other"
    return _filled(_catalogue[key], blanks)


def say_all(key: str, /, **blanks: object) -> list[str]:
    """The texts of an entry that holds a list."""
    return [_filled(text, blanks) for text in _catalogue[key]]


def number(value: float, digits: int = 0, *, signed: bool = False) -> str:
    """A number, with a true minus sign."""
    return _formats.number(value, digits, signed).replace("-", "−")


def percent(chance: float, digits: int = 0) -> str:
    """A chance from 0 to 1. Only a certainty reads as 0% or 100%."""
    step, noise = 10.0**-digits / 100, 1e-9
    if noise < chance < step / 2:
        return "<" + percent(step, digits)
    if noise < 1 - chance < step / 2:
        return ">" + percent(1 - step, digits)
    return _formats.percent(max(0.0, chance), digits, False)


def signed_percent(change: float) -> str:
    """A change in a chance, such as +12% or −3%."""
    return _formats.percent(round(change, 2) or 0, 0, True).replace("-", "−")


def listed(parts: Sequence[str]) -> str:
    """Several things in one phrase: "a and b"."""
    parts = [isolated(part) for part in parts]
    return _formats.listed(parts) if len(parts) > 1 else "".join(parts)


def date(timestamp: str) -> str:
    """The day of a record's Started header, or nothing if that cannot be read."""
    return _formats.date(timestamp)


def capitalised(text: str) -> str:
    """The text with a capital letter, for a sentence that begins with a blank."""
    end = 2 if text.startswith(("¡", "¿")) else 1
    return text[:end].upper() + text[end:]
