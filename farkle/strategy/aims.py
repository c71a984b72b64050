"""Turns played for an aim: the most points, an exact landing, or a total to beat.

Throughout, `must_roll` is whether hot dice must be thrown again, `least` is the fewest points that
may be banked, `penalty` is what a farkle takes from the total, and `room` is the points that remain
to the target. `bag` is the dice, by default fair ones.
"""

from functools import lru_cache, partial
from math import prod

from farkle.engine.dice import Bag
from farkle.engine.rules import Rules
from farkle.engine.scoring import STEP, Scoring
from farkle.engine.stakes import Banking
from farkle.strategy.turn import Dice, Turn, Worth
from farkle.strategy.turn.table import NEVER

FARTHEST = 20_000
"""The most turn points that are modelled. Under Standard rules even six dice bank sooner."""

_LANDING_BONUS = 700
"""The extra points that landing on an exact target is taken to be worth.

A rough value: landing saves about one turn, which scores 600 on average under Standard rules.
"""

_PAST_GOAL = 2_500
"""How many points past its goal a turn is modelled, where it may have to throw on."""

_LONGEST_CHASE = 5_000
"""The most points that a chase aims for, to bound the work. A longer one is played as this."""

_Aimed = partial(Turn, by_dice=False)
"""Every aim values a turn by its points alone."""


def _nothing(points: int, dice: int) -> float:
    return 0.0


def _allowed(
    worth: Worth, scoring: Scoring, must_roll: bool, least: int, room: int | None = None
) -> Worth:
    """`worth` where the rules allow a bank, and NEVER elsewhere."""
    allows = Banking(least, scoring.dice if must_roll else None, room).allows

    def bank(points: int, dice: int) -> float:
        return worth(points, dice) if allows(points, dice) else NEVER

    return bank


def most_points(
    scoring: Scoring, must_roll: bool = False, least: int = STEP, penalty: int = 0, bag: Dice = ()
) -> Turn:
    """The turn with the highest mean, where a bank needs `least` and a farkle costs `penalty`."""
    # The cache tells a default from the same value given, and this turn is slow to solve twice.
    return _most_points(scoring, must_roll, least, penalty, bag)


@lru_cache(maxsize=32)
def _most_points(scoring: Scoring, must_roll: bool, least: int, penalty: int, bag: Dice) -> Turn:

    def held(points: int, dice: int) -> float:
        return points

    bank = _allowed(held, scoring, must_roll, least)
    if least == STEP and not penalty:
        return _Aimed(scoring, bank=bank, farkle=_nothing, horizon=FARTHEST, beyond=held, bag=bag)
    # Once it may bank, this is the turn without a penalty, holding `penalty` more points.
    plain = most_points(scoring, must_roll, STEP, 0, bag)
    return _Aimed(
        scoring,
        bank=bank,
        farkle=lambda points, dice: -penalty,
        horizon=least,
        rows=lambda points: [worth - penalty for worth in plain.row(points + penalty)],
        after=plain,
        bag=bag,
    )


@lru_cache(maxsize=16)
def landing(
    scoring: Scoring,
    must_roll: bool,
    least: int,
    penalty: int,
    room: int,
    bonus: int = _LANDING_BONUS,
    bag: Dice = (),
) -> Turn:
    """The turn with the highest mean under the exact ending, where scoring exactly `room` wins."""

    def held(points: int, dice: int) -> float:
        return points + bonus * (points == room)

    return _Aimed(
        scoring,
        bank=_allowed(held, scoring, must_roll, least, room),
        farkle=lambda points, dice: -penalty,
        horizon=room,
        exact=True,
        bag=bag,
    )


@lru_cache(maxsize=16)
def up_to(
    scoring: Scoring, must_roll: bool, least: int, penalty: int, room: int, bag: Dice = ()
) -> Turn:
    """The turn with the highest mean, where points past `room` count for nothing."""

    def held(points: int, dice: int) -> float:
        return min(points, room)

    return _Aimed(
        scoring,
        bank=_allowed(held, scoring, must_roll, least),
        farkle=lambda points, dice: -penalty,
        horizon=max(room, least) + _PAST_GOAL * must_roll,
        beyond=held,
        bag=bag,
    )


def for_points(rules: Rules, least: int, penalty: int, bag: Bag) -> Turn:
    """`most_points`, except that special dice, which are slower to solve, stop sooner."""
    terms = rules.scoring, rules.must_roll_hot_dice, least, penalty
    if not bag:
        return most_points(*terms)
    return up_to(*terms, rules.target if rules.ends_at_once else FARTHEST // 2, bag)


@lru_cache(maxsize=16)
def reaching(scoring: Scoring, must_roll: bool, tie: float, bag: Dice = ()) -> Turn:
    """The turn most likely to bank more than FARTHEST. Banking exactly FARTHEST is worth `tie`.

    Only the points still needed matter, so this serves every goal: see `place_in_chase`.
    """

    def won(points: int, dice: int) -> float:
        return tie if points == FARTHEST else 1.0

    bank = _allowed(won, scoring, must_roll, FARTHEST)
    # Forced throws of hot dice go on past the goal, at the same risk each time.
    horizon = FARTHEST + (_PAST_GOAL if must_roll else STEP)
    return _Aimed(
        scoring, bank=bank, farkle=_nothing, horizon=horizon, beyond=won, won=1.0, bag=bag
    )


def place_in_chase(needed: int) -> int:
    """The turn points at which to look up `reaching` for a seat that needs `needed` more."""
    return FARTHEST - min(needed, _LONGEST_CHASE)


@lru_cache(maxsize=16)
def outlasting(
    scoring: Scoring,
    must_roll: bool,
    goal: int,
    leads: tuple[int, ...],
    bag: Dice = (),
    theirs: Bag = (),
) -> Turn:
    """The turn most likely to bank `goal` or more and stay ahead of the seats still to play.

    `leads` is how far ahead of each of them the seat stands before this turn.
    `theirs` is their bag.
    """
    chase = reaching(scoring, must_roll, 1.0, theirs)

    @lru_cache(maxsize=1)
    def holds(points: int) -> float:
        return prod(
            1 - chase.worth(place_in_chase(lead + points + STEP), scoring.dice) for lead in leads
        )

    def held(points: int, dice: int) -> float:
        return holds(points)

    bank = _allowed(held, scoring, must_roll, goal)
    return _Aimed(
        scoring,
        bank=bank,
        farkle=_nothing,
        horizon=goal + _PAST_GOAL,
        beyond=held,
        won=1.0,
        bag=bag,
    )
