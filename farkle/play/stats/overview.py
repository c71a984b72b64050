"""The figures of My Stats. Their size has a bound, so that they can always be stored."""

from collections.abc import Generator, Sequence
from datetime import date
from typing import NamedTuple

from farkle.engine.names import name_key
from farkle.engine.record import LEVELS
from farkle.play.daily.game import streak
from farkle.play.stats import badges, form, rating
from farkle.play.stats.fairness import Fairness, fairness
from farkle.play.stats.history import Entry
from farkle.play.stats.results import Results, TurnStats, against, results, results_by, turns
from farkle.play.stats.summary import BY_NAME, Summary
from farkle.play.storage.packing import pack, unpack
from farkle.play.storage.shelf import OVERVIEW, Shelf

_MOST_FRIENDS = _MOST_RULES = _MOST_RUNS = 8
_MOST_RATINGS = 50


class Overview(NamedTuple):
    """What all the finished games add up to."""

    games: int
    results: Results
    turns: TurnStats
    bests: list[badges.Best]
    badges: list[badges.Earned]
    opponents: list[tuple[str, str, Results]]
    """Each one's level or key, the name that they used last, and the results against them."""
    rules: list[tuple[str, Results]]
    dice: list[Fairness]
    """The player's, and the computers'."""
    runs: list[list[int]]
    """The latest streaks of today's dice, each as its first and last day's ordinal."""
    ratings: list[list[float]] | None
    """[rated games so far, mean, spread] at intervals, or None if that is not worked out yet."""
    errors: list[float]
    """The chance to win that the latest reviewed games lost, and their number of decisions."""
    habit: form.WorstHabit | None
    stamp: int | None = None
    """The history's stamp, if nothing was left to work out."""

    def daily_streak(self, today: date) -> int:
        """The days in a row of today's dice."""
        days = [date.fromordinal(n) for first, last in self.runs for n in range(first, last + 1)]
        return streak(days, today).current


def _with_known_keys(games: Sequence[Summary]) -> list[Summary]:
    """The games, with each friend who is known only by name taken for the latest of that name."""
    keys = {
        BY_NAME + name_key(name): key
        for game in games
        for seat, (key, name) in enumerate(zip(game.players, game.names, strict=True))
        if key and key not in LEVELS and not key.startswith(BY_NAME) and seat != game.you
    }
    return [
        game._replace(players=[keys.get(key, key) for key in game.players]) if keys else game
        for game in games
    ]


def _opponents(games: Sequence[Summary]) -> list[tuple[str, str, Results]]:
    games = _with_known_keys(games)
    met = against(games)
    friends = sorted((k for k in met if k and k not in LEVELS), key=lambda k: -met[k].games)
    names = {k: name for game in games for k, name in zip(game.players, game.names, strict=True)}
    return [(k, names[k], met[k]) for k in (*LEVELS, *friends[:_MOST_FRIENDS]) if k in met]


def _latest_runs(games: Sequence[Summary]) -> list[list[int]]:
    runs: list[list[int]] = []
    for day in sorted({game.day for game in games if game.day}):
        if runs and runs[-1][1] == day - 1:
            runs[-1][1] = day
        else:
            runs.append([day, day])
    return runs[-_MOST_RUNS:]


def _ratings(entries: Sequence[Entry]) -> list[list[float]] | None:
    if not rating.is_current(entries):
        return None
    after = [entry.rating[2:] for entry in entries if entry.summary.rated and entry.rating]
    step = len(after) // _MOST_RATINGS + 1
    return [[index + 1, *after[index]] for index in range(len(after) - 1, -1, -step)][::-1]


def adding_up(entries: Sequence[Entry]) -> Generator[None, None, Overview]:
    """Work out the overview of games given oldest first, in slices."""
    games = [entry.summary for entry in entries]
    earned = badges.earned(entries)
    yield
    opponents = _opponents(games)
    yield
    rules = list(results_by(games, lambda game: [game.rules]).items())[:_MOST_RULES]
    dice = [fairness(g.your_dice for g in games), fairness(g.computer_dice for g in games)]
    yield
    recent = form.reviewable(entries)
    return Overview(
        games=len(games),
        results=results(games),
        turns=turns(games),
        bests=badges.bests(games),
        badges=earned,
        opponents=opponents,
        rules=rules,
        dice=dice,
        runs=_latest_runs(games),
        ratings=_ratings(entries),
        errors=[sum(e.errors[part] for e in recent if e.errors) for part in (0, 1)],
        habit=form.worst_habit(recent),
    )


def save_overview(shelf: Shelf, overview: Overview | None) -> None:
    """Write the overview into the room that is reserved for it. None empties that."""
    shelf.set_reserved(OVERVIEW, pack(overview))


def stored_overview(shelf: Shelf) -> Overview | None:
    """The overview that was saved last. It is out of date unless its stamp is the history's."""
    if not (values := unpack(shelf.get_cache(OVERVIEW))):
        return None
    plain = Overview(*values)
    return plain._replace(
        results=Results(*plain.results),
        turns=TurnStats(*plain.turns),
        bests=[badges.Best(*each) for each in plain.bests],
        badges=[badges.Earned(*each) for each in plain.badges],
        opponents=[(key, name, Results(*each)) for key, name, each in plain.opponents],
        rules=[(link, Results(*each)) for link, each in plain.rules],
        dice=[Fairness(*each) for each in plain.dice],
        habit=form.WorstHabit(*plain.habit) if plain.habit else None,
    )
