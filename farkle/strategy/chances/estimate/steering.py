"""Steering: playing a turn so that its bank leaves one die or two.

Under carry-over the next seat may continue a banked turn, and few dice make that risky.
"""

from typing import NamedTuple

from farkle.strategy.slices import Sliced
from farkle.strategy.turn.table import ThrowTable

_PASSES = 6
"""How many more throws are followed once a turn has reached its goal. It bounds the work."""

_FARTHEST = 40
"""The largest goal, in steps, that a steered turn tries for. It bounds the work."""

_TWO_DICE = (0.0, 0.6)
"""For each way to steer, the worth of a bank that leaves two dice, where one die is worth 1.

Two fair dice farkle 44% of the time and one 67%, which is about this ratio. It matters little.
"""


class Steer(NamedTuple):
    """The chances to bank with one die left and with two, and the mean steps that each gains."""

    one: float
    two: float
    one_gains: float
    two_gains: float


_Sums = tuple[float, float, float, float]
"""A Steer whose gains are multiplied by their chances."""


def steering(table: ThrowTable) -> Sliced[dict[tuple[int, int], list[Steer]]]:
    """By (steps to gain, dice to throw), two ways: to bank with one die, and with one or two."""
    found: dict[tuple[int, int], list[Steer]] = {}
    for two_dice in _TWO_DICE:
        banks = {1: (1.0, 0.0, 0.0, 0.0)} | ({2: (0.0, 1.0, 0.0, 0.0)} if two_dice else {})
        rows = [[(0.0, 0.0, 0.0, 0.0)] * len(table.hands)]
        for _ in range(_PASSES):
            thrown = zip(table.hands, _thrown(table, rows, two_dice), strict=True)
            rows = [[on if h.unconfirmed else banks.get(len(h.dice), on) for h, on in thrown]]
            yield
        for goal in range(1, _FARTHEST + 1):
            rows.insert(0, _thrown(table, rows, two_dice))
            for dice in range(1, max(table.sizes) + 1):
                one, two, first, second = rows[0][table.state(dice)]
                steer = Steer(one, two, first / (one or 1), second / (two or 1))
                found.setdefault((goal, dice), []).append(steer)
            yield
    return found


def _thrown(table: ThrowTable, rows: list[list[_Sums]], two_dice: float) -> list[_Sums]:
    """The outcome of throwing each hand, with the keeps that steer best.

    `rows` are the outcomes from each state after gaining one step, two and so on. The last row
    also serves for every greater gain.
    """
    found, last, width = [], len(rows) - 1, len(table.hands)
    for throw in table.throws:
        ends = {at: rows[min(at // width - 1, last)][at % width] for at in throw.moves}
        one = two = first = second = 0.0
        for move, chance in throw.best(
            {at: end[0] + end[1] * two_dice for at, end in ends.items()}
        ):
            (a, b, c, d), steps = ends[move], move // width
            one, first = one + chance * a, first + chance * (c + a * steps)
            two, second = two + chance * b, second + chance * (d + b * steps)
        found.append((one, two, first, second))
    return found
