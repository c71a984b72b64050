"""Choosing one of the animals."""

from farkle.engine.record import LEVELS
from farkle.ui.core.nodes import Node, h
from farkle.ui.parts.controls import Choose, radio
from farkle.ui.parts.portraits import portrait
from farkle.ui.text import say
from farkle.ui.text.names import animal


def animal_picker(name: str, label: str, chosen: str, choose: Choose) -> Node:
    """The six animals under a label, of which one is on."""
    options = (
        h(
            "label.option",
            radio(name, level, chosen, choose),
            portrait(level, "happy" if level == chosen else "calm"),
            h("strong", animal(level)),
            " ",
            h("small", say(f"seats.level.{level}")),
        )
        for level in LEVELS
    )
    group = h("div.animal-options", *options, role="radiogroup", aria_label=label)
    return h("div.stack.tight", h("span", label), group)
