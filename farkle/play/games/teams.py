"""Teams: people who share a seat, whose name is theirs with " & " between, and throw in turn.

Who throws follows from the round, so no correction or skip hands a turn to somebody else.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from farkle.engine.game import Game
from farkle.engine.record import Record, Seat
from farkle.play.games.headers import TEAMS, turns_named
from farkle.play.games.turns import round_after, turns_of

AND = " & "
MOST_MEMBERS = 4
JOINED = "Joined"
"""The header with a seat and a first round for each member who came late, as in `2/6`."""


def members(seat: Seat) -> tuple[str, ...]:
    """The people that a seat's name lists, or that name alone."""
    names = tuple(name.strip() for name in seat.name.split(AND))
    is_team = not seat.level and len(names) <= MOST_MEMBERS and all(names)
    return names if is_team and len(names) > 1 else (seat.name,)


def teams_note(seats: Iterable[Seat]) -> dict[str, str]:
    """The header that a game needs if any of its seats is a team."""
    return {TEAMS: "yes"} if any(len(members(seat)) > 1 for seat in seats) else {}


class Teams(NamedTuple):
    """Who is in each seat of a game, and whose turn it is to throw for it."""

    people: tuple[tuple[str, ...], ...]
    joined: tuple[tuple[int, int], ...] = ()
    """A seat and a first round for each late member. They are the last in their seats."""

    @classmethod
    def by_name(cls, seats: Sequence[Seat]) -> "Teams":
        """Those of a game that has not begun."""
        return cls(tuple(map(members, seats)))

    @classmethod
    def of(cls, record: Record) -> "Teams":
        """Those of a game. Without the Teams header, as online, "Ann & Ben" is just a name."""
        if TEAMS not in record.notes:
            return cls(tuple((seat.name,) for seat in record.seats))
        return cls(tuple(map(members, record.seats)), tuple(turns_named(record, JOINED)))

    def is_team(self, seat: int) -> bool:
        """Whether several people share a seat."""
        return len(self.people[seat]) > 1

    def place_in_round(self, seat: int, round_number: int) -> int:
        """Which of a seat's people throws in a round, counting a play-off's rounds too."""
        late = [first for each, first in self.joined if each == seat]
        size, place, begun = len(self.people[seat]), -1, 1
        # Each stretch of rounds with the same people carries on from the last one's thrower.
        for until in (*sorted(first for first in late if first <= round_number), round_number + 1):
            present = size - sum(first > begun for first in late)
            if present > 0 and until > begun:
                place = (place + until - begun) % present
            begun = max(begun, until)
        return max(place, 0)

    def in_round(self, seat: int, round_number: int) -> str:
        """Who throws for a seat in a round, as `PlayedTurn` and `LedgerEntry` count them."""
        return self.people[seat][self.place_in_round(seat, round_number)]

    def thrower(self, game: Game) -> str:
        """Who throws now."""
        return self.in_round(game.seat, _rounds(game)[1] if self.is_team(game.seat) else 1)

    def last_thrower(self, game: Game) -> str:
        """Who threw `game.last_turn`, or "" before there is one."""
        if not (end := game.last_turn):
            return ""
        return self.in_round(end.seat, _rounds(game)[0] if self.is_team(end.seat) else 1)


_replayed: dict[object, tuple[int, int]] = {}


def _rounds(game: Game) -> tuple[int, int]:
    """The rounds of the last finished turn and of the present one."""
    now, end = game.round_number, game.last_turn
    if not end or game.from_position or not (game.play_off or game.over):
        played = game.line_up.played if game.line_up else range(game.seat)
        return now - (not end or end.seat not in played), now
    # A game does not count a play-off's rounds, so there it is replayed, once a turn.
    key = (game.turns, game.totals, game.reached, game.play_off, now)
    if key not in _replayed:
        last = [turn.round for turn in turns_of(game) if turn.end][-1]
        _replayed.clear()
        _replayed[key] = last, round_after(last, game)
    return _replayed[key]
