"""The score pad: a match whose dice are real, and whose entries and players can be changed."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Literal, NamedTuple

from farkle.engine.events import Order, Skip, Tally
from farkle.engine.game import Game
from farkle.engine.names import tidy_name
from farkle.engine.record import Record, Seat
from farkle.engine.rules import Rules
from farkle.engine.scoring import Faces
from farkle.play.ledger import Entry, Ledger
from farkle.play.match import Match, new_record
from farkle.play.standing import PAD
from farkle.play.store import Store
from farkle.play.typed import read_points
from farkle.strategy.choice import Choice

_MOST_REMEMBERED = 100
"""How many corrections Undo remembers, and how many steps Redo does."""
_NO_DICE = {"Selected": "", "Entering": ""}


def new_pad_record(rules: Rules, seats: tuple[Seat, ...], now: float) -> Record:
    """A game for real dice. People can play for as long as they like, so it has no throw cap."""
    return new_record(rules.but(roll_cap=0), seats, now, Mode=PAD)


def playing_order(game: Game) -> tuple[int, ...]:
    """The seats that have not left, in their order of play."""
    return game.line_up.order if game.line_up else tuple(range(game.seats))


class Change(NamedTuple):
    """What Undo took back, or Redo put back."""

    kind: Literal["die", "move", "correction", "players"]
    entry: Entry | None = None


class _Step(NamedTuple):
    """The pad as it was on one side of a change."""

    change: Change
    ledger: Ledger
    seats: tuple[Seat, ...]
    dice_notes: Mapping[str, str]


class Pad(Match):
    """A match played with real dice. Faces are entered one by one, and a choice throws nothing."""

    def __init__(self, record: Record, save: Callable[[Record], None]) -> None:
        super().__init__(record, save, lambda count: ())
        self.ledger = Ledger.of(record.game)
        self._edits: list[tuple[_Step, str]] = []
        """The pad before each change that was not a move, with the ledger's text after it."""
        self._undone: list[_Step] = []

    # Entering a turn

    @property
    def entering(self) -> Faces:
        """The faces of the next throw that have been entered so far."""
        noted = [int(face) for face in self.record.notes.get("Entering", "") if face in "123456"]
        return tuple(noted[: self.game.dice_left - 1])

    def enter_face(self, face: int) -> None:
        """Add a die to the next throw. The last die makes the throw."""
        faces = (*self.entering, face)
        if len(faces) == self.game.dice_left:
            self.move_to(self.game.roll(faces))
        else:
            self._enter(faces)
            self._undone.clear()

    def enter_points(self, typed: str) -> None:
        """Bank a whole turn's points. Raises a FarkleError that says why they cannot be."""
        self.move_to(self.game.tally(read_points(typed)))

    def farkle(self) -> None:
        """End the turn with a farkle whose faces are not entered."""
        self.move_to(self.game.tally(0))

    def skip(self) -> None:
        """Pass over the player who is up."""
        self.move_to(self.game.skip())

    def play(self, choice: Choice) -> None:
        self.move_to(choice.apply(self.game))

    def move_to(self, game: Game) -> None:
        known = len(self.game.events)
        is_later = len(game.events) >= known
        ledger = self.ledger.plus(game.events[known:]) if is_later else Ledger.of(game)
        self._commit(ledger, self.seats, _NO_DICE)
        self._undone.clear()

    # Mending

    def correct(self, index: int, points: int | None, *, may_end: bool = False) -> None:
        """Make the turn at an index a bank, a farkle (0) or, with None, remove it.

        A removed turn counts as skipped, so later turns stay with their players. If it was the
        last entry, its player is up again. Raises as `Ledger.rewritten` does.
        """
        entries = self.ledger.entries
        if points is None and index == len(entries) - 1:
            ledger = self.ledger.up_to(index)
        else:
            event = Skip() if points is None else Tally(points)
            ledger = self.ledger.rewritten(index, [event], may_end=may_end)
        self._edit(Change("correction", entries[index]), ledger, self.seats)

    def rename(self, seat: int, name: str) -> None:
        """Give a player another name, throughout the game."""
        seats = (*self.seats[:seat], Seat(tidy_name(name)), *self.seats[seat + 1 :])
        self._edit(Change("players"), self.ledger, seats)

    def join(self, name: str) -> None:
        """Add a player, who starts from nothing and plays last in this round."""
        ledger, seats = self.ledger.with_seat(), (*self.seats, Seat(tidy_name(name)))
        if ledger.entries:
            ledger = ledger.plus([Order((*playing_order(self.game), self.game.seats))])
        self._edit(Change("players"), ledger, seats)

    def reorder(self, seats: Sequence[int]) -> None:
        """Have these seats play from now on, in this order. Any other leaves, and can come back."""
        self._edit(Change("players"), self.ledger.plus([Order(tuple(seats))]), self.seats)

    # Undo and redo

    @property
    def can_undo(self) -> bool:
        """Whether there is anything to take back."""
        return bool(self.entering or self.ledger.entries or self._edits)

    @property
    def can_redo(self) -> bool:
        """Whether something was taken back, and nothing has been entered since."""
        return bool(self._undone)

    def undo(self) -> Change | None:
        """Take back the last face, throw, choice, typed turn, correction or change of players."""
        if self.entering:
            step = self._step(Change("die"))
            self._enter(self.entering[:-1])
        elif self._edits and self._edits[-1][1] == self.ledger.text:
            earlier = self._edits[-1][0]
            step = self._step(earlier.change)
            self._commit(earlier.ledger, earlier.seats, earlier.dice_notes)
            self._edits.pop()
        elif self.ledger.entries:
            step = self._step(Change("move", self.ledger.entries[-1]))
            self._commit(self.ledger.without_last_move(), self.seats, _NO_DICE)
        else:
            return None
        self._undone = [*self._undone, step][-_MOST_REMEMBERED:]
        return step.change

    def redo(self) -> Change | None:
        """Put back what `undo` last took."""
        if not self._undone:
            return None
        step = self._undone[-1]
        earlier = self._step(step.change)
        self._commit(step.ledger, step.seats, step.dice_notes)
        self._undone.pop()
        if step.change.kind in ("correction", "players"):
            self._edits.append((earlier, step.ledger.text))
        return step.change

    # Saving

    def _enter(self, faces: Faces) -> None:
        self.note(Entering="".join(map(str, faces)))

    def _step(self, change: Change) -> _Step:
        notes = {key: self.record.notes.get(key, "") for key in _NO_DICE}
        return _Step(change, self.ledger, self.seats, notes)

    def _edit(self, change: Change, ledger: Ledger, seats: tuple[Seat, ...]) -> None:
        earlier = self._step(change)
        is_same_turn = (ledger.game.seat, ledger.game.turns) == (self.game.seat, self.game.turns)
        self._commit(ledger, seats, {} if is_same_turn and not ledger.game.over else _NO_DICE)
        self._edits = [*self._edits, (earlier, ledger.text)][-_MOST_REMEMBERED:]
        self._undone.clear()

    def _adopt(self, game: Game, /, **changes: str) -> None:
        self._commit(self.ledger._replace(game=game), self.seats, changes)

    def _commit(self, ledger: Ledger, seats: tuple[Seat, ...], changes: Mapping[str, str]) -> None:
        notes = {key: value for key, value in {**self.record.notes, **changes}.items() if value}
        record = Record(ledger.game, seats, notes)
        self._save(record)
        self.record, self.ledger = record, ledger


class StoredPad(Pad):
    """The pad in its slot."""

    def __init__(self, record: Record, store: Store) -> None:
        super().__init__(record, partial(store.save, PAD))
