"""The race model: a simpler estimate of the chance to win between turns.

Online games of `PLAY` version 1 are verified by replaying its choices, so its figures must never
change.
"""

from bisect import bisect
from collections.abc import Sequence
from functools import lru_cache
from math import fsum
from operator import add, mul, sub
from typing import NamedTuple

from farkle.engine.game.state import Offer
from farkle.engine.options import CORE, stated
from farkle.engine.rules import Rules
from farkle.engine.scoring import DICE, STEP
from farkle.engine.stakes import after_farkle
from farkle.strategy import aims
from farkle.strategy.chances.estimate.race_table import chase, race_table
from farkle.strategy.slices import Sliced, finish

_HEAD_STARTS = (0, 300, 700, 1_500, 3_000, 6_000, 12_000, 50_000)
"""The head starts, in points, for which the race is worked out. Others are interpolated."""


class Runner(NamedTuple):
    """A seat's state between turns: its total, whether it has entered, and its farkles in a row."""

    total: int
    entered: bool = True
    farkles: int = 0

    def farkled(self, rules: Rules) -> "Runner":
        """The seat after a farkle."""
        total, farkles = after_farkle(rules, self.total, self.farkles)
        return Runner(total, self.entered, farkles)


class _Odds(NamedTuple):
    """A rival's chances after each number of turns."""

    short: list[float]
    """The chance that it is still short of the target."""
    beaten: list[float]
    """The chance that it is still short, and would not pass a seat that closed."""


def _product(columns: list[list[float]], first: Sequence[float]) -> list[float]:
    for column in columns:
        first = list(map(mul, first, column))
    return list(first)


def has_race(rules: Rules) -> bool:
    """Whether the race model supports these rules: only the CORE options, and three endings."""
    endings = "last_round", "first_to_bank", "exact"
    known = rules.ending in endings and rules.tie != "play_off"
    return known and stated(rules.options()).keys() <= set(CORE)


class RaceModel:
    """The race model for one rule set.

    Each seat plays for the most points until one reaches the target, and the rest then chase it.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._table = finish(race_table(rules))
        self._points = aims.most_points(rules.scoring, rules.must_roll_hot_dice, STEP, 0)
        self._mean_turn = self._points.throw(0, rules.dice)
        self._chases: dict[tuple[int, int, int], float] = {}
        self._betweens: dict[Offer, tuple[int, int, float]] = {}

    def need(self, runner: Runner) -> float:
        """The points to the target, plus what entry and a looming penalty are likely to cost."""
        cost = self._table.farkle_costs[runner.farkles]
        if self.rules.farkle_penalty and not self.rules.allow_negative:
            cost *= min(1.0, (runner.total + cost) / self.rules.farkle_penalty)
        entry = 0.0 if runner.entered else self._table.entry_cost
        return self.rules.target - runner.total + cost + entry

    def head_start(self, offer: Offer) -> float:
        """How many more points continuing this offer is worth than a fresh turn, or 0."""
        return max(0.0, self._points.throw(*offer) - self._mean_turn)

    def between_head_starts(self, offer: Offer) -> tuple[int, int, float]:
        """The two _HEAD_STARTS around an offer's, and its fraction of the way between them."""
        if offer not in self._betweens:
            gain = self.head_start(offer)
            above = bisect(_HEAD_STARTS, gain, hi=len(_HEAD_STARTS) - 1)
            low, high = _HEAD_STARTS[above - 1], _HEAD_STARTS[above]
            self._betweens[offer] = low, high, min(1.0, (gain - low) / (high - low))
        return self._betweens[offer]

    def passes(self, runner: Runner, total: int, offer: Offer | None = None) -> float:
        """The chance that a seat passes `total` in its last turn. A draw counts half."""
        rules, gap = self.rules, total - runner.total
        least = max(rules.min_bank, 0 if runner.entered else rules.entry)
        lead = max(least, gap + STEP)
        level = max(least, gap) if rules.tie == "draw" else lead
        fresh = self._chase(lead, level, DICE)
        if not offer or not runner.entered:
            return fresh
        return max(fresh, self._chase(lead - offer.points, level - offer.points, offer.dice))

    def holds(self, total: int, chasers: Sequence[Runner], offer: Offer | None = None) -> float:
        """The chance that no chaser passes `total`, where the first may continue `offer`."""
        chance = 1.0
        for runner in chasers:
            chance *= 1 - self.passes(runner, total, offer)
            offer = None
        return chance

    def weights(self, needs: Sequence[float]) -> list[float]:
        """Weights that sum up a seat's rivals, from their needs. They all play before it.

        The seat's chance to win is the dot product of these weights and its own `RaceTable.row`.
        """
        rivals, turns = [self._odds(need) for need in needs], self._table.turns
        # When a seat closes, those before it have had one turn more than those after it.
        beaten = [each.beaten[1:] for each in rivals]
        closes = _product(beaten, [1.0] * turns)
        weights = list(map(sub, closes, [0.0, *closes]))
        if self.rules.ending != "last_round":
            return weights
        chasing = [0.0] * turns
        for closer, odds in enumerate(rivals):
            closes = list(map(sub, odds.short, odds.short[1:]))
            others = [(each, at < closer) for at, each in enumerate(rivals) if at != closer]
            if others:
                # Where another chaser passes too, it is as likely to end ahead as behind.
                alone = _product([each.beaten[ahead:] for each, ahead in others], closes)
                anyhow = _product([each.short[ahead:] for each, ahead in others], closes)
                closes = [(a + b) / 2 for a, b in zip(alone, anyhow, strict=True)]
            chasing = list(map(add, chasing, closes))
        return weights + chasing

    def chance(self, need: float, weights: list[float]) -> float:
        """The chance of a seat with this need against the rivals summed up in `weights`."""
        return min(1.0, max(0.0, fsum(map(mul, self._table.row(need), weights))))

    def _chase(self, lead: int, level: int, dice: int) -> float:
        key = lead, level, dice
        if key not in self._chases:
            self._chases[key] = (chase(self.rules, lead, dice) + chase(self.rules, level, dice)) / 2
        return self._chases[key]

    def _odds(self, need: float) -> _Odds:
        row, turns = self._table.row(need), self._table.turns
        short = [*row[:turns], 0.0]
        return _Odds(short, [*map(sub, short, row[turns:]), 0.0] if len(row) > turns else short)


