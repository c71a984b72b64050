"""The best play of a turn, together with its chance of every result. Points are in steps of 50."""

import sys
from array import array
from collections.abc import Callable
from functools import lru_cache
from operator import mul

from farkle.engine.rules import Rules
from farkle.engine.scoring import STEP
from farkle.engine.stakes import Banking
from farkle.strategy.slices import Sliced, finish
from farkle.strategy.turn.table import NEVER, ThrowTable

Tactic = tuple[float, ...]
"""The chance that a turn banks each number of steps. The first is the chance to farkle."""

ByLevel = Callable[[int], float]
"""The worth of a bank at each number of steps."""

LONGEST_GAIN = 400
"""The most steps past the top of a sweep that a result counts for, to bound the work."""

NEGLIGIBLE = 2e-5
"""A chance too small to keep apart, at the far end of a tactic."""

_ONE, _WAYS = 1 << 36, 1 << 24
"""A chance of 1 in fixed point: of a result, and of a throw. Their product fits 64 bits."""


def mean(tactic: Tactic) -> float:
    """The mean steps that a tactic banks."""
    return float(sum(map(mul, tactic, range(len(tactic)))))


@lru_cache(maxsize=128)
def small_and_large(tactic: Tactic) -> list[tuple[float, int]]:
    """(chance, mean steps) of a tactic's banks up to their mean size, and of those above it."""
    cut = int(mean(tactic) / (1 - tactic[0] or 1)) + 1
    parts = (1, tactic[1:cut]), (cut, tactic[cut:])
    return [
        (sum(part), first + round(mean(part) / sum(part))) for first, part in parts if any(part)
    ]


class Sweep:
    """The best play from each level of points, solved from the top down, and its results.

    A level is a number of steps. A state's results are its chances to bank at each level, packed in
    one long integer with 64 bits a level, so that one addition adds them all.
    """

    def __init__(
        self, rules: Rules, table: ThrowTable, top: int, bank: ByLevel, lost: float = 0.0
    ) -> None:
        self._table, width = table, len(table.hands)
        terms = Banking.of(rules)._replace(landing=None)
        self._free = [terms.allows_with(terms.least, hand) for hand in table.hands]
        longest = min(LONGEST_GAIN, rules.target // STEP) if rules.ends_at_once else LONGEST_GAIN
        self._levels = top + min(table.reach, longest + 1)
        self._mask = int.from_bytes(bytes([*[255] * 5, 0, 0, 0]) * self._levels, "little")
        self.worths, self.results = [NEVER] * (top * width), [0] * (top * width)
        # At `top` and above the turn is banked, after the risk of any throws that are forced.
        safe = [1.0] * width
        if rules.ending != "exact" and not all(self._free):
            escapes = finish(table.escapes(rules.must_roll_hot_dice))
            safe = [1.0 if free else each for free, each in zip(self._free, escapes, strict=True)]
        for level in range(top, self._levels):
            worth = bank(level)
            self.worths += [worth if s == 1 else lost + s * (worth - lost) for s in safe]
            packed = {each: int(each * _ONE) << 64 * level for each in set(safe)}
            self.results += map(packed.__getitem__, safe)
        further = top + table.reach - self._levels
        self.worths += self.worths[-width:] * further
        self.results += self.results[-width:] * further

    def solve(self, top: int, bottom: int, bank: ByLevel, lost: float = 0.0) -> Sliced[None]:
        """Work out the levels from just below `top` down to `bottom`."""
        worths, results, table = self.worths, self.results, self._table
        width = len(table.hands)
        for level in range(top - 1, bottom - 1, -1):
            at, banked, stays = level * width, bank(level), _ONE << 64 * level
            ahead = worths[at : at + table.reach * width]
            for state, throw in enumerate(table.throws):
                worth, shares = lost, throw.best(ahead)
                for move, chance in shares:
                    worth += chance * (ahead[move] - lost)
                if self._free[state] and banked >= worth:
                    worths[at + state], results[at + state] = banked, stays
                    continue
                result = 0
                # Adding the shortest integers first is quicker.
                for move, chance in sorted(shares):
                    result += round(chance * _WAYS) * results[at + move]
                worths[at + state], results[at + state] = worth, result // _WAYS & self._mask
            if level * width % 24 < width:
                yield

    def tactic(self, level: int) -> Tactic:
        """The results of a turn that begins at this level."""
        packed = self.results[level * len(self._table.hands) + self._table.fresh] >> 64 * level
        lanes = array("Q", packed.to_bytes(8 * self._levels, sys.byteorder))
        chances = [each / _ONE for each in lanes[: packed.bit_length() // 64 + 2]] + [0.0]
        while len(chances) > 2 and chances[-1] < NEGLIGIBLE:
            chances[-2:] = [chances[-2] + chances[-1]]
        chances[0] = 1 - sum(chances[1:])
        # The garbage collector skips a tuple of numbers, but would scan a list.
        return tuple(chances)
