"""What the throw of a hand offers: every keep, and the falls of the dice that allow it.

Six different dice fall in 46,656 ways, so falls that differ only in dice that cannot be kept form
one group, and a set of groups is an integer with a bit for each.
"""

from functools import cache
from itertools import groupby
from typing import NamedTuple

from farkle.engine.dice import Bag
from farkle.engine.hand import Hand, falls
from farkle.engine.scoring import WILD, Alike, Faces, Selection
from farkle.strategy.slices import Sliced

_FALLS_A_SLICE = 4_000
_OUTCOMES_A_SLICE = 50
_FACE_BITS = 3 * (WILD + 1)
"""Faces, and kinds of dice, are counted in one integer with three bits for each."""

_Lying = list[tuple[bytes, int, int]]
"""Falls of some dice: the face of each die, those faces counted, and the ways to throw that."""


class Offers(NamedTuple):
    """The groups of a hand's throw, and what each allows."""

    chances: list[float]
    """The chance of each group."""
    keeps: dict[tuple[int, Hand], int]
    """The groups that allow each (points gained, next hand)."""
    wins: int
    """The groups that win at once."""


def offers(hand: Hand) -> Sliced[Offers]:
    """Work out what a hand's throw offers."""
    keeps: dict[int, Selection] = {}
    blanking: dict[int, tuple[bytes, int]] = {}
    for index, fall in enumerate(hand.outcomes(), 1):
        used = {face for keep in fall.keeps for face in keep.faces}
        wins = hand.scoring.wins_at_once(fall.faces)
        most = fall.keeps[0].points if fall.keeps else 0
        blanking[_counted(fall.faces)] = _only(frozenset(fall.faces if wins else used)), most
        for keep in fall.keeps:
            keeps[_counted(keep.faces)] = keep
        if index % _OUTCOMES_A_SLICE == 0:
            yield
    ways = yield from _groups(hand, blanking)
    groups, every = list(ways), hand.ways
    parts = yield from _parts(hand, groups)
    allowing = yield from _allowing(hand, groups)
    found = yield from _results(hand, keeps, parts, allowing)
    may_win = hand.is_full and hand.scoring.options.instant_win != "none"
    won = _winning(hand, groups) if may_win else 0
    return Offers([each / every for each in ways.values()], found, won)


@cache
def _counted(faces: Faces) -> int:
    return sum(8**face for face in faces)


@cache
def _only(faces: frozenset[int]) -> bytes:
    """A table for `bytes.translate` that turns every other face into 0."""
    return bytes(face * (face in faces) for face in range(256))


def _winning(hand: Hand, groups: list[bytes]) -> int:
    """The groups that win at once."""
    whole = ((at, tuple(group)) for at, group in enumerate(groups) if 0 not in group)
    return sum(1 << at for at, faces in whole if hand.scoring.wins_at_once(faces))


def _groups(hand: Hand, blanking: dict[int, tuple[bytes, int]]) -> Sliced[dict[bytes, int]]:
    """The ways to throw each group: the face of each die, or 0 where it cannot be kept.

    `blanking` has, for some faces counted, the table that gives their group, and their most points.
    Those with the fewest come first, which keeps the sets that a Throw works with short.
    """
    halves: list[_Lying] = [[(b"", 0, 1)], [(b"", 0, 1)]]
    for _, equal in groupby(hand.dice):
        run = [(bytes(faces), _counted(faces), n) for faces, n in falls(tuple(equal)).items()]
        half = len(halves[0][0][0]) * 2 >= len(hand.dice)
        halves[half] = [(a + b, c + d, m * n) for a, c, m in halves[half] for b, d, n in run]
    by_points = {points: dict[bytes, int]() for _, points in blanking.values()}
    filing = {counted: (table, by_points[points]) for counted, (table, points) in blanking.items()}
    work = 0
    for faces, counted, ways in halves[0]:
        for more, more_counted, more_ways in halves[1]:
            table, found = filing[counted + more_counted]
            group = (faces + more).translate(table)
            found[group] = found.get(group, 0) + ways * more_ways
        work += len(halves[1])
        if work > _FALLS_A_SLICE:
            work = 0
            yield
    return {group: n for points in sorted(by_points) for group, n in by_points[points].items()}


def _parts(hand: Hand, groups: list[bytes]) -> Sliced[dict[int, int]]:
    """The groups in which some of the dice show some faces, by those dice and faces counted."""
    lying, parts = b"".join(reversed(groups)), {0: (1 << len(groups)) - 1}
    for place, die in enumerate(hand.dice):
        column, before = lying[place :: len(hand.dice)], list(parts.items())
        kind = 8 ** hand.dice.index(die) << _FACE_BITS
        for face in sorted(set(column) - {0}):
            digits = bytes(ord("0") + (each == face) for each in range(WILD + 1))
            showing, step = int(column.translate(digits.ljust(256)), 2), kind + 8**face
            for part, among in before:
                if both := among & showing:
                    parts[part + step] = parts.get(part + step, 0) | both
            if len(before) > 10 * _OUTCOMES_A_SLICE:
                yield
    return parts


def _allowing(hand: Hand, groups: list[bytes]) -> Sliced[dict[Faces, int]]:
    """Under `must_keep_all`, the groups whose one keep has each set of faces. Otherwise empty."""
    found: dict[Faces, int] = {}
    for at, group in enumerate(groups if hand.scoring.options.must_keep_all else ()):
        for keep in hand.scoring.selections(tuple(group.replace(b"\0", b"")), hand.alike):
            found[keep.faces] = found.get(keep.faces, 0) | 1 << at
        if (at + 1) % (_FALLS_A_SLICE // 4) == 0:
            yield
    return found


def _results(
    hand: Hand, keeps: dict[int, Selection], parts: dict[int, int], allowing: dict[Faces, int]
) -> Sliced[dict[tuple[int, Hand], int]]:
    """The groups that allow each (points gained, next hand)."""
    dice = hand.dice
    # Which dice are kept decides only which are left, so each keep is looked at once.
    sequels = {at: hand.after(keep, dice[len(keep.faces) :]) for at, keep in keeps.items()}
    merged: dict[tuple[int, int, Alike | None, bool], int] = {}
    for index, (part, among) in enumerate(parts.items(), 1):
        kinds, faces = divmod(part, 1 << _FACE_BITS)
        if (keep := keeps.get(faces)) and (among := among & allowing.get(keep.faces, -1)):
            key = keep.points, kinds, sequels[faces].alike, sequels[faces].unconfirmed
            merged[key] = merged.get(key, 0) | among
        if index % (_FALLS_A_SLICE // 2) == 0:
            yield

    @cache
    def left(kinds: int) -> Bag:
        firsts = map(dice.index, dice)
        rest = (at for at, first in enumerate(firsts) if at - first >= kinds // 8**first % 8)
        return tuple(dice[at] for at in rest) or hand.bag

    return {
        (points, Hand(hand.scoring, hand.bag, left(kinds), alike, unconfirmed)): among
        for (points, kinds, alike, unconfirmed), among in merged.items()
    }