@lru_cache(maxsize=3)
def race_under(rules: Rules) -> RaceModel:
    """The RaceModel for these rules, cached so that all turns share what it has worked out."""
    return RaceModel(rules)


class Field:
    """The rivals of a seat whose turn is ending, in the order that they play. None has closed."""

    def __init__(self, race: RaceModel, rivals: tuple[Runner, ...]) -> None:
        self._race = race
        self._rivals = rivals
        self._weights: dict[int, list[float]] = {}
        self._chances: dict[tuple[Runner, int], float] = {}

    def summing(self) -> Sliced[None]:
        """Fill the cache of the rivals' weights, in slices."""
        for head_start in _HEAD_STARTS[: 1 if self._race.rules.carry_over == "none" else None]:
            self._weigh(head_start)
            yield

    def against(self, runner: Runner, offer: Offer | None = None) -> float:
        """The seat's chance to win once its state is `runner` and it has left `offer`."""
        race, rules, following = self._race, self._race.rules, self._rivals[0]
        if runner.total >= rules.target:
            last_round = rules.ending == "last_round"
            return race.holds(runner.total, self._rivals, offer) if last_round else 1.0
        if not offer or not following.entered:
            return self._chance(runner, 0)
        if rules.ending == "exact" and following.total + offer.points >= rules.target:
            return self._chance(runner, 0)
        low, high, share = race.between_head_starts(offer)
        chance = self._chance(runner, low)
        return chance + share * (self._chance(runner, high) - chance) if share else chance

    def _weigh(self, head_start: int) -> list[float]:
        if head_start not in self._weights:
            first, *rest = map(self._race.need, self._rivals)
            self._weights[head_start] = self._race.weights([first - head_start, *rest])
        return self._weights[head_start]

    def _chance(self, runner: Runner, head_start: int) -> float:
        key = runner, head_start
        if key not in self._chances:
            self._chances[key] = self._race.chance(self._race.need(runner), self._weigh(head_start))
        return self._chances[key]
