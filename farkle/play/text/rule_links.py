"""A rule set as the tail of a link: `base=zilch&entry=500&name=Sunday%20rules`."""

import re
from urllib.parse import quote, unquote, unquote_plus

from farkle.engine.errors import RulesError, check_type, shown
from farkle.engine.names import tidy_name
from farkle.engine.options import option_to_text
from farkle.engine.record.typed_options import read_options
from farkle.engine.rules import Rules
from farkle.play.text.links import escaped_text, unescaped, without_extras, without_marks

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
    pairs = []
    for pair in without_extras(unescaped(text, "=")).split("&"):
        key, equals, value = pair.partition("=")
        if equals:
            trimmed = escaped_text if key.lower() == "name" else without_marks
            # A + is a space, except before a bonus such as +100.
            signed = re.sub(r"^\+(?=[0-9])", "%2B", trimmed(value))
            pairs.append((unquote(key), unquote_plus(signed)))
        elif without_marks(pair):
            raise RulesError("bad_link", value=shown(unquote(pair)))
    rules = Rules.from_dict(read_options(pairs))
    return rules if tidy_name(rules.name) else rules.but(name="")
