"""Finding the computers' moves, which protocols 1 and 2 did not log.

There are two kinds of evidence. People's moves are legal only on the right dice, which depend on
how often the computers threw. And one hash covers the totals after every round but the latest.

So first every likely way to play is tried against the people's moves. Ways that differ only in
their totals meet at one junction, which keeps that work small. Then the paths through the junctions
are hashed, the likeliest first. Today's animal only says which those are.
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from heapq import heappop, heappush, nsmallest
from itertools import count, islice
from operator import add, sub
from typing import NamedTuple

from farkle.engine.game import Game
from farkle.play.online.earlier.messages import EarlierSession
from farkle.play.online.earlier.replay import Rerun, RoundEnd, digest
from farkle.strategy import aims
from farkle.strategy.advice import advising_by_estimate
from farkle.strategy.bots import BOTS, fox
from farkle.strategy.choice import Choice, choices
from farkle.strategy.slices import Sliced

_SLACKS = (0, 2.5, 5, 10)
"""For each attempt, by how much a way to play may be less likely than the likeliest."""
_POINTS_A_DOUBT = 100
"""A runner-up choice has a doubt of 1, and 1 more for each so many mean points that it gives up."""
_MOST_PATHS = 2_000
_MOST_JUNCTIONS = 4_000
"""They bound the work of one attempt."""


class Rebuilt(NamedTuple):
    """The likeliest game, which stops early if the people's moves fit no way of playing."""

    rerun: Rerun
    proven_before: int
    """The hash bears out the totals and throws of the rounds before this one."""


class _Arrival(NamedTuple):
    """A computer's choice that leads to a junction."""

    doubt: float
    source: "_Junction"
    choice: Choice
    totals: tuple[int, ...]
    ends: tuple[RoundEnd, ...]
    """The rounds that ended on the way."""


@dataclass
class _Junction:
    """A moment that several ways of playing share, with the likeliest of them."""

    rerun: Rerun
    doubt: float = 0
    arrivals: list[_Arrival] = field(default_factory=list)


def rebuilding(session: EarlierSession) -> Sliced[Rebuilt]:
    """Play a session's game again, in slices."""
    blank = Rerun(session, session.game)
    if (start := blank.onward()) is None:
        return Rebuilt(blank, 0)
    hashed = max((each.number for each in session.rounds if each.seen), default=0)
    best, favourites = start, dict[Hashable, Choice]()
    for slack in _SLACKS:
        last = yield from _exploring(start, slack, favourites)
        best = max(best, last[0].rerun, key=lambda rerun: len(rerun.ends))
        if not last[0].rerun.is_done:
            continue
        for path in islice(_paths(last), _MOST_PATHS):
            yield
            if _has_hash(session, _ends_of(path, start), hashed):
                rerun = yield from _following(path, start)
                if rerun and rerun.is_done and _has_hash(session, rerun.ends, hashed):
                    return Rebuilt(rerun, hashed)
    return Rebuilt(best, 0)


def _following(path: Sequence[_Arrival], rerun: Rerun) -> Sliced[Rerun | None]:
    """The game after a path's choices, or None if its own totals do not allow them."""
    for step in path:
        yield
        is_legal = not rerun.is_done and step.choice in choices(rerun.game)
        if not (is_legal and (after := rerun.after(step.choice))):
            return None
        rerun = after
    return rerun


def _has_hash(session: EarlierSession, ends: Sequence[RoundEnd], number: int) -> bool:
    if not number:
        return True
    history = digest(session.game_id)
    for end in ends[: number - 1]:
        history = digest(history, *end)
    return history == session.rounds[number - 1].seen


def _apart_from_totals(game: Game) -> Hashable:
    turn = game.seat, game.dice, game.turn_points, game.offer
    return game.throws, *turn, game.entered, game.farkles, game.closer, game.over


