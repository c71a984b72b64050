"""Win rates of the computer players, with the luck of the dice subtracted to narrow the intervals.

A throw's luck is the chance to win after it less the mean over all throws, so it averages zero
whoever plays and however good the estimate is. Subtracting it leaves the win rate unbiased.
"""

import random
import sys
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean, stdev
from typing import NamedTuple

from farkle import Game, Rules
from farkle.strategy.advice import win_chances
from farkle.strategy.chances.endings import Situation
from farkle.strategy.chances.plan import plan
from farkle.strategy.slices import finish
from farkle.strategy.win_table import table_for
from farkle.tools.arena import find_bot


class Match(NamedTuple):
    """The first bot's share of the wins must have its interval between `low` and `high`."""

    preset: str
    bots: tuple[str, ...]
    games: int
    low: float
    high: float = 1.0


MATCHES = {
    "tortoise": Match("standard", ("tortoise", "hard"), 200, 0.10, 0.20),
    "easy": Match("standard", ("easy", "hard"), 300, 0.22, 0.30),
    "hare": Match("standard", ("hare", "hard"), 300, 0.30, 0.37),
    "medium": Match("standard", ("medium", "hard"), 200, 0.38, 0.44),
    "fox": Match("standard", ("fox", "hard"), 200, 0.46, 0.49),
    "zilch": Match("zilch", ("hard", "points"), 400, 1 / 2),
    "greed": Match("greed", ("hard", "points"), 120, 1 / 2),
    "three": Match("standard", ("hard", "points", "points"), 360, 1 / 3),
    "four": Match("standard", ("hard", "points", "points", "points"), 360, 1 / 4),
}


def luck(before: Game, after: Game, seat: int) -> float:
    """What the throw between two games did for a seat."""
    table = table_for(before.rules) if before.seats == 2 else None
    turn = finish(plan(Situation.of(before), table)).turn
    points, dice = before.turn_points, before.dice_left
    mean = turn.throw(points, dice)
    worths = (
        turn.worth(points + each.points, dice - len(each.faces) or before.rules.dice)
        for each in after.selections
    )
    gain = max(worths, default=turn.farkle(points, dice)) - mean
    if seat == before.seat:
        return gain
    # The other seats pay for it in proportion to their chances.
    chances = win_chances(before)
    return -gain * chances[seat] / max(1 - chances[before.seat], 1e-6)


def play(match: Match, seed: int, number: int) -> tuple[float, float]:
    """The first bot's share of one game, and its luck."""
    seats, dice = len(match.bots), random.Random(f"{seed}/{number}")
    game, seat, lucky = Game.new(Rules.preset(match.preset), seats), number % seats, 0.0
    while not game.over:
        choice = find_bot(match.bots[game.seat - seat])(game)
        game = choice.apply(game)
        if not choice.bank:
            before, game = game, game.roll(dice.choices(range(1, 7), k=game.dice_left))
            lucky += luck(before, game, seat)
    return win_chances(game)[seat], lucky


def mean_and_margin(values: list[float]) -> tuple[float, float]:
    """The mean, and half of its 95% interval."""
    return fmean(values), 1.96 * stdev(values) / len(values) ** 0.5


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("matches", nargs="*", default=list(MATCHES), help=", ".join(MATCHES))
    parser.add_argument("--games", type=int)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    met = True
    for name in args.matches:
        match = MATCHES[name]
        games = args.games or match.games
        with ProcessPoolExecutor() as pool:
            results = list(pool.map(partial(play, match, args.seed), range(games), chunksize=10))
        raw, raw_margin = mean_and_margin([won for won, _ in results])
        share, margin = mean_and_margin([won - lucky for won, lucky in results])
        inside = match.low < share - margin and share + margin < match.high
        met &= inside
        print(
            f"{name}: {' v '.join(match.bots)}, {match.preset}, {games} games: "
            f"{share:.1%} ± {margin:.1%} (with luck left in, {raw:.1%} ± {raw_margin:.1%}); "
            f"{'inside' if inside else 'NOT inside'} {match.low:.1%} to {match.high:.1%}",
            flush=True,
        )
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
