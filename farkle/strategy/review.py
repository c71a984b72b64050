"""The review of a game: what each decision lost, and what each throw gave.

A seat's chance to win moves in two ways. Error is the chance after the best choice less that after
the one played. Luck is the change that a throw makes, which is zero on average. A seat that is
alone is sure to win, so its errors and luck are counted in mean points.
"""

from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from farkle.engine.events import Bank, Carry, Event, Keep, Order, Skip, Tally
from farkle.engine.game import Game, check_from_start
from farkle.strategy.advice import Advice, advise, is_exact, prepare, win_chances
from farkle.strategy.choice import Choice
from farkle.strategy.grades import ERRORS, grade, grade_points


class Decision(NamedTuple):
    """A choice that was played, and the ranking of all the legal choices."""

    played: Advice
    ranking: Sequence[Advice]

    @property
    def lost(self) -> float:
        """The chance to win that it gave up."""
        return max(0.0, self.ranking[0].win_chance - self.played.win_chance)

    @property
    def lost_points(self) -> float:
        """The mean points that it gave up, for a seat that is alone. Otherwise 0."""
        return (self.ranking[0].mean_points or 0.0) - (self.played.mean_points or 0.0)

    @property
    def grade(self) -> str:
        """A key of GRADES."""
        return grade_points(self.lost_points) if self.played.by_points else grade(self.lost)


@dataclass
class Moment:
    """The game at its start, or just after a throw or a turn, and what was decided there."""

    game: Game
    chances: tuple[float, ...]
    decision: Decision | None = None
    """The decision made here, or None if there was only one legal choice."""


@dataclass
class SeatReview:
    """One seat's errors and luck over a game, as sums of changes in its chance to win."""

    lost: float = 0.0
    luck: float = 0.0
    """The change in the seat's chance from its own throws."""
    net_luck: float = 0.0
    """The change in the seat's chance from everybody's throws."""
    decisions: int = 0
    lost_points: float = 0.0
    """For a seat that is alone, the mean points that its decisions gave up."""
    luck_points: float = 0.0
    """For a seat that is alone, the points that its throws gave beyond their mean."""


@dataclass
class Review:
    """The review of one game. It is empty until `steps` has been run to its end."""

    game: Game
    exact: bool = False
    moments: list[Moment] = field(default_factory=list)
    seats: list[SeatReview] = field(default_factory=list)

    def __post_init__(self) -> None:
        check_from_start(self.game)

    @property
    def by_points(self) -> bool:
        """Whether the game is one seat's, and so is judged by mean points."""
        return self.game.seats == 1

    def steps(self) -> Iterator[None]:
        """Do the work, in slices short enough for a page to stay alive between them."""
        game = Game.new(self.game.rules, self.game.seats, self.game.bags)
        self.exact = is_exact(game)
        self.seats = [SeatReview() for _ in game.totals]
        events = tuple(self.game.events)
        while True:
            yield from prepare(game)
            moment = Moment(game, win_chances(game))
            self.moments.append(moment)
            yield
            done = len(game.events)
            ahead = events[done : done + 2]  # A decision, and the bank or the throw after it.
            if not ahead:
                return
            game = yield from self._move(moment, ahead)

    def errors(self, seats: Sequence[int]) -> list[tuple[Moment, Decision]]:
        """These seats' decisions that were worse than fine, the worst first."""
        found = [
            (moment, moment.decision)
            for moment in self.moments
            if moment.decision and moment.game.seat in seats and moment.decision.grade in ERRORS
        ]
        return sorted(found, key=lambda pair: (-pair[1].lost, -pair[1].lost_points))

    def without_stand_ins(self, is_stand_in: Callable[[Game], bool]) -> "Review":
        """This review, without the decisions that computers made for people who were away."""
        moments, seats = list(self.moments), list(self.seats)
        for index, moment in enumerate(moments):
            if moment.decision and is_stand_in(moment.game):
                moments[index] = replace(moment, decision=None)
                seat = moment.game.seat
                lost = max(0.0, seats[seat].lost - moment.decision.lost)
                seats[seat] = replace(seats[seat], lost=lost, decisions=seats[seat].decisions - 1)
        return replace(self, moments=moments, seats=seats)

    def _move(self, moment: Moment, ahead: Sequence[Event]) -> Generator[None, None, Game]:
        """Account for a decision and the throw that follows it, and return the game after."""
        game, seat = moment.game, self.seats[moment.game.seat]
        if isinstance(ahead[0], Tally | Skip | Order):
            return game.play(ahead[0])  # It has no dice, so it is neither luck nor skill.
        if len(game.contenders) == 1 < game.seats:
            return game.play(ahead[0])  # The others sit out, so no chance to win is at stake.
        choice = _choice(ahead).as_listed(game)
        held = choice.apply(game)
        throw = ahead[len(held.events) - len(game.events) :][:1]
        if not (throw or choice.bank):
            return held  # The record stops before the decision is whole.
        ranking = advise(game)
        played = find(ranking, choice)
        if len(ranking) > 1:
            moment.decision = Decision(played, ranking)
            seat.lost += moment.decision.lost
            seat.lost_points += moment.decision.lost_points
            seat.decisions += 1
        if choice.bank:
            return held
        after = held.play(throw[0])
        if isinstance(throw[0], Tally) and throw[0].points:
            return after
        yield from prepare(after)
        if played.mean_points is not None:
            seat.luck_points += _turn_mean(held, after) - played.mean_points
        else:
            before = _with_chance(moment.chances, game.seat, played.win_chance)
            swings = [now - then for now, then in zip(win_chances(after), before, strict=True)]
            seat.luck += swings[game.seat]
            for each, swing in zip(self.seats, swings, strict=True):
                each.net_luck += swing
        return after


def _choice(ahead: Sequence[Event]) -> Choice:
    """The choice that these events begin with."""
    match ahead:
        case [Keep(faces, places), Bank(), *_]:
            return Choice(faces, bank=True, places=places)
        case [Keep(faces, places), *_]:
            return Choice(faces, places=places)
    return Choice(carry=isinstance(ahead[0], Carry))


def _turn_mean(before: Game, after: Game) -> float:
    """The mean points of a lone seat's turn, just after a throw that may have ended it."""
    if after.over or after.turns > before.turns:
        return after.totals[0] - before.totals[0]
    return advise(after)[0].mean_points or 0.0


def _with_chance(chances: tuple[float, ...], seat: int, chance: float) -> list[float]:
    """The chances with one seat's replaced, and the others scaled so that they still sum to 1."""
    rest = sum(each for other, each in enumerate(chances) if other != seat)
    shares = [each / rest if rest else 1 / (len(chances) - 1) for each in chances]
    return [chance if other == seat else (1 - chance) * share for other, share in enumerate(shares)]


def find(ranking: Sequence[Advice], choice: Choice) -> Advice:
    """The advice about a legal choice. With bags, give it `as_listed`."""
    wanted = choice.keep, choice.bank, choice.carry
    found = (each for each in ranking if (each.keep, each.bank, each.carry) == wanted)
    return next(each for each in found if choice.places in ((), each.places))


def review(game: Game) -> Review:
    """Review a game, finished or not, all at once. A game from a position is refused."""
    result = Review(game)
    for _ in result.steps():
        pass
    return result
