"""A bag's blend: a smaller table of throws, in which hands that play much alike are one.

Six different dice make 63 hands, which is too many to play out for every tactic. So the hands of
each size are sorted into two grades, the better and the worse. One hand stands for each grade, and
throws like all of them, mixed in the proportions in which a turn comes to them.
"""

from collections import defaultdict
from math import fsum
from typing import NamedTuple

from farkle.engine.dice import Bag
from farkle.engine.hand import Hand
from farkle.engine.scoring import STEP, Scoring
from farkle.strategy.slices import Sliced, remembered
from farkle.strategy.turn import Dice
from farkle.strategy.turn.offers import Offers
from farkle.strategy.turn.table import ThrowTable, throw_table

_SELDOM = 1e-9
"""The weight of a hand that no turn comes to, so that every mixture has some weight."""

_LOSING_THROWS = 0.25
"""How much of its loss counts against a hand that should bank. Bold tactics throw it all the same.

Of 0.01, 0.2, 0.5 and 1, the blends of 24 random bags were truest to their dice near this.
"""

_WIN = -1
"""What stands for an instant win among the moves of a throw."""


class Blend(NamedTuple):
    """What a Turn throws in place of a bag, and its state for each of the bag's own."""

    dice: Dice
    states: list[int]


@remembered(4)
def blend(scoring: Scoring, bag: Bag) -> Sliced[Blend]:
    """The Blend of a bag. Fair dice, `()`, are their own."""
    table = yield from throw_table(Hand.fresh(scoring, bag))
    width = len(table.hands)
    if not bag:
        return Blend(bag, list(range(width)))
    gains, visits = yield from _survey(table)
    hands = _stand_ins(table, gains, visits)
    found = ThrowTable(hands[table.fresh], list(dict.fromkeys(hands)))
    states, narrow = list(map(found.state, hands)), len(found.hands)
    mixed = defaultdict[Hand, dict[tuple[int, ...], float]](lambda: defaultdict(float))
    for hand, throw, weight in zip(hands, table.throws_to_win, visits, strict=True):
        names = {move: move // width * narrow + states[move % width] for move in throw.moves}
        groups = yield from throw.grouping(names)
        mixture = mixed[hand._replace(unconfirmed=False)]
        for moves, chance in (groups | {(): throw.farkle, (_WIN,): throw.wins}).items():
            mixture[moves] += weight * chance
        yield
    offered = {}
    for hand, mixture in mixed.items():
        offered[hand] = _offers(found, mixture)
        yield
    yield from found.filling(offered)
    return Blend(found, states)


def _stand_ins(table: ThrowTable, gains: list[float], visits: list[float]) -> list[Hand]:
    """The hand that stands for each of the table's."""
    kinds = [(len(hand.dice), hand.alike) for hand in table.hands]
    totals, weights = defaultdict[object, float](float), defaultdict[object, float](float)
    for kind, gain, weight in zip(kinds, gains, visits, strict=True):
        totals[kind] += weight * gain
        weights[kind] += weight
    firsts: dict[object, Hand] = {}
    found = []
    for hand, kind, gain in zip(table.hands, kinds, gains, strict=True):
        is_better = gain > totals[kind] / weights[kind] + _SELDOM
        found.append(
            firsts.setdefault((kind, is_better), hand)._replace(unconfirmed=hand.unconfirmed)
        )
    return found


def _offers(table: ThrowTable, mixture: dict[tuple[int, ...], float]) -> Offers:
    """The Offers of a throw, from the weight of each set of moves."""
    whole, width = fsum(mixture.values()), len(table.hands)
    offering = defaultdict[int, int](int)
    for at, moves in enumerate(mixture):
        for move in moves:
            offering[move] |= 1 << at
    wins = offering.pop(_WIN)
    keeps = {(move // width * STEP, table.hands[move % width]): at for move, at in offering.items()}
    return Offers([each / whole for each in mixture.values()], keeps, wins if mixture[_WIN,] else 0)


def _survey(table: ThrowTable) -> Sliced[tuple[list[float], list[float]]]:
    """For each hand, the steps that its throw gains on average, and how often a turn comes to it.

    Both are for a seat that has about a mean turn at stake: what the first pass finds.
    """
    width = len(table.hands)
    rising = sorted(range(width), key=table.sizes.__getitem__)
    gains = [0.0] * width
    shares: list[list[tuple[int, float]]] = [[] for _ in rising]
    for _ in range(2):
        stake = gains[table.fresh]
        for state in rising:
            throw = table.throws[state]
            worths = [max(gain, gain * _LOSING_THROWS) for gain in gains]
            for at in table.by_size[-1]:
                worths[at] = stake
            ahead = {move: move // width + worths[move % width] for move in throw.moves}
            shares[state] = throw.best(ahead)
            gains[state] = sum(c * ahead[move] for move, c in shares[state]) - throw.farkle * stake
            yield
    visits = [_SELDOM] * width
    visits[table.fresh] = 1.0
    for state in reversed(rising):
        for move, chance in shares[state]:
            if table.sizes[move % width] < table.sizes[state]:
                visits[move % width] += visits[state] * chance
    return gains, visits
