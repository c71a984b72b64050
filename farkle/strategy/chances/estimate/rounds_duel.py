"""The two-seat game of so many rounds, solved by turns left and lead. Leads are in steps of 50."""

from bisect import bisect
from collections.abc import Sequence
from math import sqrt
from operator import mul

from farkle.strategy.chances.estimate import bell
from farkle.strategy.chances.estimate.chases import Chases
from farkle.strategy.chances.estimate.sweep import mean
from farkle.strategy.chances.estimate.tactics import Tactics
from farkle.strategy.slices import Sliced

_MOST_TURNS = 12
"""The most turns left that are solved, to bound the work.

With more, the lead is scaled by sqrt(_MOST_TURNS / turns), as luck grows with that root.
"""


class RoundsDuel:
    """The chance of the seat about to begin a turn, when both seats pick their best tactics.

    `ways` are those of the seat that begins a round and of the other, whose `chases` end the game.
    """

    def __init__(self, ways: Sequence[Tactics], chases: Chases) -> None:
        self._tactics, self._chases = ways, chases
        self._means = [mean(each.steady[0]) for each in ways]
        leads = [0]
        while leads[-1] < min(1500, max(300, 30 * max(self._means))):
            leads.append(leads[-1] + 1 + leads[-1] // 7)
        self._leads = [-lead for lead in leads[:0:-1]] + leads
        self._edges: dict[int, list[float]] = {}

    def edge(self, turns: int, lead: float) -> float:
        """The mover's edge with this lead, when the two seats have `turns` left between them."""
        if turns > _MOST_TURNS:
            solved = _MOST_TURNS - turns % 2
            lead = (lead + self._drift(turns)) * sqrt(_MOST_TURNS / turns) - self._drift(solved)
            turns = solved
        leads, edges = self._leads, self._edges[turns]
        at = bisect(leads, lead, 1, len(leads) - 1)
        share = (lead - leads[at - 1]) / (leads[at] - leads[at - 1])
        return edges[at - 1] + share * (edges[at] - edges[at - 1])

    def _drift(self, turns: int) -> float:
        """The mean steps that the mover gains on the other seat in so many turns."""
        return (turns + 1) // 2 * self._means[turns % 2] - turns // 2 * self._means[1 - turns % 2]

    def solving(self) -> Sliced[None]:
        """Fill the table, in slices."""
        lowest = self._leads[0]
        count = max(len(each) for ways in self._tactics for each in ways.steady) - 2 * lowest + 200
        after = self._chases.fails(lowest, count)
        for turns in range(2, _MOST_TURNS + 1):
            ways, edges = self._tactics[turns % 2], []
            for lead in self._leads:
                menu, ahead = ways.steady, after[lead - lowest :]
                if turns < 5:
                    menu = menu + [
                        each for past in (1, 6, 12) for each in ways.reaching(past - lead)
                    ]
                edges.append(bell.edge(max(sum(map(mul, each, ahead)) for each in menu)))
                yield
            self._edges[turns] = edges
            after = [bell.chance(-self.edge(turns, -lowest - at)) for at in range(count)]
