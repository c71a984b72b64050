"""The player's form: how well they have chosen lately, and whether their worst habit is fading."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from farkle.play.stats.history import Entry

if TYPE_CHECKING:
    from farkle.strategy.review import Review

REVIEWED_GAMES = 50
_FEWEST_FOR_A_TREND = 6
_FADED, _GROWN = 0.6, 1.6


class WorstHabit(NamedTuple):
    """The costliest habit, and the chance to win that it cost in a game, earlier and lately."""

    habit: str
    earlier: float | None
    """None while there are too few games to compare."""
    lately: float

    @property
    def trend(self) -> str:
        """One of "unknown", "fading", "steady" and "growing"."""
        if self.earlier is None:
            return "unknown"
        if self.lately < self.earlier * _FADED:
            return "fading"
        return "growing" if self.lately > self.earlier * _GROWN else "steady"


def reviewable(entries: Sequence[Entry]) -> list[Entry]:
    """The games that show form: the player's latest against others, with fair dice and no help."""
    own = [e for e in entries if e.summary.you is not None and not e.summary.assisted]
    return [e for e in own if len(e.summary.names) > 1 and not e.summary.has_bags][-REVIEWED_GAMES:]


def note_review(entry: Entry, review: "Review") -> None:
    """Keep what a game's review says of the player. A game alone loses points, not chances."""
    # It brings in the advice, which My Stats opens without.
    from farkle.strategy.habits import habit_costs

    you = entry.summary.you or 0
    lost = review.seats[you].lost
    if review.by_points:  # Alone, no chance to win is at stake.
        decisions = (moment.decision for moment in review.moments if moment.decision)
        lost = sum(each.lost_points for each in decisions if each.grade != "best")
    entry.errors = [round(lost, 5), review.seats[you].decisions]
    entry.habits = {cost.habit: round(cost.lost, 4) for cost in habit_costs(review, [you])}


def worst_habit(entries: Sequence[Entry]) -> WorstHabit | None:
    """The worst habit in the reviewed games, the earlier half against the later."""
    games = [e.habits for e in entries if e.habits is not None and e.errors and e.errors[1]]
    costs = Counter[str]()
    for habits in games:
        costs.update(habits)
    if not costs:
        return None
    ((habit, _),) = costs.most_common(1)

    def mean(some: Sequence[dict[str, float]]) -> float:
        return round(sum(habits.get(habit, 0) for habits in some) / len(some), 4)

    if len(games) < _FEWEST_FOR_A_TREND:
        return WorstHabit(habit, None, mean(games))
    half = len(games) // 2
    return WorstHabit(habit, mean(games[:half]), mean(games[half:]))
