"""The chance to win after each way that a turn can end."""

from collections.abc import Callable
from functools import cache
from math import fsum, prod
from typing import NamedTuple

from farkle.engine.dice import FAIR, Bag
from farkle.engine.game import Game
from farkle.engine.game.state import Offer
from farkle.engine.hand import Hand, in_order
from farkle.engine.rules import Rules
from farkle.engine.scoring import STEP
from farkle.strategy.chances.estimate import FAIR_BAGS, Estimate, estimate
from farkle.strategy.chances.estimate.runner import Runner
from farkle.strategy.slices import Sliced
from farkle.strategy.win_table import WinTable

Ending = Callable[[Runner, Offer | None], float]
"""The current seat's chance to win, given its state after the turn and the offer it leaves."""

_STAKE_STRIDE = 1_000
"""Under carry-over, a turn's plan is made again each time that it gains this many points."""

_SAMPLING = 600
"""From this many turn points on, the gap between computed endings doubles as the points do.

Those between are interpolated, which trades accuracy for speed. `bench.endgame banks` checks it.
"""


def rival_seats(game: Game) -> tuple[int, ...]:
    """The other seats that can still win, in the order that they play."""
    order = game.contenders
    at = order.index(game.seat)
    return order[at + 1 :] + order[:at]


def _plain(bag: Bag) -> Bag:
    """A bag in the one form that all which play alike share."""
    return () if set(bag) == {FAIR} else in_order(bag)


class Situation(NamedTuple):
    """A position as the current seat sees it, reduced to what decides how to play the turn."""

    rules: Rules
    me: Runner
    rivals: tuple[Runner, ...]
    """The other seats that can still win, in the order that they play."""
    chasers: int | None
    """On a last turn, how many of the rivals have a turn to come."""
    throws_left: int | None
    """The throws left before the cap if they make this the seat's last turn, or else None."""
    earliest: bool
    """Whether the seat reached its total before any other seat with the same total."""
    turns: int = 0
    """The turns to come: in the game under `rounds`, and in the round if its order matters."""
    stake: int = 0
    """Under carry-over, the points in hand or on offer, rounded down to a _STAKE_STRIDE."""
    bags: tuple[Bag, Bag] = FAIR_BAGS
    """The bags of two seats, in the order of a round. Each is sorted, and empty if it is fair."""

    @classmethod
    def of(cls, game: Game) -> "Situation":
        """The situation of a game that is not over."""
        rules, seat, totals = game.rules, game.seat, game.totals
        left = rules.roll_cap - game.throws
        runners = tuple(map(Runner, totals, game.entered, game.farkles))
        level = (game.reached[at] for at, total in enumerate(totals) if total == totals[seat])
        held = game.offer.points if game.offer else game.turn_points
        bags = FAIR_BAGS
        if game.bags:
            first, second = (game.bags[at] for at in game.contenders)
            bags = _plain(first), _plain(second)
        ordered = game.bags or rules.ending in ("equal_turns", "rounds")
        turns = len(game.later_seats) if ordered else 0
        if rules.ending == "rounds":
            turns += len(game.contenders) * (rules.rounds - game.round_number)
        return cls(
            rules,
            runners[seat],
            tuple(runners[at] for at in rival_seats(game)),
            len(game.seats_to_come) if game.is_last_turn else None,
            left if 0 < left <= game.seats else None,
            game.reached[seat] == min(level),
            turns,
            stake=held // _STAKE_STRIDE * _STAKE_STRIDE if rules.carry_over != "none" else 0,
            bags=bags,
        )

    @property
    def bag(self) -> Bag:
        """The seat's own bag."""
        return self.bags[1 - self.turns % 2]

    def farkled(self) -> Runner:
        """The seat after a farkle."""
        return self.me.farkled(self.rules)

    def share(self, total: int, settled: tuple[Runner, ...]) -> float:
        """The seat's share of the win with this total, among rivals that can score no more."""
        totals = [runner.total for runner in settled]
        if totals and total < max(totals):
            return 0.0
        if self.rules.tie != "earliest":
            return 1 / (1 + totals.count(total))
        return float(total not in totals or (total == self.me.total and self.earliest))


