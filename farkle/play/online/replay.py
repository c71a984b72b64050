"""The one game that a set of logs tells of, whatever order they arrived in.

Logs can offer several steps at one moment: a person on two devices, a person and the computer
that stood in for them, or a cheat's second try. The step that counts is, in this order:

1. one that another person has played on from, or that leads to the end of the game;
2. the person's own, and from the device that they were playing on;
3. the one after which the turn scores least, so that a second try gains nothing.
"""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from farkle.play.online.absence import Absences
from farkle.play.online.board import Board
from farkle.play.online.logs import DeviceLog, Logs

_DEEPEST_RIVALRY = 4
"""How many choices within a choice are weighed. Honest logs need two, and each multiplies work."""


class _Cursor(NamedTuple):
    """A place in one of a log's runs of steps."""

    log: DeviceLog
    steps: list[str]
    place: int = 0


class _Way(NamedTuple):
    """The board after a step, the runs that have that step, and whether it had rivals."""

    board: Board
    cursors: tuple[_Cursor, ...] = ()
    had_rivals: bool = False


class Replayer:
    """Works out the board from the logs. It remembers each step, to be quick the next time."""

    def __init__(self, logs: Logs) -> None:
        self._logs = logs
        self._known: dict[tuple[str, str, str], Board] = {}
        self._runs: dict[str, list[_Cursor]] = {}
        self._end = self._start = _Way(Board.before_start(logs))
        self.replayed: tuple[tuple[int, int], ...] = ()
        """The seat and number, from 1, of each turn that was played in more than one way."""

    @property
    def board(self) -> Board:
        """The board as `replaying` last found it."""
        return self._end.board

    def is_open_ended(self, log: DeviceLog) -> bool:
        """Whether a log's last step led to the board, so that its next needs no anchor."""
        return any(
            each.log is log and each.steps is log.runs[-1][1] and each.place == len(each.steps)
            for each in self._end.cursors
        )

    def replaying(self) -> Iterator[None]:
        """Find the board for the logs as they are now, a step at a time."""
        self._runs = {}
        for log in self._logs:
            for anchor, steps in log.runs:
                self._runs.setdefault(anchor, []).append(_Cursor(log, steps))
        end, replayed = self._start, dict[tuple[int, int], None]()
        for way in self._walk(end, 0):
            if way.had_rivals and end.board.people:
                replayed[end.board.game.seat, end.board.game.turns + 1] = None
            end = way
            yield
        self._end, self.replayed = end, tuple(replayed)

    def _walk(self, way: _Way, depth: int) -> Iterator[_Way]:
        while ways := self._ways_on(way):
            if len(ways) > 1 and depth < _DEEPEST_RIVALRY:
                merit = partial(self._merit, way.board, depth=depth + 1)
                way = max(ways, key=merit)._replace(had_rivals=True)
            else:
                way = ways[0]
            yield way

    def _ways_on(self, way: _Way) -> list[_Way]:
        """Each legal step from a board, in an order that is the same on every device."""
        board, offers = way.board, dict[tuple[str, str], list[_Cursor]]()
        for log, steps, place in (*way.cursors, *self._runs.get(board.history, ())):
            if place < len(steps):
                onward = _Cursor(log, steps, place + 1)
                offers.setdefault((log.hello.id, steps[place]), []).append(onward)
        boards = ((self._after(board, *offer), offers[offer]) for offer in sorted(offers))
        return [_Way(after, tuple(cursors)) for after, cursors in boards if after]

    def _after(self, board: Board, device: str, step: str) -> Board | None:
        up, key = board.game.seat, (board.history, device, step)
        is_own = not board.people or board.seat_of(device, self._logs) == up
        if not (is_own or Absences(self._logs, board, in_hindsight=True).is_computers(up)):
            return None
        if key not in self._known and (after := board.after(device, step, self._logs)):
            self._known[key] = after
        return self._known.get(key)

    def _merit(self, before: Board, way: _Way, depth: int) -> tuple[int, int, int]:
        """How strong a claim a step has, by the three rules."""
        board, mover = way.board, way.board.mover
        own_seat = board.seat_of(mover, self._logs)
        seat = before.game.seat if before.people else own_seat or 0
        standing = 2 + (mover in before.holders) if own_seat == seat else mover == before.mover
        total = board.game.totals[seat]
        for later in self._walk(way, depth):
            up, after = board.game.seat, later.board
            if up != seat and after.seat_of(after.mover, self._logs) == up:
                return 1 + (after.mover in board.holders), standing, -total
            if board.game.turns == before.game.turns:
                total = after.game.totals[seat]
            board = after
        return 2 * board.game.over, standing, -total
