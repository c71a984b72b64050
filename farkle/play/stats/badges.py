"""Badges and personal bests. Nothing is awarded: they are read off the finished games."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from farkle.engine.record import LEVELS
from farkle.play.games.modes import DAILY_PRACTICE, ONLINE
from farkle.play.stats.history import Entry
from farkle.play.stats.summary import Summary
from farkle.strategy.grades import skill

BADGES = (
    "first_win",
    "hot_dice",
    "three_pairs",
    "straight",
    "last_die",
    "daily",
    "family",
    "big_turn",
    "par",
    "comeback",
    "owl",
    "photo_finish",
    "tour",
    "sure_footed",
    "streak",
    "on_fire",
    "week",
    "all_animals",
    "regular",
    "unbeaten",
    "six_alike",
    "summit",
    "flawless",
)
"""Every badge, roughly the easiest first."""

_BIG_TURN = _COMEBACK = 3000
_NARROW_WIN = 200
_FEWEST_TURNS = _STREAK = 5
_FEWEST_DECISIONS = 10
_WEEK = 7
_REGULAR = 50


class Earned(NamedTuple):
    """A badge, and the game that first earned it."""

    badge: str
    game: str
    started: str


class Best(NamedTuple):
    """A personal best ("turn", "score", "comeback" or "daily"), and the game that set it."""

    name: str
    points: int
    game: str


def could_be_flawless(game: Summary) -> bool:
    """Whether a review could find the game worthy of that badge."""
    is_alone = len(game.names) == 1 and game.you is not None and game.mode != DAILY_PRACTICE.name
    return game.over and (bool(game.result) or is_alone) and not (game.assisted or game.has_bags)


def _is_flawless(entry: Entry) -> bool:
    lost, decisions = entry.errors or (0, 0)
    return (
        decisions >= _FEWEST_DECISIONS
        and skill(lost, int(decisions)) == "flawless"
        and could_be_flawless(entry.summary)
    )


def _is_won(game: Summary) -> bool:
    """Whether you won by playing to the end, and not because the others left."""
    return game.over and game.result == "win"


def _is_own_score(game: Summary) -> bool:
    """Whether the game counts, and no computer can have added to your total."""
    return bool(game.result) and not (game.mode == ONLINE and game.you in game.stood_in)


def _of_one_game(game: Summary) -> Iterator[str]:
    turns, farkles, hot_dice, _, best_turn = game.play
    yield from game.feats.split()
    if hot_dice:
        yield "hot_dice"
    if best_turn >= _BIG_TURN:
        yield "big_turn"
    if game.over and (game.mode == ONLINE or game.players.count("") > 1):
        yield "family"
    if game.day:
        yield "daily"
        if game.totals[0] >= game.par:
            yield "par"
    if game.result == "win":
        yield "first_win"
    if _is_won(game):
        second, first = sorted(game.totals)[-2:]
        is_narrow = first == game.totals[game.you or 0] and first - second <= _NARROW_WIN
        if is_narrow and all(game.totals[seat] < second for seat in game.stood_in):
            yield "photo_finish"
        if game.deficit >= _COMEBACK:
            yield "comeback"
        if turns >= _FEWEST_TURNS and not farkles:
            yield "sure_footed"


def _is_in_a_week(day: int, days: set[int]) -> bool:
    """Whether a day is one of seven in a row, which need not have been played in order."""
    return any(days.issuperset(range(day - n, day - n + _WEEK)) for n in range(_WEEK))


def earned(entries: Sequence[Entry]) -> list[Earned]:
    """The badges of games given oldest first, in the order in which they were earned."""
    found: dict[str, Earned] = {}
    beaten, days = set[str](), set[int]()
    streak = finished = 0
    for entry in entries:
        game = entry.summary
        if game.result:
            streak = streak + 1 if game.result == "win" else 0
        if game.result == "win":
            beaten.update(game.players)
        finished += game.over
        if game.day:
            days.add(game.day)
        reached = {
            "streak": streak >= _STREAK,
            "owl": "hard" in beaten,
            "all_animals": beaten.issuperset(LEVELS),
            "regular": finished >= _REGULAR,
            "week": game.day and _is_in_a_week(game.day, days),
            "flawless": _is_flawless(entry),
        }
        for badge in (*_of_one_game(game), *filter(reached.get, reached)):
            if badge not in found:
                found[badge] = Earned(badge, game.id, game.started)
    return list(found.values())


def bests(games: Sequence[Summary]) -> list[Best]:
    """The personal bests that these games have set. Of equals, the first stands."""
    candidates = {
        "turn": ((game.play[4], game) for game in games),
        "score": ((game.totals[game.you or 0], game) for game in games if _is_own_score(game)),
        "comeback": ((game.deficit, game) for game in games if _is_won(game)),
        "daily": ((game.totals[0], game) for game in games if game.day),
    }
    tops = {name: max(each, key=lambda c: c[0], default=None) for name, each in candidates.items()}
    return [Best(name, top[0], top[1].id) for name, top in tops.items() if top and top[0] > 0]
