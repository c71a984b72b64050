"""Who has left an online game, and whose turns a computer may play. It follows from the notes.

| Note | Meaning |
|---|---|
| `resign:AT:MOVED:BACKS` | This person leaves, when the game has AT events |
| `cover:SEAT:MOVED:BACKS` | A vote to let a computer play that seat for now |
| `gone:SEAT:MOVED:BACKS` | A vote to count that seat as having left |
| `back` | This person is here |

MOVED is the seat's `last_moved`, and BACKS how often it has said `back`. So a vote lapses as soon
as its subject moves or speaks.
"""

from farkle.play.online.board import Board
from farkle.play.online.logs import Logs

COVER, GONE = "cover", "gone"
COVER_AFTER = 120
GONE_AFTER = 7 * 24 * 3600
"""The seconds for which a page waits for the person who is up, before it offers each vote."""


class Absences:
    """The notes on absence, as they bear on one board.

    With `in_hindsight`, a `back` is ignored: whoever played on may not have heard it yet.
    """

    def __init__(self, logs: Logs, board: Board, *, in_hindsight: bool = False) -> None:
        self._logs, self._board, self._in_hindsight = logs, board, in_hindsight

    def stamp(self, seat: int) -> list[str]:
        """The MOVED and BACKS that a note on a seat must have to count."""
        board, logs = self._board, self._logs
        backs = sum(board.seat_of(device, logs) == seat for device, _ in logs.notes("back"))
        return [str(board.last_moved[seat]), str(backs)]

    def _is_current(self, seat: int, stamp: list[str]) -> bool:
        compared = 1 if self._in_hindsight else 2
        return stamp[:compared] == self.stamp(seat)[:compared]

    def _is_open(self, seat: int) -> bool:
        """Whether a claim about a seat can count. None can overturn a game that it played out."""
        return not self._board.game.over or seat in self._board.covered

    def resigned(self, *, firmly: bool = False) -> dict[int, int]:
        """The seats that have resigned, each with the number of events at the time.

        Anybody can claim a seat. So a resignation is firm only from a device that began in the
        seat or holds it, and any other lapses as a vote does.
        """
        board, found = self._board, dict[int, int]()
        for device, (at, *stamp) in self._logs.notes("resign"):
            seat = board.seat_of(device, self._logs)
            if seat is not None and (
                device in (board.people[seat], board.holders[seat])
                or (not firmly and self._is_open(seat) and self._is_current(seat, stamp))
            ):
                found[seat] = min(found.get(seat, int(at)), int(at))
        return found

    def electors(self, seat: int) -> set[int]:
        """The people who must all agree to a vote on a seat."""
        board = self._board
        return set(range(len(board.people))) - {seat, *self.resigned(), *board.covered}

    def voters(self, kind: str, seat: int) -> set[int]:
        """The people whose vote on a seat stands."""
        voters = {
            self._board.seat_of(device, self._logs)
            for device, (subject, *stamp) in self._logs.notes(kind)
            if int(subject) == seat and self._is_current(seat, stamp)
        }
        return {voter for voter in voters if voter is not None and voter != seat}

    def is_gone(self, seat: int) -> bool:
        """Whether all the others count a person as having left, or are counted so themselves."""
        voters = self.voters(GONE, seat)
        is_agreed = all(voters & self.voters(GONE, each) for each in self.electors(seat) - voters)
        return bool(voters) and is_agreed and self._is_open(seat)

    def is_covered(self, seat: int) -> bool:
        """Whether all the others, at least two, let a computer play for a person."""
        voters = self.voters(COVER, seat) | self.voters(GONE, seat)
        return len(voters) > 1 and voters >= self.electors(seat)

    def is_computers(self, seat: int) -> bool:
        """Whether a computer plays a seat's turn."""
        if seat >= len(self._board.people):
            return True
        return seat in self.resigned() or self.is_gone(seat) or self.is_covered(seat)

    def left(self) -> dict[int, int]:
        """The seats that have left, each with the number of events at the time."""
        resigned, moved = self.resigned(firmly=True), self._board.last_moved
        if len(resigned) >= self._board.game.seats - 1:
            return resigned  # The game is decided, and no claim about the winner changes that.
        gone = {seat: moved[seat] for seat in range(len(moved)) if self.is_gone(seat)}
        return gone | self.resigned()
