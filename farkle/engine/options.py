"""The options that make up a rule set: the values that each may take, and the presets."""

from typing import NamedTuple

from farkle.engine.errors import RulesError, shown
from farkle.engine.scoring import STEP

Value = int | bool | str


class Number(NamedTuple):
    """A whole number in a range."""

    least: int
    most: int
    step: int = STEP


_COMBINATION = Number(0, 10_000)

OPTIONS: dict[str, Number | tuple[str, ...] | type[bool]] = {
    "target": Number(1_000, 50_000),
    "three_ones": _COMBINATION,
    "of_a_kind": ("flat", "doubling", "adding", "none"),
    "straight": _COMBINATION,
    "low_straight": _COMBINATION,
    "high_straight": _COMBINATION,
    "three_pairs": _COMBINATION,
    "four_and_pair": _COMBINATION,
    "two_triplets": _COMBINATION,
    "no_score": _COMBINATION,
    "entry": Number(0, 10_000),
    "min_bank": Number(0, 10_000),
    "must_roll_hot_dice": bool,
    "farkle_penalty": Number(0, 10_000),
    "allow_negative": bool,
    "carry_over": ("none", "after_bank", "after_farkle"),
    "ending": ("last_round", "first_to_bank", "exact"),
    "tie": ("draw", "earliest"),
    "roll_cap": Number(0, 10_000, step=1),
}

# Each preset's differences from Standard, whose values are the defaults of Rules.
PRESETS: dict[str, dict[str, Value]] = {
    "standard": {},
    "classic": {"straight": 2500, "two_triplets": 0, "ending": "first_to_bank", "roll_cap": 0},
    "boxed": {"three_ones": 300, "entry": 500, "roll_cap": 0},
    "zilch": {
        "of_a_kind": "doubling",
        "two_triplets": 0,
        "no_score": 500,
        "min_bank": 300,
        "farkle_penalty": 500,
        "tie": "earliest",
        "roll_cap": 0,
    },
    "ten-thousand": {
        "of_a_kind": "doubling",
        "three_pairs": 1000,
        "four_and_pair": 0,
        "two_triplets": 0,
        "entry": 1000,
        "roll_cap": 0,
    },
    "dix-mille": {
        "of_a_kind": "none",
        "straight": 1200,
        "low_straight": 600,
        "high_straight": 600,
        "three_pairs": 600,
        "four_and_pair": 0,
        "two_triplets": 0,
        "entry": 500,
        "must_roll_hot_dice": True,
        "ending": "exact",
        "roll_cap": 0,
    },
    "greed": {"two_triplets": 0, "entry": 500, "carry_over": "after_bank", "roll_cap": 0},
    "hot-dice": {
        "of_a_kind": "doubling",
        "straight": 2000,
        "three_pairs": 0,
        "four_and_pair": 0,
        "two_triplets": 0,
        "min_bank": 350,
        "must_roll_hot_dice": True,
        "roll_cap": 0,
    },
    "tavern": {
        "target": 4000,
        "of_a_kind": "doubling",
        "low_straight": 500,
        "high_straight": 750,
        "three_pairs": 0,
        "four_and_pair": 0,
        "two_triplets": 0,
        "ending": "first_to_bank",
        "roll_cap": 0,
    },
}


def check_option(key: str, value: object) -> None:
    """Raise RulesError unless `key` is an option and may have this value."""
    if key not in OPTIONS:
        raise RulesError("unknown_key", value=shown(key), allowed=", ".join(OPTIONS))
    allowed = OPTIONS[key]
    if isinstance(allowed, Number):
        least, most, step = allowed
        if type(value) is not int or not least <= value <= most:
            raise RulesError("bad_number", key=key, value=shown(value), least=least, most=most)
        if value % step:
            raise RulesError("bad_step", key=key, value=shown(value), step=step)
    elif isinstance(allowed, tuple):
        if value not in allowed:
            words = ", ".join(map(str, allowed))
            raise RulesError("bad_word", key=key, value=shown(value), allowed=words)
    elif not isinstance(value, bool):
        raise RulesError("bad_switch", key=key, value=shown(value))


def check_preset(name: object) -> str:
    """The id of a preset, or RulesError."""
    if not isinstance(name, str) or name not in PRESETS:
        raise RulesError("unknown_preset", value=shown(name), allowed=", ".join(PRESETS))
    return name


def option_from_text(text: str) -> Value:
    """A value as records and links write it: a number, true or false, or a word."""
    text = text.lower()
    if text.isascii() and text.removeprefix("-").isdigit() and len(text) < 10:
        return int(text)
    switches: dict[str, Value] = {"true": True, "false": False}
    return switches.get(text, text)


def option_to_text(value: Value) -> str:
    """The inverse of `option_from_text`."""
    return str(value).lower()
