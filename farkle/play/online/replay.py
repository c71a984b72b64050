"""The one game that a set of logs tells of, whatever order they arrived in.

Logs can offer several steps at one moment: a person on two devices, a person and the computer
that stood in for them, or a cheat's second try. The step that counts is, in this order:

1. one that another person has played on from, on the device that they were playing on;
2. one that leads to the end of the game;
3. one that another person has played on from on a new device, and then one that its maker has;
4. the person's own, and from the device that they were playing on;
5. the one after which the turn scores least, so that a second try gains nothing.

A host could start twice, the second time with guests of their own making. No log can show which
guests are real, so a device first of all keeps to the start that it has played on from.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from farkle.play.online.absence import Absences
from farkle.play.online.board import Board
from farkle.play.online.logs import DeviceLog, Logs

_UNUSED, _USED_BY_MAKER, _USED_BY_NEWCOMER, _ENDS_THE_GAME, _USED_BY_ANOTHER = range(5)


class _Cursor(NamedTuple):
    """A place in one of a log's runs of steps."""

    log: DeviceLog
    steps: list[str]
    place: int = 0


@dataclass
class _Way:
    """The board after a step, the runs that have that step, and the steps that can follow."""

    board: Board
    cursors: tuple[_Cursor, ...] = ()
    onward: list["_Way"] = field(default_factory=list)
    """Once they have been weighed, the one that counts is first."""

    def line(self) -> Iterator["_Way"]:
        """This step, and each that counts after it."""
        way = self
        yield way
        while way.onward:
            way = way.onward[0]
            yield way


class Replayer:
    """Works out the board from the logs. It remembers each step, to be quick the next time."""

    def __init__(self, logs: Logs, me: Callable[[], str]) -> None:
        self._logs, self._me = logs, me
        self._known: dict[tuple[str, str, str], Board] = {}
        self._runs: dict[str, list[_Cursor]] = {}
        self._end = _Way(Board.before_start(logs))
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
        ways = [_Way(Board.before_start(self._logs))]
        for way in ways:  # The list grows, and has each step before those that follow it.
            way.onward = self._ways_on(way)
            ways += way.onward
            yield
        for way in reversed(ways):
            if len(way.onward) > 1:
                way.onward.sort(key=partial(self._merit, way.board), reverse=True)
                yield
        *earlier, self._end = ways[0].line()
        games = (way.board.game for way in earlier if len(way.onward) > 1)
        self.replayed = tuple(dict.fromkeys((game.seat, game.turns + 1) for game in games))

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

    def _merit(self, before: Board, way: _Way) -> tuple[int, ...]:
        """How strong a claim a step has, by the rules above."""
        mover, me = way.board.mover, self._me()
        maker = way.board.seat_of(mover, self._logs) or 0
        seat = before.game.seat if before.people else maker
        is_my_start = not before.people and any(each.board.mover == me for each in way.line())
        standing = 2 + (mover in before.holders) if maker == seat else mover == before.mover
        games = (each.board.game for each in way.line())
        ended = next((game for game in games if game.turns > before.game.turns), before.game)
        return is_my_start, self._use_made_of(way, seat, maker), standing, -ended.totals[seat]

    def _use_made_of(self, way: _Way, seat: int, maker: int) -> int:
        """How firmly the game has been built on a step that `maker` made for a seat."""
        use = _UNUSED
        for each in way.line():
            up = each.board.game.seat
            mover = each.onward[0].board.mover if each.onward else ""
            if each.board.game.over:
                return _ENDS_THE_GAME
            if up != seat and each.board.seat_of(mover, self._logs) == up:
                if up != maker:
                    return _USED_BY_ANOTHER if mover in way.board.holders else _USED_BY_NEWCOMER
                use = _USED_BY_MAKER
        return use
