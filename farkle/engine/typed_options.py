"""A rule set's keys and values as people type them in records, links and files."""

import re
from collections.abc import Iterable

from farkle.engine.errors import RulesError
from farkle.engine.options import option_from_text
from farkle.engine.plain import plain, whole_number

_SWITCHES = {"yes": True, "on": True, "no": False, "off": False}


def _word(typed: str, joiner: str) -> str:
    return joiner.join(re.split(r"[\s_-]+", plain(typed).strip(" \t\"'.").lower()))


def option_key(typed: str) -> str:
    """The key that "Min bank" or "min-bank" means."""
    return _word(typed, "_")


def preset_id(typed: str) -> str:
    """The id that "Ten Thousand" or "TEN_THOUSAND" means."""
    return _word(typed, "-")


def _value(key: str, typed: object) -> object:
    if key == "name" or not isinstance(typed, str):
        return typed
    if key == "base":
        return preset_id(typed)
    text = plain(typed).strip(" \t\"'").rstrip(".").lower()
    if (number := whole_number(text)) is not None:
        return number
    return _SWITCHES.get(text, option_from_text(_word(text, "_") if text[:1].isalpha() else text))


def read_options(pairs: Iterable[tuple[str, object]]) -> dict[str, object]:
    """What `Rules.from_dict` takes. Raises RulesError for a key that is given twice."""
    options: dict[str, object] = {}
    for typed, value in pairs:
        key = option_key(typed)
        if key in options:
            raise RulesError("repeated_header", key=key)
        options[key] = _value(key, value)
    return options
