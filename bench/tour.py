"""The Tour's balance: how often it is finished, which dice are best, and how soon matches end.

Picks do not depend on losses, so a seed's chance to finish follows from its six matches. The real
bots play each, and the luck of the dice is subtracted as in `bench.levels`. `bench.tour_picks`
says which die is best.
"""

import random
import sys
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import permutations
from math import prod
from statistics import fmean
from typing import NamedTuple

from bench.levels import mean_and_margin
from bench.tour_picks import any_bags, best_bags, pick_counts
from farkle import Game
from farkle.engine.dice import Bag, die_text, draw
from farkle.play.tour.hosts import Stop, stops
from farkle.play.tour.run import LIVES
from farkle.strategy.bots import BOTS
from farkle.strategy.chances.endings import Situation
from farkle.strategy.chances.plan import plan
from farkle.strategy.slices import finish

MOST_PICKED = 3 / 4
MOST_AT_ONCE = 1 / 2

_GAMES = (18, 6, 3, 3, 3, 3)
"""For each match of a seed, a multiple of LIVES. The early ones are noisier, and cheaper."""
_PICK_SEEDS = 120


class Visitor(NamedTuple):
    """A way to play the Tour."""

    bot: str
    bags: Callable[[str], list[Bag]]
    seeds: int
    bands: dict[int, tuple[float, float] | None]
    """For each level that is played, any target for the chance to finish."""


VISITORS = {
    "owl": Visitor(
        "hard", best_bags, 12, {1: (0.65, 0.85), 2: None, 3: None, 4: None, 5: (0.10, 0.25)}
    ),
    "badger": Visitor("medium", any_bags, 20, {1: (0.25, 0.45)}),
}


class Result(NamedTuple):
    """One game."""

    won: bool
    luck: float
    """The player's."""
    turns: int
    at_once: bool
    """Whether the winner needed only one turn."""


Match = tuple[Stop, tuple[Result, ...]]


def luck(before: Game, after: Game) -> float:
    """What the throw between two games did for the seat that made it."""
    turn, points = finish(plan(Situation.of(before), None)).turn, before.turn_points
    kept = (after.keep(each.faces, each.places) for each in after.selections)
    worths = (turn.worth(each.turn_points, each.hand) for each in kept)
    best = max(worths, default=turn.farkle(points, before.dice_left))
    return best - turn.throw(points, before.hand)


def play(stop: Stop, bot: str, bag: Bag, dice: random.Random) -> Result:
    seat, order = (1, -1) if stop.host_starts else (0, 1)
    bots, game = (bot, stop.host)[::order], Game.new(stop.rules, 2, (bag, stop.bag)[::order])
    lucky = 0.0
    while not game.over:
        choice = BOTS[bots[game.seat]](game)
        game = choice.apply(game)
        if not choice.bank:
            before, game = game, game.roll(draw(game.in_hand, dice.randbytes))
            lucky += luck(before, game) * (1 if before.seat == seat else -1)
    return Result(seat in game.winners, lucky, game.turns, game.turns <= game.seats)


def chance_to_finish(matches: Sequence[Sequence[float]]) -> float:
    """From each match's results, which average its chance to be won.

    Each try at a match takes other results than the last, since the square of one noisy mean
    would be too high.
    """
    by_losses = [1.0] + [0.0] * (LIVES - 1)
    for results in matches:
        orders = list(permutations(fmean(results[at::LIVES]) for at in range(LIVES)))
        after = [0.0] * LIVES
        for tries in orders:
            for lost, chance in enumerate(by_losses):
                for more, wins in enumerate(tries[: LIVES - lost]):
                    loses = prod(1 - each for each in tries[:more])
                    after[lost + more] += chance * loses * wins / len(orders)
        by_losses = after
    return sum(by_losses)


def played(visitor: Visitor, seed: str) -> dict[int, list[Match]]:
    """A seed's six matches at each level. Levels share the games of a stop that is the same."""
    dice = random.Random(f"{seed}/{visitor.bot}")
    tours: dict[int, list[Match]] = {level: [] for level in visitor.bands}
    # Stop by stop, so that what the bots solved for the player's bag is still cached.
    for at, (bag, count) in enumerate(zip(visitor.bags(seed), _GAMES, strict=True)):
        games: dict[Stop, tuple[Result, ...]] = {}
        for level, tour in tours.items():
            stop = stops(seed, level)[at]
            if stop not in games:
                games[stop] = tuple(play(stop, visitor.bot, bag, dice) for _ in range(count))
            tour.append((stop, games[stop]))
    return tours


def finishes(name: str, tours: Sequence[list[Match]], band: tuple[float, float] | None) -> bool:
    shares = [[[game.won - game.luck for game in games] for _, games in tour] for tour in tours]
    share, margin = mean_and_margin([chance_to_finish(each) for each in shares])
    margin *= 1 + 1.35 / (len(tours) - 1)  # About Student's t, for so few seeds.
    wins = " ".join(f"{fmean(map(fmean, match)):.0%}" for match in zip(*shares, strict=True))
    turns = fmean(fmean(game.turns for game in games) for tour in tours for _, games in tour)
    inside = band is None or (band[0] < share - margin and share + margin < band[1])
    target = f", {'' if inside else 'NOT '}inside {band[0]:.0%} to {band[1]:.0%}" if band else ""
    print(
        f"{name}, {len(tours)} seeds: finishes {share:.1%} ± {margin:.1%}{target}; "
        f"wins {wins} of the matches, in {turns:.1f} turns each",
        flush=True,
    )
    return inside


def first_turns(matches: Iterable[Match]) -> bool:
    tables = defaultdict[str, list[bool]](list)
    for stop, games in dict.fromkeys(matches):
        tables[f"{stop.host}, {stop.option}"] += [game.at_once for game in games]
    table, worst = max(tables.items(), key=lambda each: fmean(each[1]))
    print(f"Won in the winner's first turn, at worst: {sum(worst)} of {len(worst)} games ({table})")
    return fmean(worst) < MOST_AT_ONCE


def picks(seeds: Iterable[str]) -> bool:
    met = True
    for die, (best, offered) in pick_counts(seeds).items():
        inside = 0 < best <= MOST_PICKED * offered
        met &= inside
        print(f"{die_text(die)}: best in {best} of {offered} offers{'' if inside else ' (MISSED)'}")
    return met


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parts = [*VISITORS, "picks"]
    parser.add_argument("parts", nargs="*", default=parts, help=", ".join(parts))
    parser.add_argument("--seed", default="bench", help="another word gives other Tours")
    parser.add_argument("--scale", type=float, default=1, help="times as many Tours")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(parts):
        parser.error(f"unknown parts: {', '.join(sorted(unknown))}")

    def seeds(count: int) -> list[str]:
        return [f"{args.seed}-{at}" for at in range(max(2, round(count * args.scale)))]

    met, matches = True, list[Match]()
    for name, visitor in VISITORS.items():
        if name in args.parts:
            found = [played(visitor, seed) for seed in seeds(visitor.seeds)]
            for level, band in visitor.bands.items():
                tours = [each[level] for each in found]
                met &= finishes(f"{name}, level {level}", tours, band)
                matches += [match for tour in tours for match in tour]
    if matches:
        met &= first_turns(matches)
    if "picks" in args.parts:
        met &= picks(seeds(_PICK_SEEDS))
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