def _exploring(
    start: Rerun, slack: float, favourites: dict[Hashable, Choice]
) -> Sliced[list[_Junction]]:
    """The junctions that get farthest, the likeliest first."""
    waiting: dict[Hashable, _Junction] = {None: _Junction(start)}
    farthest, number, least = [waiting[None]], 0, 0.0
    for _ in range(_MOST_JUNCTIONS):
        if not waiting:
            break
        key = min(waiting, key=lambda key: _progress(waiting[key].rerun))
        rerun = waiting[key].rerun
        if rerun.round.number > number:
            farthest = sorted(waiting.values(), key=lambda each: each.doubt)
            number, least = rerun.round.number, farthest[0].doubt
        if rerun.is_done:
            break
        source = waiting.pop(key)
        if source.doubt > least + slack:
            continue
        for doubt, choice in (yield from _doubts(rerun, favourites)):
            yield
            total = source.doubt + doubt
            if total <= least + slack and (after := rerun.after(choice)):
                place = len(after.ends), _apart_from_totals(after.game)
                junction = waiting.setdefault(place, _Junction(after, total))
                if total < junction.doubt:
                    junction.rerun, junction.doubt = after, total
                ends = after.ends[len(rerun.ends) :]
                junction.arrivals.append(_Arrival(doubt, source, choice, after.game.totals, ends))
    return farthest


def _progress(rerun: Rerun) -> tuple[int, ...]:
    return len(rerun.ends), rerun.game.throws, rerun.game.turns


def _doubts(rerun: Rerun, favourites: dict[Hashable, Choice]) -> Sliced[list[tuple[float, Choice]]]:
    """Each choice of the computer that is up, with how unlikely it is."""
    game, level = rerun.game, rerun.session.level
    legal, place = choices(game), (len(rerun.ends), _apart_from_totals(game))
    turn = aims.most_points(game.rules.scoring, game.rules.must_roll_hot_dice)
    yield from turn.solving(0)
    if favourites.get(place) not in legal:
        favourites[place] = yield from _favourite(game, level)

    def mean(choice: Choice) -> float:
        held = choice.held(game)
        return held.turn_points if choice.bank else turn.throw(held.turn_points, held.dice_left)

    favourite = favourites[place]
    most = mean(favourite)
    return [
        (0 if each == favourite else 1 + max(0, most - mean(each)) / _POINTS_A_DOUBT, each)
        for each in legal
    ]


def _favourite(game: Game, level: str) -> Sliced[Choice]:
    if level == "hard":  # It never used the solved tables online.
        return (yield from advising_by_estimate(game))[0].choice
    if level == "fox":
        yield from fox.prepare(game)
    return BOTS[level](game)


def _paths(last: list[_Junction]) -> Iterator[tuple[_Arrival, ...]]:
    """Every way from the start to one of these junctions, the likeliest first."""
    order = count(0, -1)  # Among equals, finish one path before beginning another.
    heap: list[tuple[float, int, _Junction, tuple[_Arrival, ...]]] = []
    for junction in reversed(last):
        heappush(heap, (junction.doubt, next(order), junction, ()))
    while heap:
        if len(heap) > 2 * _MOST_PATHS:  # Each leads to a path of its own doubt.
            heap = nsmallest(_MOST_PATHS, heap)
        doubt, _, junction, rest = heappop(heap)
        if not junction.arrivals:
            yield rest
        for each in junction.arrivals:
            detour = each.source.doubt + each.doubt - junction.doubt
            heappush(heap, (doubt + detour, next(order), each.source, (each, *rest)))


def _ends_of(path: tuple[_Arrival, ...], start: Rerun) -> list[RoundEnd]:
    """The ends of a path's rounds, with its own totals in place of those at its junctions."""
    ends, totals = list(start.ends), start.game.totals
    for step in path:
        gap = tuple(map(sub, totals, step.source.rerun.game.totals))
        ends += (end._replace(totals=tuple(map(add, end.totals, gap))) for end in step.ends)
        totals = tuple(map(add, step.totals, gap))
    return ends
