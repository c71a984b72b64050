"""Where each player finished, for the result card, the review, the history and the rating."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from farkle.engine.game import Game
from farkle.engine.record import Record
from farkle.play.games.headers import BARELY_BEGUN, seats_named, turns_named, your_seat


class Departure(NamedTuple):
    """When a player left a game."""

    round: int | None
    """The online round in which they left, if the record says."""
    events: int
    """How many of the game's events came first. Their later moves were a computer's."""


class Placings(NamedTuple):
    """The standings of a game."""

    places: list[int]
    """For each seat, how many finished ahead of it."""
    left: frozenset[int] = frozenset()
    """The seats that left before the end, in any way. One that kept its claim may have won."""

    @property
    def winners(self) -> list[int]:
        """The seats that nobody finished ahead of."""
        return [seat for seat, place in enumerate(self.places) if not place]

    @property
    def order(self) -> list[int]:
        """The seats, from the winner down."""
        return sorted(range(len(self.places)), key=self.places.__getitem__)


def departures(record: Record) -> dict[int, Departure]:
    """The seats that resigned, were handed to a computer or abandoned the game."""
    you, events = your_seat(record), len(record.game.events)
    # One's own record ends on leaving. Without `Left at`, a computer may have made any move.
    left = {seat: Departure(None, events * (seat == you)) for seat in seats_named(record, "Left")}
    times = re.findall(r"\b([0-9]{1,9})/([0-9]{1,9})\b", record.notes.get("Left at", ""))
    if len(times) == len(left):
        left = {seat: Departure(int(a), int(b)) for seat, (a, b) in zip(left, times, strict=True)}
    if "Abandoned" in record.notes and BARELY_BEGUN not in record.notes and you is not None:
        left[you] = Departure(None, events)
    return left


def stand_ins(record: Record) -> Callable[[Game], bool]:
    """A test of whether, at a moment of the game, a computer moved for the person who was up."""
    left, covered = departures(record), set(turns_named(record, "Covered"))

    def is_stand_in(game: Game) -> bool:
        has_left = game.seat in left and len(game.events) >= left[game.seat].events
        return has_left or (game.seat, game.turns + 1) in covered

    return is_stand_in


def is_decided(record: Record) -> bool:
    """Whether a game was played out, or so many left that nobody went on with it."""
    left, people = departures(record), sum(not seat.level for seat in record.seats)
    return record.game.over or (bool(left) and len(left) >= min(people, len(record.seats) - 1))


def placings(game: Game, left: Mapping[int, Departure]) -> Placings:
    """The standings. Those who `left` come last, and the first to leave last of all.

    On the score pad a player leaves the order of play instead, and then comes last only if they
    still had a turn to play.
    """
    forfeited = set(game.absent).difference(game.line_up.claimants if game.line_up else ())

    def rank(seat: int) -> tuple[int, ...]:
        if seat in left and (last_round := left[seat].round) is not None:
            return False, last_round
        return seat not in left, seat in game.winners, seat not in forfeited, game.totals[seat]

    ranks = [rank(seat) for seat in range(game.seats)]
    places = [sum(other > each for other in ranks) for each in ranks]
    return Placings(places, frozenset((*left, *game.absent)))
