"""The best move of every throw of some dice, found for all the throws at once."""

from collections.abc import Mapping, Sequence
from functools import cache
from math import inf


class ThrowMoves:
    """The moves that the throws of one number of dice offer. `tactics.STATES` defines a move.

    Throws that offer the same moves form a group, and `groups` gives the ways to throw each.
    Inside, a set of groups is an integer with a bit for each.
    """

    def __init__(self, groups: dict[tuple[int, ...], int]) -> None:
        self._offering: dict[int, int] = {}
        for at, moves in enumerate(groups):
            for move in moves:
                self._offering[move] = self._offering.get(move, 0) | 1 << at
        self.moves = sorted(self._offering, reverse=True)
        ways = list(groups.values())

        @cache
        def count(taken: int) -> int:
            total = 0
            while taken:
                at = taken.bit_length() - 1
                total, taken = total + ways[at], taken ^ 1 << at
            return total

        self._count, self._all = count, (1 << len(ways)) - 1

    def best(self, worths: Sequence[float] | Mapping[int, float]) -> list[tuple[int, int]]:
        """(move, the ways to throw a group in which it is best). A tie goes to the higher move."""
        found, left, offering, count = [], self._all, self._offering, self._count
        for move in sorted(self.moves, key=worths.__getitem__, reverse=True):
            if taken := offering[move] & left:
                if worths[move] == -inf:
                    break
                found.append((move, count(taken)))
                left ^= taken
        return found
