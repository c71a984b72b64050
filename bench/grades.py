"""How the computers fare under the review's grades, and the ratings that their results imply."""

import argparse
import random
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from math import log10, sqrt
from statistics import median
from typing import NamedTuple

from farkle import Rules
from farkle.engine.record import LEVELS
from farkle.play.stats.rating import LEVEL_RATINGS
from farkle.strategy.grades import GRADES, SKILLS, grade, skill
from farkle.strategy.review import review
from farkle.tools.arena import play_game


class Showing(NamedTuple):
    """One level's game against Hard."""

    losses: list[float]
    share: float
    """Its result less its luck, whose mean is its share of the wins with far less noise."""


def play(level: str, seed: int) -> Showing:
    seat = seed % 2
    seated = ["hard", level] if seat else [level, "hard"]
    result = review(play_game(Rules(), seated, random.Random(seed)))
    losses = [m.decision.lost for m in result.moments if m.decision and m.game.seat == seat]
    return Showing(losses, result.moments[-1].chances[seat] - result.seats[seat].net_luck)


def rating(share: float) -> float:
    return LEVEL_RATINGS["hard"] + 400 * log10(share / (1 - share))


def report(level: str, games: list[Showing]) -> None:
    losses = [lost for game in games for lost in game.losses]
    grades = Counter(map(grade, losses))
    skills = Counter(skill(sum(game.losses), len(game.losses)) for game in games)
    share = sum(game.share for game in games) / len(games)
    margin = 1.96 * sqrt(sum((game.share - share) ** 2 for game in games)) / len(games)
    typical = median(sum(game.losses) / (len(game.losses) or 1) for game in games)
    print(
        f"{level}: {skill(sum(losses), len(losses))}, {len(losses) / len(games):.0f} decisions a"
        f" game, each losing {sum(losses) / len(losses):.3%} ({typical:.3%} in the median game)"
    )
    print("  a game:", ", ".join(f"{name} {grades[name] / len(games):.2f}" for name in GRADES))
    print("  games: ", ", ".join(f"{name} {skills[name] / len(games):.0%}" for name in SKILLS))
    print(
        f"  against Hard: {share:.1%} ± {margin:.1%}, a rating of {rating(share):.0f}"
        f" (fixed at {LEVEL_RATINGS[level]})"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each level")
    count = parser.parse_args().games
    with ProcessPoolExecutor() as pool:
        for level in LEVELS:
            report(level, list(pool.map(play, [level] * count, range(count), chunksize=10)))


if __name__ == "__main__":
    main()
