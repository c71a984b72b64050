"""A rule set's keys and values as people type them in records, links and files."""

import re
from collections.abc import Collection, Iterable

from farkle.engine.errors import RulesError
from farkle.engine.options import CORE, OPTIONS, Bonus, option_from_text
from farkle.engine.plain import plain, whole_number
from farkle.engine.rules import Rules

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
    bonus = re.fullmatch(r"(\+|plus|x) *([0-9].*)", text)
    if bonus and isinstance(OPTIONS.get(key), Bonus) and (number := whole_number(bonus[2])):
        return f"{bonus[1].replace('+', 'plus')}{number}"
    if (number := whole_number(text.removeprefix("+"))) is not None:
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


def is_in_full(keys: Collection[str]) -> bool:
    """Whether these are the keys of a rule set that Farkle wrote, which lists even idle options."""
    return all(key in keys for key in CORE)


def check_in_force(key: str, rules: Rules, typed: Collection[str]) -> None:
    """Raise RulesError if one of the `typed` keys sets a length that the ending ignores."""
    if key == "rounds" and rules.ending != "rounds":
        raise RulesError("idle_rule", key=key, ending="rounds")
    if key == "target" and rules.ending == "rounds" and "ending" not in typed:
        raise RulesError("idle_rule", key=key, ending="last_round")
