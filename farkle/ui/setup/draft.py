"""What is in the form of the house rules editor, right or wrong."""

from collections.abc import Mapping
from typing import NamedTuple

from farkle.engine.errors import FarkleError
from farkle.engine.names import tidy_name
from farkle.engine.options import OPTIONS, Bonus, Value
from farkle.engine.plain import read_points
from farkle.engine.rules import Rules
from farkle.engine.scoring import DICE, read_bonus
from farkle.ui.text import number

WAYS = ("usual", "points", "times", "plus")
"""The ways in which four, five or six alike can score."""

SHORT_STRAIGHTS = ("low_straight", "high_straight")

_PREFIXES = {"times": "x", "plus": "plus"}


class Draft(NamedTuple):
    """The form's values, and the text that they were read from."""

    values: Mapping[str, Value]
    """As `Rules.from_dict` takes them."""
    texts: Mapping[str, str]
    """The text of each field. An option that is off has an empty one."""
    ways: Mapping[str, str]
    """One of WAYS for each of four, five and six alike."""

    def with_value(self, key: str, value: Value) -> "Draft":
        """The draft with a switch or a choice changed."""
        return self._replace(values={**self.values, key: value})

    def with_text(self, key: str, text: str) -> "Draft":
        """The draft with the name or a number retyped."""
        value = tidy_name(text) if key == "name" else _read_number(text)
        if prefix := _PREFIXES.get(self.ways.get(key, "")):
            value = f"{prefix}{value}"
        return self.with_value(key, value)._replace(texts={**self.texts, key: text})

    def with_way(self, key: str, way: str, amount: int) -> "Draft":
        """The draft with so many alike scoring in another way."""
        chosen = self._replace(ways={**self.ways, key: way})
        return chosen.with_text(key, number(amount) if amount else "")

    def with_dice(self, count: int) -> "Draft":
        """The draft for so many dice. Five cannot make a straight, so short ones take its place."""
        draft, points = self.with_value("dice", count), self.values["straight"]
        before, after = (0, points) if count < DICE else (points, 0)
        if count != self.values["dice"] and all(
            self.values[key] == before for key in SHORT_STRAIGHTS
        ):
            for key in SHORT_STRAIGHTS:
                draft = draft.with_text(key, self.texts["straight"] if after else "")
        return draft

    def with_preset(self, preset: str) -> "Draft":
        """A preset's rules under the draft's name."""
        return draft_of(Rules.preset(preset)).with_text("name", self.texts["name"])


def draft_of(rules: Rules) -> Draft:
    """A form filled in with these rules."""
    options, ways = rules.options(), {}
    amounts = {key: value for key, value in options.items() if type(value) is int}
    for key, value in options.items():
        if isinstance(OPTIONS[key], Bonus):
            ways[key], amounts[key] = _way_and_amount(value)
    texts = {key: number(amount) if amount else "" for key, amount in amounts.items()}
    return Draft(rules.to_dict() | options, {**texts, "name": rules.name}, ways)


def _way_and_amount(value: Value) -> tuple[str, int]:
    if not isinstance(value, str):
        return "points" if value else "usual", value
    times, plus = read_bonus(value) or (1, 0)
    return ("plus", plus) if plus else ("times", times)


def _read_number(text: str) -> Value:
    """A number, or the text itself, which the engine will refuse with the option's name."""
    try:
        return read_points(text) if text.strip() else 0
    except FarkleError:
        return text
