"""The dice that a player of the Tour takes, and the bags that they then play with.

The best die is the one whose best bags have the highest mean turns, summed over the tables that
remain. Means are by Best six's rough model, since exact ones take fifty times as long.
"""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

from farkle import Rules
from farkle.engine.dice import FAIR, Bag, Die
from farkle.engine.hand import in_order
from farkle.engine.scoring import DICE
from farkle.play.tour.hosts import PRIZES, Stop, stops
from farkle.strategy.bags.rough import RoughModel, rough_model
from farkle.strategy.slices import finish


def filled(won: Sequence[Die]) -> Bag:
    """These dice, and fair ones to make six."""
    return in_order((*won, *[FAIR] * (DICE - len(won))))


@cache
def _model(rules: Rules) -> RoughModel:
    return finish(rough_model(rules))


@cache
def mean_turn(rules: Rules, bag: Bag) -> float:
    return _model(rules).mean_turn(bag)


def best_bag(rules: Rules, won: Bag) -> Bag:
    """The dice won, less any whose place a fair die fills better."""
    choices = [won, *(won[:at] + won[at + 1 :] for at in range(len(won)))]
    best = max(choices, key=lambda dice: mean_turn(rules, filled(dice)))
    return filled(won) if best == won else best_bag(rules, best)


def best_picks(tour: Sequence[Stop]) -> Bag:
    """The best die of each offer but Owl's, after which no table remains."""
    won: Bag = ()
    for at, stop in enumerate(tour[:-1], 1):
        later = [each.rules for each in tour[at:]]
        worth = {
            die: sum(mean_turn(rules, best_bag(rules, (*won, die))) for rules in later)
            for die in stop.offers
        }
        won += (max(worth, key=worth.__getitem__),)
    return won


def best_bags(seed: str) -> list[Bag]:
    """The bag for each match of a player who takes the best die."""
    tour = stops(seed, 1)
    won = best_picks(tour)
    return [best_bag(stop.rules, won[:at]) for at, stop in enumerate(tour)]


def any_bags(seed: str) -> list[Bag]:
    """The bag for each match of a player who takes a random die, and plays every die won."""
    luck = random.Random(seed)
    won = [luck.choice(stop.offers) for stop in stops(seed, 1)]
    return [filled(won[:at]) for at in range(len(won))]


def pick_counts(seeds: Iterable[str]) -> dict[Die, tuple[int, int]]:
    """For each prize, how often it was the best pick, and how often it was offered."""
    picked, offered = Counter[Die](), Counter[Die]()
    for seed in seeds:
        tour = stops(seed, 1)
        picked.update(best_picks(tour))
        offered.update(die for stop in tour[:-1] for die in stop.offers)
    return {die: (picked[die], offered[die]) for die in PRIZES}
