"""The game so far, newest turn first."""

import asyncio
from collections import deque
from collections.abc import Iterable, Iterator

from farkle.engine.events import Event
from farkle.engine.game import Game
from farkle.engine.record import Seat
from farkle.play.turns import Turn, extend
from farkle.web.dom import Element, el, fill, put
from farkle.web.pictures import small_dice
from farkle.web.tasks import in_slices, spawn
from farkle.web.wording import number, say

Step = tuple[Game, Event, Game]

_AFTER_THE_DICE = 0.05


def entry(turn: Turn, seats: tuple[Seat, ...]) -> Element:
    """One turn: who, each throw with what was kept, and how it ended."""
    end = turn.end
    outcome, notes = None, []
    if turn.carried:
        notes.append(say("table.log_carried", points=turn.carried))
    if end and end.banked:
        outcome = el(
            "span.banked",
            say("table.log_banked", points=number(end.points, signed=True), total=turn.total),
        )
    elif end:
        lost = say("table.log_lost", points=end.points) if end.points else say("table.farkle")
        outcome = el("span.lost", lost)
        if end.penalty:
            notes.append(say("table.penalty", points=end.penalty))
    return el(
        "li",
        el("div.heading", el("span.name", seats[turn.seat].name, dir="auto"), outcome),
        el("div.throws", *(small_dice(faces, kept) for faces, kept in turn.throws)),
        *(el("small", note) for note in notes),
    )


class Log:
    """A list that grows as events are shown. It is written in the background, never in a hurry."""

    def __init__(self, node: Element, seats: tuple[Seat, ...], game: Game) -> None:
        self._seats = seats
        self._turns: list[Turn] = []
        self._untold: deque[Iterable[Step]] = deque([game.replay()])
        self._node = node
        fill(node)
        self._task = self._begin_telling()

    def add(self, before: Game, event: Event, after: Game) -> None:
        """Tell of one more event."""
        self._untold.append([(before, event, after)])
        if self._task.done():
            self._task = self._begin_telling()

    def stop(self) -> None:
        """Leave the list to another log."""
        self._task.cancel()

    def _begin_telling(self) -> asyncio.Task[None]:
        put(self._node, aria_busy="true")
        return spawn(self._tell())

    async def _tell(self) -> None:
        await asyncio.sleep(_AFTER_THE_DICE)
        while self._untold:
            await in_slices(self._telling(self._untold.popleft()))
        put(self._node, aria_busy=None)

    def _telling(self, steps: Iterable[Step]) -> Iterator[None]:
        """A turn is written when it ends, and the last as far as it has come."""
        written = True
        for step in steps:
            extend(self._turns, *step)
            written = self._turns[-1].end is not None
            if written:
                self._write()
                yield
        if not written:
            self._write()

    def _write(self) -> None:
        if self._node.childElementCount == len(self._turns):
            self._node.firstElementChild.remove()
        self._node.prepend(entry(self._turns[-1], self._seats))
