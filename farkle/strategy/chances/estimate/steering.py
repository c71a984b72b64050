"""Steering: playing a turn so that its bank leaves one die or two.

Under carry-over the next seat may continue a banked turn, and few dice make that risky.
"""

from typing import NamedTuple

from farkle.engine.rules import Rules
from farkle.engine.scoring import DICE
from farkle.strategy.chances.estimate.tactics import STATES, WAYS, Tactics
from farkle.strategy.slices import Sliced

_PASSES = 6
"""How many more throws are followed once a turn has reached its goal."""

_FARTHEST = 40
"""The largest goal, in steps, that a steered turn tries for."""

_WORTHS = ((1.0, 0.0), (1.0, 0.6))
"""For each way to steer, the relative worths of a bank that leaves one die and two.

Rough values: `bench.endgame banks` checks them.
"""


class Steer(NamedTuple):
    """The chances to bank with one die left and with two, and the mean steps that each gains."""

    one: float
    two: float
    one_gains: float
    two_gains: float


_Sums = tuple[float, float, float, float]
"""A Steer whose gains are multiplied by their chances."""

_LOST = (0.0, 0.0, 0.0, 0.0)


class Steering:
    """Two ways to steer a turn: banking only with one die left, and with one or two."""

    def __init__(self, rules: Rules, ways: Tactics) -> None:
        self._groups, self._dice = ways.groups, rules.dice
        self._found: dict[tuple[int, int], list[Steer]] = {}

    def ways(self, goal: int, dice: int) -> list[Steer]:
        """Both ways to gain `goal` steps or more from so many dice. Empty for a distant goal."""
        return self._found.get((max(goal, 1), dice), [])

    def solving(self) -> Sliced[None]:
        """Work out every goal, in slices."""
        for worths in _WORTHS:
            rows = [[_LOST] * STATES]
            for _ in range(_PASSES):
                thrown = self._thrown(rows, worths)
                banks = [(1.0, 0.0, 0.0, 0.0), (0.0, 1.0, 0.0, 0.0)][: 1 + (worths[1] > 0)]
                rows = [banks + thrown[len(banks) :] + thrown]
                yield
            for goal in range(1, _FARTHEST + 1):
                thrown = self._thrown(rows, worths)
                rows.insert(0, thrown * 2)
                for dice, (one, two, first, second) in enumerate(thrown[: self._dice], 1):
                    steer = Steer(one, two, first / (one or 1), second / (two or 1))
                    self._found.setdefault((goal, dice), []).append(steer)
                yield

    def _thrown(self, rows: list[list[_Sums]], worths: tuple[float, float]) -> list[_Sums]:
        """The outcome of throwing each number of dice, with the keeps that `worths` favours.

        `rows` are the outcomes from each state after gaining one step, two and so on. The last row
        also serves for every greater gain.
        """
        found, last = [], len(rows) - 1
        for throw_moves in self._groups:
            ends = {at: rows[min(at // STATES - 1, last)][at % STATES] for at in throw_moves.moves}
            ahead = {at: end[0] * worths[0] + end[1] * worths[1] for at, end in ends.items()}
            one = two = first = second = 0.0
            for move, ways in throw_moves.best(ahead):
                (a, b, c, d), chance, steps = ends[move], ways / WAYS, move // STATES
                one, first = one + chance * a, first + chance * (c + a * steps)
                two, second = two + chance * b, second + chance * (d + b * steps)
            found.append((one, two, first, second))
        return found + [_LOST] * (DICE - len(found))
