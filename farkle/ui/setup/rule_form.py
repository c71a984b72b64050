"""The form of the house rules editor. Its controls come from the options' declarations."""

from collections.abc import Callable
from typing import NamedTuple

from farkle.engine.options import DECLARED, GROUPS, Bonus, Number, Value
from farkle.engine.rules import Rules
from farkle.engine.scoring import DICE, Faces
from farkle.ui.core.nodes import Node, h
from farkle.ui.parts.controls import card, radio, segments, switch, text_field
from farkle.ui.parts.dice import small_dice
from farkle.ui.parts.scoring import adding_dice
from farkle.ui.setup.draft import SHORT_STRAIGHTS, WAYS, Draft
from farkle.ui.text import number, say

_COMMON = {
    "winning": ("target", "rounds", "ending"),
    "banking": ("entry", "min_bank", "farkle_penalty"),
    "combinations": (
        "dice",
        "three_ones",
        "straight",
        "three_pairs",
        "two_triplets",
        "of_a_kind",
        "add_to_set",
    ),
}
"""What families change most. Every other option is under Advanced."""

_EXAMPLES = {
    "entry": "44415",
    "min_bank": "115",
    "farkle_penalty": "2346",
    "three_ones": "111",
    "three_twos": "222",
    "three_threes": "333",
    "three_fours": "444",
    "three_fives": "555",
    "three_sixes": "666",
    "of_a_kind": "4444",
    "add_to_set": "4444",
    "straight": "123456",
    "low_straight": "12345",
    "high_straight": "23456",
    "three_pairs": "223344",
    "four_and_pair": "222233",
    "two_triplets": "222333",
    "no_score": "223466",
    "four_alike": "4444",
    "five_alike": "44444",
    "six_alike": "444444",
    "full_house": "33344",
    "must_roll_hot_dice": "111555",
    "must_keep_all": "115",
    "must_confirm": "444",
    "carry_over": "666",
    "instant_win": "111111",
}
_NEED_SIX_DICE = ("straight", "three_pairs", "four_and_pair", "two_triplets", "six_alike")
_FIRST_AMOUNTS = {"usual": 0, "points": 500, "times": 1, "plus": 100}
"""What each way begins with, for every die beyond two."""


def _common_options(group: str, dice: object) -> list[str]:
    """A group's common choices. With five dice, the short straights stand in for the straight."""
    stand_ins = {} if dice == DICE else {"straight": ("straight", *SHORT_STRAIGHTS)}
    return [each for key in _COMMON[group] for each in stand_ins.get(key, [key])]


def advanced_options(dice: object) -> list[str]:
    """The options that are under Advanced, with so many dice."""
    common = {key for group in _COMMON for key in _common_options(group, dice)}
    return [key for key in DECLARED if key not in common]


class RuleForm(NamedTuple):
    """The controls for a draft."""

    draft: Draft
    rules: Rules
    """The last draft that was right, which the examples are scored by."""
    wrong_key: object
    change: Callable[[Draft], object]

    def common(self) -> list[Node]:
        """A card for each group of common choices."""
        groups = {group: _common_options(group, self.draft.values["dice"]) for group in _COMMON}
        return [
            card(say(f"editor.group.{group}"), *map(self._control, filter(self._applies, keys)))
            for group, keys in groups.items()
        ]

    def advanced(self) -> list[Node]:
        """The other options, under their groups' headings."""
        keys = [key for key in advanced_options(self.draft.values["dice"]) if self._applies(key)]
        return [
            h(
                "section.options",
                h("h3", say(f"editor.group.{group}")),
                *(self._control(key) for key in keys if DECLARED[key].group == group),
            )
            for group in GROUPS
        ]

    def _applies(self, key: str) -> bool:
        """Whether an option has any effect, given the others. A wrong one is always shown."""
        values = self.draft.values
        if key == self.wrong_key:
            return True
        if key in ("target", "rounds"):
            return (key == "rounds") == (values["ending"] == "rounds")
        if key == "allow_negative":
            return bool(values["farkle_penalty"])
        return key not in _NEED_SIX_DICE or values["dice"] == 6

    def _example(self, key: str) -> Faces:
        return tuple(map(int, _EXAMPLES.get(key, "")))[: self.rules.dice]

    def _words(self, key: str) -> Node:
        """An option's name, with its example in dice and what that shows."""
        faces = self._example(key)
        note = say(f"editor.note.{key}", points=self.rules.score(faces) or 0)
        dice = small_dice(faces) if faces else None
        if key == "add_to_set":
            dice = adding_dice(faces[0])
        label = h("strong", say(f"editor.option.{key}"))
        return h("span.about", label, " ", dice, " ", h("small", note))

    def _field(self, key: str, placeholder: str = "") -> Node:
        return text_field(
            f"option-{key}",
            self.draft.texts[key],
            lambda text: self.change(self.draft.with_text(key, text)),
            inputmode="numeric",
            placeholder=placeholder or None,
            aria_invalid=key == self.wrong_key,
        )

    def _control(self, key: str) -> Node:
        return h("div.rule", *self._parts(key), key=key)

    def _parts(self, key: str) -> list[Node]:
        allowed, value = DECLARED[key].values, self.draft.values[key]
        label, words = say(f"editor.option.{key}"), self._words(key)

        def choose(value: Value) -> None:
            self.change(self.draft.with_value(key, value))

        if isinstance(allowed, Bonus):
            return [words, *self._alike(key)]
        if isinstance(allowed, Number) and key == "dice":
            counts = {str(n): number(n) for n in range(allowed.least, allowed.most + 1)}
            picker = segments(key, label, counts, str(value), self._choose_dice)
            lost = [] if value == DICE else [h("small", say("editor.five_dice"))]
            return [h("div.setting", words, picker), *lost]
        if isinstance(allowed, Number):
            field = self._field(key, "" if allowed.least else say("editor.off"))
            return [h("label.setting", words, field)]
        if isinstance(allowed, tuple):
            options = (
                h(
                    "label.option",
                    radio(key, each, str(value), choose),
                    h("strong", say(f"editor.choice.{key}.{each}")),
                    " ",
                    h("small", say(f"editor.meaning.{key}.{each}")),
                )
                for each in map(str, allowed)
            )
            return [words, h("div.picks", *options, role="radiogroup", aria_label=label)]
        return [switch(f"option-{key}", words, bool(value), choose)]

    def _choose_dice(self, count: str) -> None:
        self.change(self.draft.with_dice(int(count)))

    def _alike(self, key: str) -> list[Node]:
        """How four, five or six alike score, and by how much."""
        draft, way = self.draft, self.draft.ways[key]

        def choose(way: str) -> None:
            amount = _FIRST_AMOUNTS[way] * (len(_EXAMPLES[key]) - 2)
            self.change(draft.with_way(key, way, amount))

        ways = {each: say(f"editor.way.{each}") for each in WAYS}
        picker = segments(key, say(f"editor.option.{key}"), ways, way, choose)
        if way == "usual":
            return [picker]
        return [
            picker,
            h("label.setting", h("span", say(f"editor.amount.{way}")), self._field(key)),
        ]
