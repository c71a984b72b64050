"""The player's rating, against computers whose own ratings are fixed.

The scale is chess's: 400 points more is odds of ten to one.
"""

from collections.abc import Iterator, Sequence
from math import log, sqrt

from farkle.play.stats.history import Entry
from farkle.play.stats.summary import Summary

LEVEL_RATINGS = {
    "tortoise": 1230,
    "easy": 1325,
    "hare": 1375,
    "medium": 1445,
    "fox": 1480,
    "hard": 1500,
}
"""The computers' fixed ratings, from their shares of the wins against Hard.

A change needs a new version of the history's cache.
"""

NEWCOMER = (1400.0, 120.0)
"""A rating's mean and spread before any game. Friends online are rated as this too."""
SETTLED_SPREAD = 75
"""The widest spread at which a rating is worth showing."""

_BETA = 400 / log(10) / sqrt(2)
_DRIFT = 2.0
_FIXED = 1e-6


def rate(rating: Sequence[float], game: Summary) -> tuple[float, float]:
    """The rating's mean and spread after one game."""
    from openskill.models import BradleyTerryFull

    model = BradleyTerryFull(beta=_BETA, tau=_DRIFT)

    def belief(seat: int, player: str) -> Sequence[float]:
        if seat == game.you:
            return rating
        return (LEVEL_RATINGS[player], _FIXED) if player in LEVEL_RATINGS else NEWCOMER

    def after(nudge: float) -> tuple[float, float]:
        beliefs = (belief(seat, player) for seat, player in enumerate(game.players))
        teams = [[model.rating(mean, spread)] for mean, spread in beliefs]
        ranks = [place + nudge * (seat == game.you) for seat, place in enumerate(game.places)]
        (yours,) = model.rate(teams, ranks=ranks)[game.you or 0]
        return yours.mu, yours.sigma

    # openskill gives tied seats one shared change, which can have the wrong sign for a settled
    # player. So a draw is taken as half a win and half a loss.
    (won, spread), (lost, _) = after(-0.5), after(0.5)
    return round((won + lost) / 2, 2), round(spread, 3)


def rounded(mean: float) -> int:
    """A rating as the page shows it: to the nearest ten."""
    return round(mean / 10) * 10


def is_current(entries: Sequence[Entry]) -> bool:
    """Whether every rated game already holds the rating that followed it."""
    rating = list(NEWCOMER)
    for entry in entries:
        if entry.summary.rated:
            if entry.rating is None or entry.rating[:2] != rating:
                return False
            rating = entry.rating[2:]
    return True


def rating_all(entries: Sequence[Entry]) -> Iterator[None]:
    """Set `rating` on each rated game, skipping those whose cached rating still holds."""
    rating = list(NEWCOMER)
    for entry in entries:
        if entry.summary.rated:
            if entry.rating is None or entry.rating[:2] != rating:
                entry.rating = [*rating, *rate(rating, entry.summary)]
                yield
            rating = entry.rating[2:]
