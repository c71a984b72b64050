"""The game so far, newest turn first."""

from collections.abc import Iterator

from farkle.engine.game import Game
from farkle.play.games.teams import Teams
from farkle.play.games.turns import PlayedTurn, extend
from farkle.ui.core.nodes import Fixed, Node, h
from farkle.ui.parts.dice import small_dice
from farkle.ui.parts.looks import looks_in
from farkle.ui.text import number, say


def _entry(turn: PlayedTurn, game: Game, thrower: str) -> Node:
    """One turn: who played it, each throw with what was kept, and how it ended."""
    end = turn.end
    outcome, notes = None, []
    if turn.carried:
        notes.append(say("table.log_carried", points=turn.carried))
    if end and end.banked:
        points = number(end.points, signed=True)
        outcome = h("span.banked", say("table.log_banked", points=points, total=turn.total))
    elif end and end.skipped:
        outcome = h("span", say("pad.skipped"))
    elif end:
        lost = say("table.log_lost", points=end.points) if end.points else say("table.farkle")
        outcome = h("span.lost", lost)
        if end.penalty:
            notes.append(say("table.penalty", points=end.penalty))
    elif turn.wins:
        outcome = h("span.banked", say("table.instant_win"))
    throws = (
        small_dice(faces, kept.faces, looks_in(game, dice, turn.seat), kept.places)
        for dice, faces, kept in turn.throws
    )
    return h(
        "li",
        h("div.heading", h("span.name", thrower, dir="auto"), outcome),
        h("div.throws", *throws),
        *(h("small", note) for note in notes),
    )


class Log:
    """A view of each turn of one game, which is added to as the game goes on."""

    def __init__(self, game: Game, teams: Teams) -> None:
        self._teams = teams
        self._written = Game.new(game.rules, game.seats, game.bags or None)
        self._turns: list[PlayedTurn] = []
        self._entries: list[Fixed] = []

    @property
    def entries(self) -> tuple[Fixed, ...]:
        """The turns that have been written, the latest first."""
        return tuple(reversed(self._entries))

    def writing(self, game: Game) -> Iterator[None]:
        """Add what has happened in the game since the last call, a turn at a time."""
        for event in game.events[len(self._written.events) :]:
            before, self._written = self._written, self._written.play(event)
            extend(self._turns, before, event, self._written)
            is_last = len(self._written.events) == len(game.events)
            if self._turns and (self._turns[-1].end or is_last):
                turn = self._turns[-1]
                own = sum(each.seat == turn.seat for each in self._turns)
                entry = _entry(turn, game, self._teams.of_turn(turn.seat, own))
                self._entries[len(self._turns) - 1 :] = [Fixed(entry)]
                yield
