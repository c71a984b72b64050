"""When a turn may be banked, and what a farkle costs. Game, strategy and solver all ask here."""

from __future__ import annotations

from typing import NamedTuple

from farkle.engine.hand import Hand
from farkle.engine.rules import Rules
from farkle.engine.scoring import STEP

FARKLES_TO_PENALTY = 3


class Banking(NamedTuple):
    """The terms on which one seat may bank one turn."""

    least: int = STEP
    """The fewest points that may be banked."""
    forced_dice: int | None = None
    """The dice left that mean hot dice, if those must be thrown again."""
    landing: int | None = None
    """The turn points that land on an exact target. They may always be banked."""

    @classmethod
    def of(cls, rules: Rules, total: int = 0, entered: bool = True) -> Banking:
        """The terms for a seat that begins its turn with this total."""
        return cls(
            max(STEP, rules.min_bank, 0 if entered else rules.entry),
            rules.dice if rules.must_roll_hot_dice else None,
            rules.target - total if rules.ending == "exact" else None,
        )

    def obstacle(self, points: int, dice: int, unconfirmed: bool = False) -> str | None:
        """What forbids a bank with so many dice left: "must_roll", "must_confirm" or "too_few".

        `unconfirmed` is the hand's.
        """
        if points == self.landing:
            return None
        if dice == self.forced_dice:
            return "must_roll"
        if unconfirmed:
            return "must_confirm"
        return "too_few" if points < self.least else None

    def allows(self, points: int, dice: int, unconfirmed: bool = False) -> bool:
        """Whether these points may be banked with so many dice left."""
        return self.obstacle(points, dice, unconfirmed) is None

    def allows_with(self, points: int, hand: Hand) -> bool:
        """Whether these points may be banked by a seat that holds this hand."""
        return self.obstacle(points, len(hand.dice), hand.unconfirmed) is None


def after_farkle(rules: Rules, total: int, farkles: int) -> tuple[int, int]:
    """A seat's total and its farkles in a row, after one more farkle."""
    if not rules.farkle_penalty:
        return total, farkles
    if farkles + 1 < FARKLES_TO_PENALTY:
        return total, farkles + 1
    total -= rules.farkle_penalty
    return total if rules.allow_negative else max(0, total), 0
