"""The game so far, newest turn first."""

from farkle.engine.events import Event
from farkle.engine.game import Game
from farkle.engine.record import Seat
from farkle.play.turns import Turn, extend
from farkle.web.dom import Element, el, fill
from farkle.web.pictures import small_dice
from farkle.web.wording import number, say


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
    """A list that grows as events are shown."""

    def __init__(self, node: Element, seats: tuple[Seat, ...]) -> None:
        self._node = node
        self._seats = seats
        self._turns: list[Turn] = []
        fill(node)

    def add(self, before: Game, event: Event, after: Game) -> None:
        """Tell of one more event."""
        known = len(self._turns)
        extend(self._turns, before, event, after)
        if len(self._turns) == known:
            self._node.firstElementChild.remove()
        self._node.prepend(entry(self._turns[-1], self._seats))

    def catch_up(self, game: Game) -> None:
        """Tell of a whole game at once."""
        for step in game.replay():
            extend(self._turns, *step)
        fill(self._node, *(entry(turn, self._seats) for turn in reversed(self._turns)))
