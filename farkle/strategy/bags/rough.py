"""A rough mean turn for any bag, quick enough to compare hundreds of them.

It knows how many dice are left, but not which: a throw of n dice is the average over every n of the
bag. Only some turn points are solved, and the rest are interpolated. Points are in steps of 50.
"""

from collections.abc import Callable, Sequence
from itertools import combinations_with_replacement, pairwise
from math import comb, inf
from operator import itemgetter
from typing import NamedTuple

from farkle.engine.dice import FAIR, Bag
from farkle.engine.hand import Hand
from farkle.engine.rules import Rules
from farkle.engine.scoring import FACES, STEP, WILD, Faces
from farkle.engine.stakes import Banking
from farkle.strategy.slices import Sliced, remembered

_FALLS_A_SLICE = 40
_SPREAD = 3
"""The levels that are solved are about 1 / _SPREAD of their own height apart."""

_Results = frozenset[tuple[int, Hand]]


class _Throw(NamedTuple):
    """A hand's throws that score, in groups that offer the same results."""

    dice: int
    least: float
    """The fewest steps that may be banked with this hand."""
    group_of: dict[int, int]
    """The group of each set of faces, by its `_code`."""
    results: list[Callable[[Sequence[float]], Sequence[float]]]
    """For each group, what picks its results from the worths ahead."""


def _code(faces: Faces) -> int:
    """A number for a set of faces, such that adding dice adds their numbers."""
    return sum(8**face for face in faces)


def _blends(bag: Bag) -> list[dict[int, float]]:
    """For each n, the chance of each `_code`, summed over every n dice of the bag."""
    blends: list[dict[int, float]] = [{0: 1.0}, *({} for _ in bag)]
    for die in sorted(bag, key=lambda die: bool(die.wild)):
        sides = [(_code((die.shows(face),)), die.chance(face)) for face in FACES]
        for more, fewer in pairwise(reversed(blends)):
            for side, chance in sides:
                for code, weight in fewer.items():
                    more[code + side] = more.get(code + side, 0.0) + weight * chance
    return blends


def _results(hand: Hand, faces: Faces) -> _Results:
    """The most steps that these faces offer for each next hand."""
    most = {
        hand.after(keep, (FAIR,) * (len(faces) - len(keep.faces))): keep.points // STEP
        for keep in reversed(hand.scoring.selections(faces, hand.alike))
    }
    return frozenset((steps, after) for after, steps in most.items())


@remembered(2)
def rough_model(rules: Rules) -> Sliced["RoughModel"]:
    """The model for these rules."""
    hands, found = [Hand.fresh(rules.scoring)], dict[Hand, dict[int, _Results]]()
    for hand in hands:
        scoring = found[hand] = {}
        falls = combinations_with_replacement((*FACES, WILD), len(hand.dice))
        for index, faces in enumerate(falls):
            if results := _results(hand, faces):
                scoring[_code(faces)] = results
                hands += [after for _, after in results if after not in hands]
            if index % _FALLS_A_SLICE == 0:
                yield
    # Short hands come first, since longer ones lead to them, and the fresh hand comes last.
    hands.sort(key=lambda hand: (len(hand.dice), not hand.unconfirmed))
    slots, banking = {hand: at for at, hand in enumerate(hands)}, Banking.of(rules)
    throws, top = [], rules.target // STEP
    for hand in hands:
        groups = {each: at for at, each in enumerate(dict.fromkeys(found[hand].values()))}
        places = [[min(n, top) * len(hands) + slots[to] for n, to in each] for each in groups]
        may_bank = banking.allows_with(banking.least, hand)
        throws.append(
            _Throw(
                len(hand.dice),
                banking.least // STEP if may_bank else inf,
                {code: groups[each] for code, each in found[hand].items()},
                [itemgetter(each[0], *each) for each in places],
            )
        )
        yield
    return RoughModel(throws, top)


class RoughModel:
    """The rough mean turns under one rule set. Points past `top` do not count."""

    def __init__(self, throws: list[_Throw], top: int) -> None:
        self._throws = throws
        self._top = top
        self.size = sum(len(throw.results) for throw in throws)
        """The groups of all its throws, as a measure of the work that a bag takes."""
        levels = [0]
        while levels[-1] < top:
            levels.append(min(top, levels[-1] + 1 + levels[-1] // _SPREAD))
        self._spans = list(pairwise(reversed(levels)))

    def _chances(self, bag: Bag) -> list[list[float]]:
        """The chance of each group of each throw."""
        blends, found = _blends(bag), []
        for dice, _, group_of, results in self._throws:
            chances, share = [0.0] * len(results), 1 / comb(len(bag), dice)
            for code, weight in blends[dice].items():
                if code in group_of:
                    chances[group_of[code]] += weight * share
            found.append(chances)
        return found

    def mean_turn(self, bag: Bag) -> float:
        """In points. It is usually up to 5% low, because it cannot choose which die to keep."""
        chances, top, width = self._chances(bag), self._top, len(self._throws)
        live = [
            [each for each in zip(own, throw.results, strict=True) if each[0]]
            for own, throw in zip(chances, self._throws, strict=True)
        ]
        thrown, slopes = [top * sum(own) for own in chances], [0.0] * width
        at_top = zip(self._throws, thrown, strict=True)
        ahead = [top if each.least <= top else worth for each, worth in at_top] * (top + 1)

        def fill(slot: int, high: int, low: int) -> None:
            throw, slope, least = thrown[slot], slopes[slot], self._throws[slot].least
            for level in range(low, high):
                worth = throw - slope * (high - level)
                ahead[(level - low) * width + slot] = level if least <= level > worth else worth

        for high, low in self._spans:
            ahead[:0] = [0.0] * width * (high - low)
            # Hot dice are needed before they are solved, so their last slope is carried on.
            for slot, throw in enumerate(self._throws):
                if throw.dice == len(bag):
                    fill(slot, high, low)
            for slot, groups in enumerate(live):
                mean = sum([chance * max(results(ahead)) for chance, results in groups])
                slopes[slot] = (thrown[slot] - mean) / (high - low)
                fill(slot, high, low)
                thrown[slot] = mean
        return thrown[-1] * STEP
