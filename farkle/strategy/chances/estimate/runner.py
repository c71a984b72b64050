"""A seat as the estimate sees it."""

from typing import NamedTuple

from farkle.engine.rules import Rules
from farkle.engine.stakes import after_farkle


class Runner(NamedTuple):
    """A seat's state between turns: its total, whether it has entered, and its farkles in a row."""

    total: int
    entered: bool = True
    farkles: int = 0

    def farkled(self, rules: Rules) -> "Runner":
        """The seat after a farkle."""
        total, farkles = after_farkle(rules, self.total, self.farkles)
        return Runner(total, self.entered, farkles)
