"""Throws, grouped by the choices that they offer."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from farkle.engine.odds import throws
from farkle.engine.scoring import FACES, Faces, Scoring, Selection
from farkle.strategy.slices import Sliced, remembered

_THROWS_A_SLICE = 50
_SETTLED = 1e-14
"""The change in a chance below which `escapes` stops iterating."""


class Group(NamedTuple):
    """Throws that offer the same results, each (points gained, dice left). Farkles have none."""

    chance: float
    results: tuple[tuple[int, int], ...]


def _grouped(
    scoring: Scoring,
    dice: int,
    rolls: Iterable[tuple[Faces, int]],
    left: Callable[[Selection], int],
    every: bool,
) -> tuple[Group, ...]:
    ways_to: dict[tuple[tuple[int, int], ...], int] = {}
    for faces, ways in rolls:
        results = [(each.points, left(each)) for each in scoring.selections(faces)]
        if not every:
            most = {rest: points for points, rest in reversed(results)}
            results = [(points, rest) for rest, points in most.items()]
        key = tuple(sorted(set(results)))
        ways_to[key] = ways_to.get(key, 0) + ways
    return tuple(Group(ways / len(FACES) ** dice, key) for key, ways in ways_to.items())


@lru_cache(maxsize=96)
def groups(scoring: Scoring, dice: int, every: bool = False) -> tuple[Group, ...]:
    """The throws of so many dice, grouped by the results that they offer.

    Only the most points for each number of dice left are listed, unless `every` is set.
    This is only what dice score: see `outcomes` for `must_confirm` and `instant_win`.
    """
    return _grouped(
        scoring, dice, throws(dice), lambda each: dice - len(each.faces) or scoring.dice, every
    )


def instant_win_chance(scoring: Scoring, dice: int) -> float:
    """The chance that a throw of so many dice wins the game at once."""
    return sum(scoring.wins_at_once((face,) * dice) for face in FACES) / float(len(FACES) ** dice)


@lru_cache(maxsize=96)
def outcomes(scoring: Scoring, dice: int, every: bool, winning: bool) -> tuple[Group, ...]:
    """As `groups`, but where a keep must be confirmed its dice left are negative.

    With `winning`, the throws that win at once are left out.
    """
    if not (scoring.options.must_confirm or (winning and instant_win_chance(scoring, dice))):
        return groups(scoring, dice, every)

    def left(selection: Selection) -> int:
        rest = dice - len(selection.faces) or scoring.dice
        return -rest if scoring.needs_confirming(selection) else rest

    rolls = (each for each in throws(dice) if not (winning and scoring.wins_at_once(each[0])))
    return _grouped(scoring, dice, rolls, left, every)


@lru_cache(maxsize=16)
def escapes(scoring: Scoring, must_roll: bool) -> tuple[float, ...]:
    """For one die and up, the best chance to survive a forced throw and any more that it forces."""
    counts = range(1, scoring.dice + 1)
    # For each number of dice, the chance of each set of forced throws that may follow. 0 is none.
    onward: list[dict[frozenset[int], float]] = []
    for dice in counts:
        chances = {frozenset([0]): instant_win_chance(scoring, dice)}
        for chance, results in outcomes(scoring, dice, False, True):
            forced = frozenset(
                abs(left) if left < 0 or (must_roll and left == scoring.dice) else 0
                for _, left in results
            )
            if forced:
                chances[forced] = chances.get(forced, 0.0) + chance
        onward.append(chances)
    found, before = [1.0, *(0.0 for _ in counts)], -1.0
    while found[-1] - before > _SETTLED:
        before = found[-1]
        for dice, chances in zip(counts, onward, strict=True):
            found[dice] = sum(c * max(found[at] for at in forced) for forced, c in chances.items())
    return tuple(found[1:])


@remembered(4)
def grouping(scoring: Scoring) -> Sliced[None]:
    """Fill the cache of `groups` for every number of dice, in slices."""
    for dice in range(1, scoring.dice + 1):
        for index, (faces, _) in enumerate(throws(dice)):
            if index % _THROWS_A_SLICE == 0:
                yield
            scoring.selections(faces)
        for every in (False, True):
            yield
            groups(scoring, dice, every)
            if scoring.options.must_confirm:
                yield
                outcomes(scoring, dice, every, False)
    yield
