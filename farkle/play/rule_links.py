"""A rule set as the tail of a link: `base=zilch&entry=500&name=Sunday%20rules`."""

from urllib.parse import quote, unquote

from farkle.engine.errors import RulesError, check_type, shown
from farkle.engine.options import option_from_text, option_to_text
from farkle.engine.rules import Rules

LONGEST_LINK = 2_000


def to_link(rules: Rules) -> str:
    """The base preset, what differs from it, and the name."""
    check_type(rules, Rules, "Rules", RulesError)
    pairs = [f"{key}={option_to_text(value)}" for key, value in rules.changes().items()]
    name = [f"name={quote(rules.name, safe='')}"] if rules.name else []
    return "&".join([f"base={rules.base}", *pairs, *name])


def from_link(text: str) -> Rules:
    """The rules in a link's tail. Raises RulesError naming what is wrong."""
    check_type(text, str, "a link as a string", RulesError)
    if len(text) > LONGEST_LINK:
        raise RulesError("bad_link", value=shown(text))
    options: dict[str, object] = {}
    for pair in filter(None, text.split("&")):
        key, equals, value = (unquote(part) for part in pair.partition("="))
        if not equals:
            raise RulesError("bad_link", value=shown(pair))
        if key in options:
            raise RulesError("repeated_header", key=key)
        options[key] = value if key == "name" else option_from_text(value)
    return Rules.from_dict(options)
