"""All that the page says. The build gathers the TOML files beside this one into a catalogue."""

import json
from typing import Any

from farkle.engine.errors import FarkleError


class _Points(int):
    """A number that prints with the language's thousands separator and a true minus sign."""

    def __format__(self, spec: str) -> str:
        digits = format(int(self), spec + ",")
        return digits.replace(",", _CATALOGUE["app.thousands"]).replace("-", "−")


def _load() -> dict[str, Any]:
    loader: Any = __spec__.loader
    catalogue: dict[str, Any] = json.loads(loader.get_data(f"{__path__[0]}/catalogue.json"))
    return catalogue


_CATALOGUE = _load()


def _filled(text: str, blanks: dict[str, object]) -> str:
    return text.format_map({k: _Points(v) if type(v) is int else v for k, v in blanks.items()})


def say(key: str, /, **blanks: object) -> str:
    """The text for a key, with its blanks filled. A `count` of 1 prefers the key `KEY_one`."""
    if blanks.get("count") == 1 and f"{key}_one" in _CATALOGUE:
        key += "_one"
    return _filled(_CATALOGUE[key], blanks)


def say_all(key: str, /, **blanks: object) -> list[str]:
    """The texts of a key that holds a list."""
    return [_filled(text, blanks) for text in _CATALOGUE[key]]


def say_error(error: Exception) -> str:
    """An error in the catalogue's words if it has some for it, or else in the engine's."""
    if not isinstance(error, FarkleError) or f"errors.{error.code}" not in _CATALOGUE:
        return str(error)
    details = dict(error.details)
    # A rule goes by its label on the page, not by its key.
    details["key"] = _CATALOGUE.get(f"editor.option.{details.get('key')}", details.get("key"))
    text = say(f"errors.{error.code}", **details)
    line = getattr(error, "line", 0)
    return say("errors.on_line", line=line, reason=text) if line else text


def number(value: int, *, signed: bool = False) -> str:
    """Points as the page writes them."""
    return format(_Points(value), "+" if signed else "")


def percent(chance: float, digits: int = 0) -> str:
    """A chance from 0 to 1. Only a certainty reads as 0% or 100%."""
    step, noise = 10.0**-digits, 1e-9
    if noise < chance < step / 200:
        return "<" + percent(step / 100, digits)
    if noise < 1 - chance < step / 200:
        return ">" + percent(1 - step / 100, digits)
    return say("app.percent", value=f"{chance * 100:.{digits}f}")


def signed_percent(change: float) -> str:
    """A change in a chance, such as +12% or −3%."""
    size = round(abs(change) * 100)
    return ("" if not size else "+" if change > 0 else "−") + say("app.percent", value=size)


def listed(parts: list[str]) -> str:
    """Several things in one phrase: "a, b and c"."""
    if len(parts) < 2:
        return "".join(parts)
    return say("app.and", most=", ".join(parts[:-1]), last=parts[-1])


def sentence(text: str) -> str:
    """The text with a capital letter."""
    return text[:1].upper() + text[1:]
