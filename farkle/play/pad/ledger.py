"""The score pad's ledger: a game as a list of entries, any of which can be rewritten."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from farkle.engine.errors import FarkleError, IllegalMove
from farkle.engine.events import Bank, Event, Order, Skip
from farkle.engine.game import Game
from farkle.engine.game.state import TurnEnd
from farkle.engine.record.notation import play_line, write_moves
from farkle.play.games.turns import round_after


class LedgerEntry(NamedTuple):
    """One turn, perhaps unfinished, or one change of who plays."""

    events: tuple[Event, ...]
    before: Game
    after: Game
    round: int

    @property
    def seat(self) -> int:
        """The seat that was up."""
        return self.before.seat

    @property
    def is_turn(self) -> bool:
        """Whether it is a turn."""
        return not isinstance(self.events[0], Order)

    @property
    def end(self) -> TurnEnd | None:
        """How the turn ended, if it has."""
        return self.after.last_turn if self.after.turns > self.before.turns else None

    @property
    def text(self) -> str:
        """Its lines in a record."""
        return "".join(f"{line}\n" for line in write_moves(self.events))


class ConflictError(Exception):
    """A correction would make the entry at `index` impossible, for `reason`."""

    def __init__(self, index: int, reason: FarkleError) -> None:
        super().__init__(index, reason)
        self.index, self.reason = index, reason


class Ledger(NamedTuple):
    """A game, its entries and their text. Adding or taking back a move replays one turn at most."""

    game: Game
    entries: tuple[LedgerEntry, ...] = ()
    text: str = ""

    @classmethod
    def of(cls, game: Game) -> Ledger:
        """The ledger of a game."""
        return cls(Game.new(game.rules, game.seats)).plus(game.events)

    def plus(self, events: Iterable[Event]) -> Ledger:
        """The ledger after some more moves. Raises IllegalMove."""
        last = self.entries[-1] if self.entries else None
        start = self.up_to(len(self.entries) - 1) if last else self
        game, added = self.game, [last] if last else []
        for event in events:
            before, game = game, game.play(event)
            if last and last.is_turn and not last.end:
                last = added[-1] = last._replace(events=(*last.events, event), after=game)
            else:
                played = last.round if last else 1
                last = LedgerEntry((event,), before, game, round_after(played, before))
                added.append(last)
        text = "".join(entry.text for entry in added)
        return Ledger(game, start.entries + tuple(added), start.text + text)

    def up_to(self, index: int) -> Ledger:
        """The ledger as it was before the entry at an index."""
        cut = sum(len(entry.text) for entry in self.entries[index:])
        return Ledger(self.entries[index].before, self.entries[:index], self.text[:-cut])

    def without_last_move(self, least: int = 0) -> Ledger:
        """The ledger before the last roll, choice, typed turn or change of who plays.

        A bank goes with the keep before it, unless that would leave fewer than `least` events.
        """
        events = self.entries[-1].events
        with_keep = isinstance(events[-1], Bank) and len(self.game.events) - 2 >= least
        return self.up_to(len(self.entries) - 1).plus(events[: -2 if with_keep else -1])

    def with_text(self, text: str, seats: int) -> Ledger:
        """The ledger of a text under the same rules. Only what differs is played again."""
        start = self if seats == self.game.seats else Ledger(Game.new(self.game.rules, seats))
        while not text.startswith(start.text):
            start = start.up_to(len(start.entries) - 1)
        game = reduce(play_line, text[len(start.text) :].splitlines(), start.game)
        return start.plus(game.events[len(start.game.events) :])

    def rewritten(self, index: int, events: Sequence[Event], *, may_end: bool = False) -> Ledger:
        """The ledger with other moves for one entry, and every later entry played again.

        Raises IllegalMove for the new moves, and ConflictError for a later entry that could not
        stand. With `may_end`, entries that would follow the end of the game are dropped instead.
        """
        start = self.up_to(index).plus(events)
        game, later = start.game, list[Event]()
        for place, entry in enumerate(self.entries[index + 1 :], index + 1):
            if game.over and (may_end or isinstance(entry.events[0], Skip | Order)):
                continue
            try:
                game = _played_again(game, entry, entry.seat)
            except FarkleError as reason:
                raise ConflictError(place, reason) from reason
            later += entry.events
        return start.plus(later)

    def with_seat(self) -> Ledger:
        """The ledger with one more seat, which has sat out from the start."""
        game = self.game
        opening = Game.new(game.rules, game.seats + 1)
        if self.entries and self.entries[0].is_turn:
            opening = opening.reorder(range(game.seats))
        return Ledger.of(opening).plus(game.events)

    def without_seat(self, seat: int) -> Ledger | None:
        """The ledger as if a seat had never been there.

        It is None if the seat has done more than be skipped, or if another's turn would not stand.
        """
        own = (entry for entry in self.entries if entry.is_turn and entry.seat == seat)
        if self.game.seats == 1 or any(entry.events != (Skip(),) for entry in own):
            return None
        game = Game.new(self.game.rules, self.game.seats - 1)
        try:
            for entry in self.entries:
                if isinstance(event := entry.events[0], Order):
                    order = tuple(each - (each > seat) for each in event.seats if each != seat)
                    if order != playing_order(game) and not game.over:
                        game = game.play(replace(event, seats=order))
                elif entry.seat != seat:
                    game = _played_again(game, entry, entry.seat - (entry.seat > seat))
        except FarkleError:
            return None
        return Ledger.of(game)


def playing_order(game: Game) -> tuple[int, ...]:
    """The seats that have not left, in their order of play."""
    return game.line_up.order if game.line_up else tuple(range(game.seats))


def _played_again(game: Game, entry: LedgerEntry, seat: int) -> Game:
    """The game after an entry, which must fall to this seat and end as it did."""
    if entry.is_turn and game.seat != seat and not game.over:
        raise IllegalMove("other_turn")
    after = reduce(Game.play, entry.events, game)
    if after.turns - game.turns != entry.after.turns - entry.before.turns:
        raise IllegalMove("other_result")
    return after
