"""The form of the house rules editor. Its controls come from the options' declarations."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from farkle.engine.errors import FarkleError
from farkle.engine.names import LONGEST_NAME, tidy_name
from farkle.engine.options import DECLARED, GROUPS, PRESETS, Number, Value
from farkle.engine.rules import Rules
from farkle.play.typed import read_points
from farkle.ui.core.nodes import Node, h
from farkle.ui.parts.controls import card, drop_down, folded, segments, switch, text_field
from farkle.ui.text import number, say


class Draft(NamedTuple):
    """What is in the form, right or wrong."""

    values: Mapping[str, Value]
    """As `Rules.from_dict` takes them."""
    typed: Mapping[str, str]
    """The text of each field that has been typed in."""

    def with_value(self, key: str, value: Value) -> "Draft":
        """The draft with a switch or a choice changed."""
        return self._replace(values={**self.values, key: value})

    def with_text(self, key: str, text: str) -> "Draft":
        """The draft with the name or a number retyped."""
        value = tidy_name(text) if key == "name" else _read_number(text)
        return Draft({**self.values, key: value}, {**self.typed, key: text})

    def with_preset(self, preset: str) -> "Draft":
        """A preset's rules under the draft's name."""
        return draft_of(Rules.preset(preset)).with_text("name", self.text("name"))

    def text(self, key: str) -> str:
        """What a field shows. An option that is off has an empty field."""
        if key in self.typed:
            return self.typed[key]
        value = self.values.get(key) or ""
        return value if isinstance(value, str) else number(value)


Change = Callable[[Draft], object]


def draft_of(rules: Rules) -> Draft:
    """A form filled in with these rules."""
    return Draft(rules.to_dict() | rules.options(), {})


def _read_number(text: str) -> Value:
    """A number, or the text itself, which the engine will refuse with the option's name."""
    try:
        return read_points(text) if text.strip() else 0
    except FarkleError:
        return text


def rule_form(draft: Draft, wrong_key: object, change: Change) -> Node:
    """The name, the preset, and a card for each group. The field `wrong_key` is marked."""
    name = text_field(
        "rules-name",
        draft.text("name"),
        lambda text: change(draft.with_text("name", text)),
        maxlength=LONGEST_NAME,
        placeholder=say("rules.house"),
    )
    base = drop_down(
        "rules-base",
        {preset: say(f"rules.name.{preset}") for preset in PRESETS},
        str(draft.values["base"]),
        lambda preset: change(draft.with_preset(preset)),
    )
    control = partial(_control, draft, wrong_key, change)
    plain = {key: option for key, option in DECLARED.items() if key != "roll_cap"}
    groups = (
        card(
            say(f"editor.group.{group}"),
            *(control(key) for key, option in plain.items() if option.group == group),
        )
        for group in GROUPS
    )
    return h(
        "div.stack",
        h(
            "section.card",
            h("label.setting.wide", h("span", say("editor.name")), name),
            h("label.setting.wide", h("span", say("editor.base")), base),
        ),
        *groups,
        h("section.card", folded(say("app.advanced"), control("roll_cap"))),
    )


def _control(draft: Draft, wrong_key: object, change: Change, key: str) -> Node:
    allowed, value = DECLARED[key].values, draft.values[key]
    label, note = say(f"editor.option.{key}"), say(f"editor.note.{key}")
    words = h("span", label, h("small", note))

    def choose(value: Value) -> None:
        change(draft.with_value(key, value))

    if isinstance(allowed, Number):
        field = text_field(
            f"option-{key}",
            draft.text(key),
            lambda text: change(draft.with_text(key, text)),
            inputmode="numeric",
            placeholder=say("editor.off"),
            aria_invalid=key == wrong_key,
        )
        return h("label.setting", words, field)
    if isinstance(allowed, tuple):
        choices = {str(each): say(f"editor.choice.{key}.{each}") for each in allowed}
        return h("div.stack.tight", words, segments(key, label, choices, str(value), choose))
    return switch(f"option-{key}", label, bool(value), choose, note)
