"""The options that make up a rule set: their values and defaults, and the presets."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from farkle.engine.errors import RulesError, shown
from farkle.engine.scoring import STEP, read_bonus

Value = int | bool | str


class Number(NamedTuple):
    """A whole number in a range."""

    least: int
    most: int
    step: int = STEP


class Bonus(Number):
    """Points in a range, or a word that builds on the triplet: "x10" or "plus100"."""


MOST_TIMES = 20
"""The largest multiple of the triplet that a Bonus may be."""


class Option(NamedTuple):
    """The values that an option may take, and its group in the house rules editor."""

    values: Number | tuple[str, ...] | type[bool]
    group: str
    scoring: bool = False
    """Whether `Scoring` reads it: it decides what a throw scores, or what may be done with it."""


GROUPS = ("winning", "banking", "combinations", "twists")
"""The groups, in the editor's order."""

_POINTS = Number(0, 10_000)
_COMBINATION = Option(_POINTS, "combinations", scoring=True)
_BONUSES = ("flat", "doubling", "adding", "none")
_ENDINGS = ("last_round", "first_to_bank", "exact", "equal_turns", "rounds")
_ALIKE = Option(Bonus(0, 10_000), "combinations", scoring=True)


@dataclass(frozen=True, kw_only=True, repr=False)
class Options:
    """The declaration of every option, with Standard's value as its default. `Rules` extends it.

    Records, links and files list the options in this order. A new option goes last, and its
    default must mean that it is off.
    """

    target: Annotated[int, Option(Number(1_000, 50_000), "winning")] = 10_000
    three_ones: Annotated[int, _COMBINATION] = 1000
    of_a_kind: Annotated[str, Option(_BONUSES, "combinations", scoring=True)] = "flat"
    straight: Annotated[int, _COMBINATION] = 1500
    low_straight: Annotated[int, _COMBINATION] = 0
    high_straight: Annotated[int, _COMBINATION] = 0
    three_pairs: Annotated[int, _COMBINATION] = 1500
    four_and_pair: Annotated[int, _COMBINATION] = 1500
    two_triplets: Annotated[int, _COMBINATION] = 2500
    no_score: Annotated[int, _COMBINATION] = 0
    entry: Annotated[int, Option(_POINTS, "banking")] = 0
    min_bank: Annotated[int, Option(_POINTS, "banking")] = 0
    must_roll_hot_dice: Annotated[bool, Option(bool, "banking")] = False
    farkle_penalty: Annotated[int, Option(_POINTS, "twists")] = 0
    allow_negative: Annotated[bool, Option(bool, "twists")] = False
    carry_over: Annotated[str, Option(("none", "after_bank", "after_farkle"), "twists")] = "none"
    ending: Annotated[str, Option(_ENDINGS, "winning")] = "last_round"
    tie: Annotated[str, Option(("draw", "earliest", "play_off"), "winning")] = "draw"
    roll_cap: Annotated[int, Option(Number(0, 10_000, step=1), "winning")] = 500
    dice: Annotated[int, Option(Number(5, 6, step=1), "combinations", scoring=True)] = 6
    four_alike: Annotated[int | str, _ALIKE] = 0
    five_alike: Annotated[int | str, _ALIKE] = 0
    six_alike: Annotated[int | str, _ALIKE] = 0
    full_house: Annotated[int, _COMBINATION] = 0
    must_keep_all: Annotated[bool, Option(bool, "banking", scoring=True)] = False
    must_confirm: Annotated[bool, Option(bool, "banking", scoring=True)] = False
    instant_win: Annotated[str, Option(("none", "ones", "any"), "twists", scoring=True)] = "none"
    rounds: Annotated[int, Option(Number(1, 50, step=1), "winning")] = 10
    add_to_set: Annotated[bool, Option(bool, "combinations", scoring=True)] = False
    three_twos: Annotated[int, _COMBINATION] = 200
    three_threes: Annotated[int, _COMBINATION] = 300
    three_fours: Annotated[int, _COMBINATION] = 400
    three_fives: Annotated[int, _COMBINATION] = 500
    three_sixes: Annotated[int, _COMBINATION] = 600


DECLARED: dict[str, Option] = {
    key: annotation.__metadata__[0] for key, annotation in Options.__annotations__.items()
}
"""Each option's declaration, by its key."""

OPTIONS = {key: option.values for key, option in DECLARED.items()}
"""The values that each option may take."""

SCORING = tuple(key for key, option in DECLARED.items() if option.scoring)
"""The options that `Scoring` reads."""

CORE = tuple(OPTIONS)[: tuple(OPTIONS).index("roll_cap") + 1]
"""The options that every release knows. A rule set that is written in full names them all."""

SECOND_FORMAT = tuple(OPTIONS)[tuple(OPTIONS).index("add_to_set") :]
"""The options that a release which reads only format 1 records does not know."""

OFF: dict[str, Value] = {key: getattr(Options, key) for key in OPTIONS if key not in CORE}
"""Every other option, with the value that turns it off."""

# Each preset's differences from Standard, whose values are the defaults above.
# Links name only what differs from a preset, so a preset may never change.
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
    "five-dice": {
        "dice": 5,
        "target": 5000,
        "of_a_kind": "none",
        "low_straight": 1500,
        "high_straight": 1500,
        "roll_cap": 0,
    },
    "ten-rounds": {
        "ending": "rounds",
        "of_a_kind": "adding",
        "three_pairs": 750,
        "four_and_pair": 0,
        "two_triplets": 0,
        "min_bank": 300,
        "farkle_penalty": 500,
        "roll_cap": 0,
    },
}


def stated(options: Mapping[str, Value]) -> dict[str, Value]:
    """The options as they are written down and hashed: the CORE, and the others that are on."""
    return {key: value for key, value in options.items() if key not in OFF or value != OFF[key]}


def check_option(key: str, value: object) -> None:
    """Raise RulesError unless `key` is an option and may have this value."""
    if key not in OPTIONS:
        raise RulesError("unknown_key", value=shown(key), allowed=", ".join(OPTIONS))
    allowed = OPTIONS[key]
    if isinstance(allowed, Bonus) and isinstance(value, str):
        times, plus = read_bonus(value) or (0, 0)
        if not 1 <= times <= MOST_TIMES or plus > allowed.most or plus % allowed.step:
            raise RulesError("bad_bonus", key=key, value=shown(value))
    elif isinstance(allowed, Number):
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
