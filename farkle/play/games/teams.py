"""Teams: people who share a seat, whose name is theirs with " & " between, and throw in turn.

Who throws follows from how many turns the seat has had. A skipped turn counts, so no correction
hands a later turn to somebody else.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from farkle.engine.game import Game
from farkle.engine.game.event_log import EventLog
from farkle.engine.plain import whole_number
from farkle.engine.record import Record, Seat
from farkle.play.games.headers import TEAMS, turns_named

AND = " & "
MOST_MEMBERS = 4
JOINED = "Joined"
"""The header of late members. With `2/6`, the last in seat 2 is in it from its sixth turn."""


def members(seat: Seat) -> tuple[str, ...]:
    """The people that a seat's name lists, or that name alone."""
    # Mail and chats may have made a space a no-break one.
    names = tuple(name.strip() for name in re.split(r"\s&\s", seat.name))
    is_team = not seat.level and len(names) <= MOST_MEMBERS and all(names)
    return names if is_team and len(names) > 1 else (seat.name,)


def teams_note(seats: Iterable[Seat]) -> dict[str, str]:
    """The header that a new game needs if any of its seats is a team."""
    return {TEAMS: "1"} if any(len(members(seat)) > 1 for seat in seats) else {}


def rematch_note(record: Record) -> dict[str, str]:
    """The header for a game's rematch, in which the next member of each team throws first."""
    return {TEAMS: str(Teams.of(record).first + 2)} if TEAMS in record.notes else {}


class Teams(NamedTuple):
    """Who is in each seat of a game, and whose turn it is to throw for it."""

    people: tuple[tuple[str, ...], ...]
    joined: tuple[tuple[int, int], ...] = ()
    """For each late member, their seat and its first turn with them. They are the last in it."""
    first: int = 0
    """Which member of each team throws first, from 0 and counting round."""

    @classmethod
    def none(cls, seats: Sequence[Seat]) -> "Teams":
        """Those of a game in which each seat is one player."""
        return cls(tuple((seat.name,) for seat in seats))

    @classmethod
    def of(cls, record: Record) -> "Teams":
        """Those of a game. Without the Teams header, as online, "Ann & Ben" is just a name."""
        if TEAMS not in record.notes:
            return cls.none(record.seats)
        first = (whole_number(record.notes[TEAMS]) or 1) - 1
        return cls(tuple(map(members, record.seats)), tuple(turns_named(record, JOINED)), first)

    def is_team(self, seat: int) -> bool:
        """Whether several people share a seat."""
        return len(self.people[seat]) > 1

    def present(self, seat: int, turn: int) -> tuple[str, ...]:
        """Who is in a seat at one of its own turns, from 1."""
        to_come = sum(each == seat and first > turn for each, first in self.joined)
        return self.people[seat][: max(len(self.people[seat]) - to_come, 1)]

    def of_turn(self, seat: int, turn: int) -> str:
        """Who throws one of a seat's own turns, from 1."""
        place, done = self.first % len(self.present(seat, 1)), 1
        # Each stretch of turns with the same people carries on from the last one's thrower.
        changes = (first - 1 for each, first in self.joined if each == seat and 1 < first <= turn)
        for until in (*sorted(changes), turn):
            place, done = (place + until - done) % len(self.present(seat, until)), until
        return self.people[seat][place]

    def throwers(self, seats: Iterable[int]) -> Iterator[str]:
        """Who threw each turn of a game, given the seat of each."""
        turns = [0] * len(self.people)
        for seat in seats:
            turns[seat] += 1
            yield self.of_turn(seat, turns[seat])

    def thrower(self, game: Game) -> str:
        """Who throws now."""
        return self._after(game, game.seat, 1)

    def last_thrower(self, game: Game) -> str:
        """Who threw `game.last_turn`, or "" before there is one."""
        return self._after(game, game.last_turn.seat, 0) if game.last_turn else ""

    def _after(self, game: Game, seat: int, turns: int) -> str:
        if not self.is_team(seat):
            return self.people[seat][0]
        return self.of_turn(seat, turns_had(game, seat) + turns)


_trail: list[Game] = []
"""The last game asked about, at its start and after each turn, so that only new turns replay."""


def turns_had(game: Game, seat: int) -> int:
    """How many turns a seat has finished."""
    if game.from_position or not isinstance(game.events, EventLog):
        return 0
    start = _trail[0] if _trail else None
    if not start or (start.rules, start.seats, start.bags) != (game.rules, game.seats, game.bags):
        _trail[:] = [Game.new(game.rules, game.seats, game.bags or None)]
    known = min(game.turns, len(_trail) - 1)
    while known and not game.events.continues(_trail[known].events):
        known -= 1
    if known < game.turns:
        del _trail[known + 1 :]
        played = _trail[known]
        for event in game.events[len(played.events) :]:
            played = played.play(event)
            if played.turns == len(_trail):
                _trail.append(played)
    ends = (each.last_turn for each in _trail[: game.turns + 1])
    return sum(end.seat == seat for end in ends if end)
