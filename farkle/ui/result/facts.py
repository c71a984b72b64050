"""What a game did to the series and to the rating."""

from collections.abc import Sequence
from typing import NamedTuple

from farkle.engine.record import Record
from farkle.play.games.modes import ONLINE_GAME, TABLE_GAME, TOUR_GAME
from farkle.play.stats import rating
from farkle.play.stats.history import Entry
from farkle.play.stats.summary import Summary
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import in_slices
from farkle.ui.text import number, say
from farkle.ui.text.phrases import Voice


class Fact(NamedTuple):
    """A figure, with a caption under it."""

    figure: str
    caption: str


def games_until(entries: Sequence[Entry], record: Record) -> Sequence[Entry]:
    """The stored games up to and including this one, or none if it is not stored."""
    ids = [entry.summary.id for entry in entries]
    own = record.notes.get("Id", "")
    return entries[: ids.index(own) + 1] if own in ids else []


def is_first(games: Sequence[Summary]) -> bool:
    """Whether none of the games before the last has ended in a result like this one.

    A game of the Tour never is: its result has no series or rating to spare a newcomer.
    """
    if games and games[-1].mode == TOUR_GAME.name:
        return False
    return not any(g.over and g.mode in (TABLE_GAME.name, ONLINE_GAME.name) for g in games[:-1])


def series_fact(wins: Sequence[int], voice: Voice) -> Fact:
    """The score of the series, the leader's wins first."""
    score = "–".join(map(number, sorted(wins, reverse=True)))
    if wins.count(max(wins)) > 1:
        return Fact(score, say("result.series.level"))
    return Fact(score, voice.of(wins.index(max(wins)), "result.series.leads"))


async def rating_fact(services: Services, entries: Sequence[Entry]) -> Fact | None:
    """The change in rating from the last of these games, if it counted and has settled."""
    entry = entries[-1]
    if entry.summary.has_bags and entry.summary.you is not None:
        return Fact(say("result.rating.none"), say("bags.title"))
    if not entry.summary.rated:
        helped = entry.summary.result and entry.summary.assisted
        return Fact(say("result.rating.none"), say("result.rating.helped")) if helped else None
    if not rating.is_current(entries):
        try:
            await services.browser.load_library("openskill")
        except OSError:
            return None  # My Stats says why, and tries again.
        await in_slices(rating.rating_all(entries))
    before, _, after, spread = entry.rating or [0.0] * 4
    if spread > rating.SETTLED_SPREAD:
        return None
    now = say("result.rating.now", rating=rating.rounded(after))
    return Fact(number(round(after) - round(before), signed=True), now)
