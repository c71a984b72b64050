"""A turn played for the chance to win."""

from math import fsum
from typing import NamedTuple

from farkle.engine.game.state import Offer
from farkle.engine.scoring import DICE, STEP
from farkle.engine.stakes import Banking
from farkle.strategy.aims import FARTHEST
from farkle.strategy.chances.endings import Ending, Scene, capped_ending, ending
from farkle.strategy.chances.estimate.chases import chases
from farkle.strategy.chances.estimate.race import Runner
from farkle.strategy.chances.estimate.steering import Steering
from farkle.strategy.slices import Sliced, remembered
from farkle.strategy.turn import NEVER, Turn, Worth
from farkle.strategy.turn.groups import grouping, groups
from farkle.strategy.win_table import WinTable

_LEAST_RISK = 0.002
"""The least farkle risk assumed for six dice, so that forced or safe throws have a horizon."""

_FARTHEST_CARRIED = 3_000
"""How many points past the target, or the stake, a turn is modelled under carry-over rules."""

_PAST_LEADER = 2_000
"""How many points past the leader a last turn is modelled under those rules."""

_STRIDE = 4 * STEP
_FEW_DICE = 3
"""With more dice left than this, a bank that the next seat may continue is seldom best."""


class Plan(NamedTuple):
    """How to play a turn: `bank` gives the chance to win by banking, and `turn` by throwing."""

    bank: Worth
    turn: Turn


def _bank(scene: Scene, worth: Ending) -> Worth:
    rules, total = scene.rules, scene.me.total
    allows = Banking.of(rules, total, scene.me.entered).allows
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


def _farkle(scene: Scene, worth: Ending) -> Worth:
    runner = scene.farkled()
    if scene.rules.carry_over == "after_farkle":
        return lambda points, dice: worth(runner, Offer(points, dice) if points else None)
    lost = worth(runner, None)
    return lambda points, dice: lost


def _steering_on(steering: Steering, bank: Worth, farkle: Worth) -> Worth:
    """The worth of a large turn that, with many dice left, may go on until it offers few."""

    def worth(points: int, dice: int) -> float:
        if dice <= _FEW_DICE:
            return bank(points, dice)
        one, two, _, _ = steering.ways(0, dice)[1]
        on = one * bank(points, 1) + two * bank(points, 2) + (1 - one - two) * farkle(points, dice)
        return on if on >= bank(points, _FEW_DICE) else max(on, bank(points, dice))

    return worth


def _capped(scene: Scene, throws_left: int) -> Plan:
    """The plan close to the throw cap, which looks only one throw ahead."""
    later = capped_ending(scene, throws_left - 1)
    bank, farkle = _bank(scene, later), _farkle(scene, later)
    room = scene.rules.target - scene.me.total if scene.rules.ending == "exact" else None

    def beyond(points: int, dice: int) -> float:
        if room is not None and points > room:
            return NEVER
        lost = farkle(points, dice)
        return lost if throws_left == 1 else max(lost, bank(points, dice))

    turn = Turn(scene.rules.scoring, bank=bank, farkle=farkle, horizon=0, beyond=beyond, won=1.0)
    return Plan(_bank(scene, capped_ending(scene, throws_left)), turn)


def _horizon(scene: Scene, bank: Worth, enough: float) -> Sliced[int]:
    """The fewest turn points whose bank is worth `enough`, up to a limit that bounds the work."""
    rules = scene.rules
    target = scene.me.total if rules.ending == "rounds" else rules.target
    goal = max(target, *(rival.total for rival in scene.rivals)) - scene.me.total
    farthest = goal + (FARTHEST if rules.carry_over == "none" else _FARTHEST_CARRIED)
    if rules.carry_over != "none" and not scene.by_race:
        # Each bank takes more work, so the plan is made again as the stake grows.
        least = Banking.of(rules, entered=scene.me.entered).least
        chased = 0 if scene.chasers is None else goal + _PAST_LEADER
        farthest = max(scene.stake + _FARTHEST_CARRIED, least, chased)
    # Hot dice make the richest offer, and so the poorest bank.
    hot = rules.carry_over == "after_bank" and not rules.must_roll_hot_dice
    dice = rules.dice if hot else rules.dice - 1
    for points in range(0, farthest, _STRIDE):
        if bank(points, dice) >= enough:
            return points
        if points % (8 * _STRIDE) == 0:
            yield
    return farthest


@remembered(12)
def plan(scene: Scene, table: WinTable | None) -> Sliced[Plan]:
    """The plan for a turn. Its Turn is solved later, as far as it is asked."""
    rules, scoring = scene.rules, scene.rules.scoring
    yield from grouping(scoring)
    if scene.throws_left is not None:
        return _capped(scene, scene.throws_left)
    worth = yield from ending(scene, table)
    bank, farkle = _bank(scene, worth), _farkle(scene, worth)
    if rules.ending == "exact":
        room = rules.target - scene.me.total

        def landed(points: int, dice: int) -> float:
            return 1.0

        turn = Turn(
            scoring, bank=bank, farkle=farkle, horizon=room, beyond=landed, exact=True, won=1.0
        )
        return Plan(bank, turn)
    six = groups(scoring, rules.dice, False)
    risk = fsum(chance for chance, results in six if not results)
    again = fsum(
        c for c, results in six if results and all(left == rules.dice for _, left in results)
    )

    def after_forced_throws(points: int, dice: int) -> float:
        if dice < rules.dice:
            return bank(points, dice)
        lost = risk / (1 - again)
        return lost * farkle(points, dice) + (1 - lost) * bank(points, 1)

    # No throw can beat a bank that is closer to a sure win than the farkles of six dice allow.
    doubt = _LEAST_RISK if rules.must_roll_hot_dice else max(risk, _LEAST_RISK)
    horizon = yield from _horizon(scene, bank, 1 - doubt * (1 - farkle(0, rules.dice)))
    beyond = after_forced_throws if rules.must_roll_hot_dice else bank
    few = DICE
    if rules.carry_over == "after_bank" and not scene.by_race and scene.chasers != 0:
        steering = (yield from chases(rules)).steering
        few, beyond = _FEW_DICE, _steering_on(steering, beyond, farkle)
    return Plan(
        bank,
        Turn(
            scoring,
            bank=bank,
            farkle=farkle,
            horizon=horizon,
            beyond=beyond,
            ceiling=1.0,
            won=1.0,
            few=few,
        ),
    )