def ending(situation: Situation, table: WinTable | None) -> Sliced[Ending]:
    """The Ending for a situation, from the table or else an estimate. It ignores the throw cap."""
    rivals, chasers = situation.rivals, situation.chasers
    if chasers == 0:
        return lambda runner, offer: situation.share(runner.total, rivals)
    if table is not None:
        return lambda runner, offer: _by_table(situation, table, runner.total)
    return _by_estimate(situation, (yield from estimate(situation.rules, situation.bags)))


def _by_estimate(situation: Situation, model: Estimate) -> Ending:
    """The Ending that the estimate gives."""
    rules, rivals, start = situation.rules, situation.rivals, situation.me.total

    @cache
    def worth(runner: Runner, offer: Offer | None) -> float:
        count, total = situation.chasers, runner.total
        if count is None and rules.closes(total) and not rules.ends_at_once:
            count = situation.turns if rules.ending == "equal_turns" else len(rivals)
        if count is None:
            return model.shares((*rivals, runner), situation.turns, offer)[-1]
        share = situation.share(total, rivals[count:])
        return share and share * model.chases[situation.turns % 2].holds(
            total, rivals[:count], offer
        )

    def sampled(runner: Runner, offer: Offer | None) -> float:
        """`worth`, interpolated between two nearby sizes of turn, so that few are computed."""
        banked = runner.total > start
        points = offer.points if offer else runner.total - start
        stride = STEP << (points // _SAMPLING).bit_length()
        if offer:
            # Offers multiply the work, so sample them more thinly, above all with many dice.
            stride <<= (points > _SAMPLING / 2) + (offer.dice > 4)
        low, need = points - points % stride, rules.target - start
        high = low + stride
        if banked and rules.ending != "rounds":
            if points < 2 * _SAMPLING and abs(need - points) < _SAMPLING:
                return worth(runner, offer)
            low, high = (max(low, need), high) if points >= need else (low, min(high, need - STEP))
        if points <= low or not low:
            return worth(runner, offer)
        below, above = at(low, banked, offer and offer.dice), at(high, banked, offer and offer.dice)
        return below + (above - below) * (points - low) / (high - low)

    @cache
    def at(points: int, banked: bool, dice: int | None) -> float:
        runner = Runner(start + points) if banked else situation.farkled()
        return worth(runner, Offer(points, dice) if dice else None)

    costly = len(rivals) > 2 or rules.carry_over != "none"
    return sampled if costly and situation.chasers is None else worth


def _by_table(situation: Situation, table: WinTable, total: int) -> float:
    """The seat's chance to win once its turn has ended with this total, from a solved table."""
    if total >= situation.rules.target and situation.rules.ending != "last_round":
        return 1.0
    return 1 - table.start(situation.rivals[0].total, total)


def chasers_before_cap(situation: Situation, throws_left: int) -> int:
    """How many rivals may yet throw and bank. The last throw of all cannot be banked."""
    return min(
        max(0, throws_left - 1), situation.chasers if situation.chasers is not None else throws_left
    )


def capped_ending(situation: Situation, throws_left: int) -> Ending:
    """The Ending close to the throw cap, which assumes one more throw for each rival in turn."""
    rules, count = situation.rules, chasers_before_cap(situation, throws_left)
    theirs = Hand.fresh(rules.scoring, situation.bags[situation.turns % 2])
    gains = [(fall.chance, fall.keeps[0].points) for fall in theirs.outcomes() if fall.keeps]
    known: dict[int, float] = {}

    def passes(gap: int) -> float:
        if gap not in known:
            needed = max(gap + STEP, rules.min_bank)
            known[gap] = 1.0 if gap < 0 else fsum(c for c, gain in gains if gain >= needed)
        return known[gap]

    def worth(runner: Runner, offer: Offer | None) -> float:
        total = runner.total
        if total >= rules.target and rules.ends_at_once:
            return 1.0
        holds = prod(1 - passes(total - rival.total) for rival in situation.rivals[:count])
        return situation.share(total, situation.rivals) * holds

    return worth
