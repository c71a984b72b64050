"""Changing the page's language, and writing its numbers, lists and dates with `Intl`."""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from math import isnan
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from farkle.ui import text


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


@lru_cache(maxsize=128)
def _plural(locale: str, count: int) -> str:
    return str(_intl("PluralRules", locale).select(count))


class IntlFormats:
    """The `Formats` of a locale such as "en-GB"."""

    def __init__(self, locale: str) -> None:
        self._locale = locale

    def number(self, value: float, digits: int, signed: bool) -> str:
        return _number(self._locale, "decimal", value, digits, signed)

    def percent(self, share: float, digits: int, signed: bool) -> str:
        return _number(self._locale, "percent", share, digits, signed)

    def plural(self, count: int) -> str:
        return _plural(self._locale, count)

    def listed(self, parts: Sequence[str]) -> str:
        return str(_intl("ListFormat", self._locale).format(to_js(list(parts))))

    def date(self, timestamp: str) -> str:
        time = window.Date.parse(timestamp)
        dates = _intl("DateTimeFormat", self._locale, dateStyle="medium")
        return "" if isnan(time) else str(dates.format(time))


def use_loaded_language() -> None:
    """Speak the language that static/js/page/language.js has fetched."""
    loaded = window.farkleLanguage
    text.use_language(json.loads(loaded.catalogue), IntlFormats(loaded.locale))


def language_names() -> dict[str, str]:
    """Each language's own name for itself, by its code."""
    return dict(json.loads(window.farkleLanguage.names))


async def switch_language(code: str) -> None:
    """Fetch another language and speak it. Raises OSError."""
    try:
        await window.farkleLanguage.load(code)
    except JsException as error:
        raise OSError(str(error)) from error
    use_loaded_language()
