"""The player's record over many games."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple, TypeVar

from farkle.play.stats.summary import Summary

K = TypeVar("K", bound=Hashable)


class Results(NamedTuple):
    """A tally of the games that count: wins, draws and winning streaks."""

    games: int
    wins: int
    draws: int
    streak: int
    best_streak: int


class TurnStats(NamedTuple):
    """Statistics of the player's turns. The rates are per turn."""

    turns: int
    best: int
    mean: float
    farkle_rate: float
    hot_dice_rate: float


def results(games: Iterable[Summary]) -> Results:
    """The results of games given oldest first."""
    found = [game.result for game in games if game.result]
    runs = [len(list(run)) if result == "win" else 0 for result, run in groupby(found)] or [0]
    return Results(len(found), found.count("win"), found.count("draw"), runs[-1], max(runs))


def results_by(
    games: Iterable[Summary], keys: Callable[[Summary], Iterable[K]]
) -> dict[K, Results]:
    """The results grouped by `keys`, the most played first. A game may have several keys."""
    groups: dict[K, list[Summary]] = {}
    for game in games:
        for key in keys(game) if game.result else ():
            groups.setdefault(key, []).append(game)
    ordered = sorted(groups, key=lambda key: -len(groups[key]))
    return {key: results(groups[key]) for key in ordered}


def opponents(game: Summary) -> list[str]:
    """The level or key of each other player, once."""
    return list(dict.fromkeys(each for seat, each in enumerate(game.players) if seat != game.you))


def against(games: Iterable[Summary]) -> dict[str, Results]:
    """The results of the games with each level and each friend. Only first place is a win."""
    return results_by(games, opponents)


def turns(games: Sequence[Summary]) -> TurnStats:
    """The player's turns in all these games."""
    count, farkles, hot, banked = (sum(game.play[index] for game in games) for index in range(4))
    best = max((game.play[4] for game in games), default=0)
    each = count or 1
    return TurnStats(count, best, banked / each, farkles / each, hot / each)
