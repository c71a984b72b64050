"""What a device does unasked in an online game, and how long it first waits for the others.

It witnesses rolls, makes those that have waited for a witness, and plays the computers' turns.
"""

from collections.abc import Callable

from farkle.play.online.board import UNWITNESSED, WITNESSED
from farkle.play.online.saved import Saved
from farkle.play.online.view import GameView

WITNESS_WAIT = 1.8
"""The most seconds that one turn waits for its witness, over all its rolls."""
_LEAST_WORTH_WAITING = 0.3
_FILL_IN_AFTER, _FILL_IN_FOR_THE_PRESENT = 0.5, 1.9
"""Seconds before the next device goes on with a turn that another was playing.

The second is for one that was answering, and may be waiting for a witness. Each further device
waits the first again, so that they do not all step in at once.
"""
_PRESENT_FOR = 10


class Duties:
    """Says what is due from this device. The session does it."""

    def __init__(self, view: GameView, saved: Saved, clock: Callable[[], float]) -> None:
        self._view, self._saved, self._clock = view, saved, clock
        self._heard_at: dict[str, float] = {}
        self._silent: set[str] = set()
        self._asked_at: dict[int, float] = {}  # By throw.
        self._waited: dict[int, float] = {}  # By turn.

    def heard_from(self, device: str) -> None:
        """Note that a device is answering now."""
        self._heard_at[device] = self._clock()
        self._silent.discard(device)

    @property
    def _seat(self) -> int:
        return self._view.board.seat_of(self._saved.me, self._view.logs) or 0

    @property
    def plays_computer(self) -> bool:
        """Whether a computer is up, and this device should move for it."""
        up = self._view.game.seat
        return up != self._seat and self._view.absences.is_computers(up) and self._may_go_on

    @property
    def _may_go_on(self) -> bool:
        """Whether this device made the last step, or has waited enough for the one that did."""
        board, me, now = self._view.board, self._saved.me, self._clock()
        if board.mover == me:
            return True
        is_present = 0 <= now - self._heard_at.get(board.mover, float("-inf")) < _PRESENT_FOR
        wait = _FILL_IN_FOR_THE_PRESENT if is_present else _FILL_IN_AFTER
        if board.game.seat != self._seat:
            last = board.seat_of(board.mover, self._view.logs) or 0
            ahead = (self._seat - last - 1) % len(board.people) + (me not in board.holders)
            wait += _FILL_IN_AFTER * ahead
        return now - self._saved.waiting_since >= wait

    def ask_witness(self) -> int | None:
        """The seat to ask to witness the next roll: the next person's, if it is worth the wait."""
        view, board = self._view, self._view.board
        absent, people = {*view.left, *board.covered}, len(board.people)
        others = [(self._seat + step) % people for step in range(1, people)]
        seat = next((other for other in others if other not in absent), None)
        is_worth_it = WITNESS_WAIT - self._waited.get(view.game.turns, 0) >= _LEAST_WORTH_WAITING
        if seat is None or not is_worth_it or board.holders[seat] in self._silent:
            return None
        self._asked_at = {view.game.throws: self._clock()}
        return seat

    @property
    def _witness(self) -> str:
        """The device that the next roll waits for, if any."""
        board = self._view.board
        return "" if board.asked is None else board.holders[board.asked]

    @property
    def _is_witnessed(self) -> bool:
        return self._view.logs.chains[self._witness].last >= self._view.board.next_link

    @property
    def must_witness(self) -> bool:
        """Whether another device's roll waits for this one's link."""
        me = self._saved.me
        return bool(me) and self._witness == me != self._view.board.mover and not self._is_witnessed

    def end_wait(self, *, is_connected: bool) -> str:
        """The step that makes a roll which has waited for its witness, or "" if none is due."""
        board, game = self._view.board, self._view.game
        is_mine = self._may_go_on if game.seat == self._seat else self.plays_computer
        if board.asked is None or not is_mine:
            return ""
        asked_at = self._asked_at.get(game.throws, self._saved.waiting_since)  # In another tab.
        waited = self._waited.get(game.turns, 0) + abs(self._clock() - asked_at)
        if is_connected and waited < WITNESS_WAIT and not self._is_witnessed:
            return ""
        self._waited = {game.turns: waited}
        if self._is_witnessed and board.asked != self._seat:
            return WITNESSED
        self._silent.add(self._witness)
        return UNWITNESSED
