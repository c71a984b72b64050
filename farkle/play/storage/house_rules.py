"""The rule sets that the player has named and saved."""

import json
from contextlib import suppress
from functools import lru_cache

from farkle.engine.names import name_key
from farkle.engine.rules import Rules
from farkle.play.storage.named import numbered, spelt_as_in
from farkle.play.storage.settings import Settings

KEY = "house_rules"


def saved_rules(settings: Settings) -> dict[str, Rules]:
    """The saved rule sets by name. One that this release cannot read stays stored, unlisted."""
    return dict(_read_saved(json.dumps(settings.get(KEY, {}))))


@lru_cache(maxsize=1)
def _read_saved(text: str) -> dict[str, Rules]:
    """Checking a rule set is slow, and every tap of the picker lists them all."""
    found = {}
    for name, options in json.loads(text).items():
        with suppress(ValueError, TypeError):
            found[name] = Rules.from_dict({**options, "name": name})
    return found


def saved_as(settings: Settings, name: str) -> Rules | None:
    """The saved rule set that has this name, or else one that looks like it."""
    saved = saved_rules(settings)
    return saved.get(spelt_as_in(saved, name))


def save_rules(settings: Settings, rules: Rules) -> None:
    """Store a rule set under its name, in place of any other of that name."""
    saved = dict(settings.get(KEY, {}))
    if (earlier := spelt_as_in(saved, rules.name)) != rules.name:
        del saved[earlier]
    settings.set(**{KEY: {**saved, rules.name: rules.to_dict()}})


def free_name(settings: Settings, name: str) -> str:
    """The name, with a number after it if a saved rule set has it already."""
    taken = set(map(name_key, settings.get(KEY, {})))
    return next(each for each in numbered(name) if name_key(each) not in taken)


def same_but_for_length(one: Rules, other: Rules) -> bool:
    """Whether two rule sets, names included, differ at most in the length that New game sets."""
    length = {"target": 0, "rounds": 0}
    return (one.name, one.base, one.options() | length) == (
        other.name,
        other.base,
        other.options() | length,
    )


def forget_rules(settings: Settings, name: str) -> None:
    """Delete a saved rule set. Games played under it hold their own copy."""
    others = {each: options for each, options in settings.get(KEY, {}).items() if each != name}
    settings.set(**{KEY: others})


def to_toml(rules: Rules) -> str:
    """The rule set as a file for the command line."""
    # JSON and TOML spell numbers, truth values and one-line strings alike.
    pairs = rules.to_dict().items()
    return "".join(f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in pairs)
