"""A game's events, held so that a game shares them with the games before it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import overload

from farkle.engine.events import Event

_RUN = 32
"""The most events that one move copies."""


class EventLog(Sequence[Event]):
    """Events that equal their tuple, and hash, slice and print as it does.

    A log is a short run of the latest events and a link to the log before them, so adding an
    event, or reading the last few, costs the same in a game of any length.
    """

    __slots__ = ("_earlier", "_run", "_start")

    def __init__(self, run: Iterable[Event] = (), earlier: EventLog | None = None) -> None:
        self._run = tuple(run)
        self._earlier = earlier
        self._start = len(earlier) if earlier else 0

    def then(self, event: Event) -> EventLog:
        """This log with one more event."""
        if len(self._run) < _RUN:
            return EventLog((*self._run, event), self._earlier)
        return EventLog((event,), self)

    def continues(self, other: Sequence[Event]) -> bool:
        """Whether this log begins with those events. It is quick if it grew from them."""
        log = self
        while log._start >= len(other) and log._earlier:
            log = log._earlier
        return EventLog(log._run[: len(other) - log._start], log._earlier) == other

    def _since(self, start: int) -> tuple[Event, ...]:
        log, runs = self, [self._run]
        while log._start > start and log._earlier:
            log = log._earlier
            runs.append(log._run)
        return tuple(chain.from_iterable(reversed(runs)))[start - log._start :]

    def __len__(self) -> int:
        return self._start + len(self._run)

    def __iter__(self) -> Iterator[Event]:
        return iter(self._since(0))

    @overload
    def __getitem__(self, index: int) -> Event: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Event, ...]: ...
    def __getitem__(self, index: int | slice) -> Event | tuple[Event, ...]:
        places = range(len(self))[index]
        if isinstance(places, range):
            forwards = places.step == 1
            return self._since(places.start)[: len(places)] if forwards else tuple(self)[index]
        log = self
        while log._start > places and log._earlier:
            log = log._earlier
        return log._run[places - log._start]

    def __eq__(self, other: object) -> bool:
        if isinstance(other, EventLog) and other._earlier is self._earlier:
            return self._run == other._run
        if isinstance(other, EventLog | tuple):
            return len(self) == len(other) and tuple(self) == tuple(other)
        return NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __reduce__(self) -> tuple[type[EventLog], tuple[tuple[Event, ...]]]:
        # Flat, because following the links of a long game would overflow the stack.
        return EventLog, (tuple(self),)

    def __repr__(self) -> str:
        return repr(tuple(self))
