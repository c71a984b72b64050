"""A turn played for the chance to win."""

from functools import partial
from typing import NamedTuple

from farkle.engine.game.state import Offer
from farkle.engine.hand import Hand
from farkle.engine.scoring import DICE, STEP
from farkle.engine.stakes import Banking
from farkle.strategy.aims import FARTHEST
from farkle.strategy.chances.endings import Ending, Situation, capped_ending, ending
from farkle.strategy.chances.estimate.blend import blend
from farkle.strategy.chances.estimate.runner import Runner
from farkle.strategy.slices import Sliced, remembered
from farkle.strategy.turn import Turn, Worth
from farkle.strategy.turn.table import NEVER, throw_table
from farkle.strategy.win_table import WinTable

_LEAST_RISK = 0.002
"""The least chance to farkle assumed for fresh dice. Without it, a turn might have no horizon."""

_FARTHEST_CARRIED = 3_000
"""Under carry-over, how many points past the target, or those in hand, a turn is modelled."""

_PAST_LEADER = 2_000
"""Under carry-over, how many points past the leader a last turn is modelled."""

_STRIDE = 4 * STEP
"""The gap, in points, between the banks that `_horizon` tries."""

_FEW_DICE = 3
"""With more dice left than this, a bank that the next seat may continue is seldom best."""

_MOST_MOVES = 150_000
"""About how many moves of a bag's own hands a plan may weigh. At higher points it uses the blend.

That takes about half a second in a browser, and covers 2,400 points with six different dice.
"""


class TurnPlan(NamedTuple):
    """How to play a turn: `bank` gives the chance to win by banking, and `turn` by throwing."""

    bank: Worth
    turn: Turn


def _bank(situation: Situation, worth: Ending) -> Worth:
    """The chance to win by banking, by turn points and dice left."""
    rules, total = situation.rules, situation.me.total
    allows = Banking.of(rules, total, situation.me.entered).allows
    offers = rules.carry_over == "after_bank"
    known: dict[int, float] = {}

    def bank(points: int, dice: int) -> float:
        if not allows(points, dice):
            return NEVER
        if offers:
            return worth(Runner(total + points), Offer(points, dice))
        if points not in known:
            known[points] = worth(Runner(total + points), None)
        return known[points]

    return bank


def _farkle(situation: Situation, worth: Ending) -> Worth:
    """The chance to win after a farkle, by the points lost and the dice thrown."""
    runner = situation.farkled()
    if situation.rules.carry_over == "after_farkle":
        return lambda points, dice: worth(runner, Offer(points, dice) if points else None)
    lost = worth(runner, None)
    return lambda points, dice: lost


def _capped(situation: Situation, throws_left: int) -> TurnPlan:
    """The plan close to the throw cap, which looks only one throw ahead."""
    later = capped_ending(situation, throws_left - 1)
    bank, farkle = _bank(situation, later), _farkle(situation, later)
    room = (
        situation.rules.target - situation.me.total if situation.rules.ending == "exact" else None
    )

    def beyond(points: int, dice: int) -> float:
        if room is not None and points > room:
            return NEVER
        lost = farkle(points, dice)
        return lost if throws_left == 1 else max(lost, bank(points, dice))

    turn = Turn(
        situation.rules.scoring,
        bank=bank,
        farkle=farkle,
        horizon=0,
        beyond=beyond,
        won=1.0,
        bag=situation.bag,
    )
    return TurnPlan(_bank(situation, capped_ending(situation, throws_left)), turn)


def _horizon(situation: Situation, bank: Worth, enough: float) -> Sliced[int]:
    """The fewest turn points whose bank is worth `enough`, up to a limit that bounds the work."""
    rules = situation.rules
    target = situation.me.total if rules.ending == "rounds" else rules.target
    goal = max(target, *(rival.total for rival in situation.rivals)) - situation.me.total
    farthest = goal + (FARTHEST if rules.carry_over == "none" else _FARTHEST_CARRIED)
    if rules.carry_over != "none":
        # Each bank takes more work, so look less far, and plan again as the turn grows.
        least = Banking.of(rules, entered=situation.me.entered).least
        chased = 0 if situation.chasers is None else goal + _PAST_LEADER
        farthest = max(situation.stake + _FARTHEST_CARRIED, least, chased)
    # Try the worst bank: the one that offers the next seat the most dice.
    hot = rules.carry_over == "after_bank" and not rules.must_roll_hot_dice
    dice = rules.dice if hot else rules.dice - 1
    for points in range(0, farthest, _STRIDE):
        if bank(points, dice) >= enough:
            return points
        if points % (8 * _STRIDE) == 0:
            yield
    return farthest


@remembered(12)
def plan(situation: Situation, table: WinTable | None) -> Sliced[TurnPlan]:
    """The plan for a turn. Its Turn is solved lazily, only for the points that are looked up."""
    rules, scoring = situation.rules, situation.rules.scoring
    yield from throw_table(Hand.fresh(scoring, situation.bag))
    if situation.throws_left is not None:
        return _capped(situation, situation.throws_left)
    worth = yield from ending(situation, table)
    bank, farkle = _bank(situation, worth), _farkle(situation, worth)
    dice, states = yield from blend(scoring, situation.bag)
    turn = partial(
        Turn,
        scoring,
        bank=bank,
        farkle=farkle,
        ceiling=1.0,
        won=1.0,
        by_dice=rules.carry_over != "none",
    )
    if rules.ending == "exact":
        horizon = rules.target - situation.me.total
        blended = turn(horizon=horizon, beyond=lambda points, dice: 1.0, exact=True, bag=dice)
    else:
        throws = yield from throw_table(Hand.fresh(scoring, situation.bag))
        risk = throws.throws[throws.fresh].farkle
        safe = (yield from throws.escapes(True))[throws.fresh] if rules.must_roll_hot_dice else 1.0

        def after_forced_throws(points: int, dice: int) -> float:
            if dice < rules.dice:
                return bank(points, dice)
            lost = farkle(points, dice)
            return lost + safe * (bank(points, 1) - lost) if safe else lost

        # The horizon is where a bank beats even a throw of fresh dice that wins unless it farkles.
        doubt = _LEAST_RISK if rules.must_roll_hot_dice else max(risk, _LEAST_RISK)
        horizon = yield from _horizon(situation, bank, 1 - doubt * (1 - farkle(0, rules.dice)))
        offers = rules.carry_over == "after_bank" and situation.chasers != 0
        blended = turn(
            horizon=horizon,
            beyond=after_forced_throws if rules.must_roll_hot_dice else bank,
            few=_FEW_DICE if offers else DICE,
            bag=dice,
        )
    if not situation.bag:
        return TurnPlan(bank, blended)
    throws = yield from throw_table(Hand.fresh(scoring, situation.bag))
    own = min(horizon, _MOST_MOVES // sum(len(each.moves) for each in throws.throws) * STEP)
    yield from blended.solving(own)

    def rows(points: int) -> list[float]:
        return list(map(blended.row(points).__getitem__, states))

    return TurnPlan(bank, turn(horizon=own, rows=rows, bag=situation.bag))
