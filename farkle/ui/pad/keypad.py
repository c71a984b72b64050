"""A keypad for Farkle scores. Its keys add up, so 350 is two taps."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from farkle.engine.errors import FarkleError
from farkle.play.text.typed import read_sum
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Node, h
from farkle.ui.parts.controls import text_field
from farkle.ui.text import number, say

_KEYS = (50, *range(100, 1001, 100))


class Amount(NamedTuple):
    """The points being entered."""

    typed: str = ""
    earlier: tuple[str, ...] = ()
    """What was shown before each key that was tapped."""

    @property
    def points(self) -> int:
        """The number or the sum, or 0 if it is neither."""
        with suppress(FarkleError):
            return read_sum(self.typed)
        return 0

    def plus(self, points: int) -> "Amount":
        """The amount after a tap on a key."""
        return Amount(number(self.points + points), (*self.earlier, self.typed))

    def erased(self) -> "Amount":
        """The amount without the last key or character."""
        if self.earlier:
            return Amount(self.earlier[-1], self.earlier[:-1])
        return Amount(self.typed[:-1])


Change = Callable[[Amount], object]


def keypad(name: str, player: str, amount: Amount, change: Change, hint: str = "") -> Node:
    """Whose points they are, the amount and the keys. The phone's own keyboard stays down."""
    label = say("pad.points_label")
    field = text_field(
        name,
        amount.typed,
        lambda typed: change(Amount(typed)),
        inputmode="none",
        placeholder=hint or label,
        aria_label=label,
    )
    keys = (
        button("pad-key", number(each, signed=True), partial(change, amount.plus(each)))
        for each in _KEYS
    )
    erase = partial(change, amount.erased())
    return h(
        "div.pad-amount",
        h("strong.pad-player", player, dir="auto"),
        field._replace(spec="input.field.points"),
        *keys,
        button("pad-key", h("span.icon.erase"), erase, aria_label=say("pad.erase")),
    )
