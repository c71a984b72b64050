"""Choosing the page's language, and writing its numbers, lists and dates with `Intl`."""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from math import isnan
from typing import Any

from pyscript import document, window
from pyscript.ffi import to_js

from farkle.ui import text

_FALLBACK = "en"


@cache
def _intl(kind: str, locale: str, **options: object) -> Any:
    return getattr(window.Intl, kind).new(locale, to_js(options))


@lru_cache(maxsize=2048)
def _number(locale: str, style: str, value: float, digits: int, signed: bool) -> str:
    formatter = _intl(
        "NumberFormat",
        locale,
        style=style,
        minimumFractionDigits=digits,
        maximumFractionDigits=digits,
        signDisplay="exceptZero" if signed else "auto",
    )
    return str(formatter.format(value))


class IntlFormats:
    """The `Formats` of a locale such as "en-GB"."""

    def __init__(self, locale: str) -> None:
        self._locale = locale

    def number(self, value: float, digits: int, signed: bool) -> str:
        return _number(self._locale, "decimal", value, digits, signed)

    def percent(self, share: float, digits: int, signed: bool) -> str:
        return _number(self._locale, "percent", share, digits, signed)

    def plural(self, count: int) -> str:
        return str(_intl("PluralRules", self._locale).select(count))

    def listed(self, parts: Sequence[str]) -> str:
        return str(_intl("ListFormat", self._locale).format(to_js(list(parts))))

    def date(self, timestamp: str) -> str:
        time = window.Date.parse(timestamp)
        dates = _intl("DateTimeFormat", self._locale, dateStyle="medium")
        return "" if isnan(time) else str(dates.format(time))


def _catalogue(code: str) -> dict[str, Any] | None:
    loader: Any = text.__spec__.loader
    try:
        return dict(json.loads(loader.get_data(f"{text.__path__[0]}/{code}.json")))
    except OSError:
        return None


def choose_language() -> None:
    """Use the first of the browser's languages that has a catalogue, or else English."""
    for locale in (*window.navigator.languages, _FALLBACK):
        # Some systems add a suffix that Intl refuses, as in "en-US@posix".
        locale = locale.partition("@")[0]  # noqa: PLW2901
        if catalogue := _catalogue(locale.partition("-")[0]):
            text.use_language(catalogue, IntlFormats(locale))
            document.documentElement.lang = text.language()
            return
