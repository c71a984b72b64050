"""The score pad: a match whose dice are real, and whose entries and players can be changed."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import astuple, replace
from functools import partial
from typing import NamedTuple

from farkle.engine.events import Order, Skip, Tally
from farkle.engine.game import Game
from farkle.engine.names import tidy_name
from farkle.engine.plain import whole_number
from farkle.engine.record import Record, Seat
from farkle.engine.record.notation import FORFEIT
from farkle.engine.rules import Rules
from farkle.engine.scoring import FACES, Faces
from farkle.play.games.headers import TEAMS
from farkle.play.games.modes import PAD
from farkle.play.games.stock_names import StockNames
from farkle.play.games.teams import JOINED, Teams, members, teams_note
from farkle.play.pad.ledger import Ledger, LedgerEntry, playing_order
from farkle.play.pad.undo import MOST_STEPS, Kind, Patch, Step, Steps
from farkle.play.storage.shelf import PAD_UNDO
from farkle.play.storage.store import Store
from farkle.play.table.match import Match, new_record
from farkle.play.text.typed import read_sum
from farkle.strategy.choice import Choice

_MOST_PLAUSIBLE = 10_000
_NO_DICE = {"Selected": "", "Entering": ""}
_UNDONE_NOTES = {**_NO_DICE, TEAMS: "", JOINED: ""}
"""The headers that a step of Undo restores."""


def new_pad_record(rules: Rules, seats: tuple[Seat, ...], now: float) -> Record:
    """A game for real dice. People can play for as long as they like, so it has no throw cap."""
    return new_record(rules.but(roll_cap=0), seats, now, Mode=PAD, **teams_note(seats))


def is_implausible(game: Game, points: int) -> bool:
    """Whether so many points in this turn are more likely a slip of the finger than true."""
    rules = game.rules
    alike = (rules.scoring.selections((face,) * rules.dice) for face in FACES)
    best_roll = max((found[0].points for found in alike if found), default=0)
    return points - game.turn_points > max(_MOST_PLAUSIBLE, best_roll)


class Change(NamedTuple):
    """What Undo took back, or Redo put back."""

    kind: Kind
    entry: LedgerEntry | None = None


def _entering(faces: Faces) -> dict[str, str]:
    return {"Entering": "".join(map(str, faces))}


def _joined(late: Iterable[tuple[int, int]]) -> dict[str, str]:
    return {JOINED: " ".join(f"{seat + 1}/{turn}" for seat, turn in late)}


class Pad(Match):
    """A match played with real dice. Faces are entered one by one, and a choice throws nothing."""

    def __init__(self, record: Record, save: Callable[[Record], None]) -> None:
        super().__init__(record, save, lambda count: ())
        self.ledger = Ledger.of(record.game)._replace(game=record.game)
        self._steps = Steps()
        self._names: Callable[[], StockNames] = StockNames.in_english

    @property
    def teams(self) -> Teams:
        """Who is in each seat."""
        return Teams.of(self.record)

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
            self._commit(self.ledger, self.seats, _entering(faces), Steps(self.steps.undo))

    def enter_points(self, typed: str) -> None:
        """Bank a whole turn's points. Raises a FarkleError that says why they cannot be."""
        self.move_to(self.game.tally(read_sum(typed)))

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
        self._commit(ledger, self.seats, _NO_DICE, Steps(self.steps.undo))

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
        self._edit(ledger, self.seats, index)

    def rename(self, seat: int, name: str) -> None:
        """Give a player another name, throughout the game.

        If it lists more people, the last of them join the team now, and take no turn that has
        been played or is up.
        """
        renamed, late = Seat(tidy_name(name)), self.teams.joined
        more = len(members(renamed)) - len(self.teams.people[seat])
        own = [each for each in late if each[0] == seat]
        turns = sum(bool(entry.end) for entry in self.ledger.entries if entry.seat == seat)
        first = turns + 1 + (self.game.seat == seat or self.game.over)
        own = (own + [(seat, first)] * more)[: max(len(own) + more, 0)]
        notes = _joined((*(each for each in late if each[0] != seat), *own))
        self._edit(self.ledger, (*self.seats[:seat], renamed, *self.seats[seat + 1 :]), notes=notes)

    def join(self, name: str) -> None:
        """Add a player, who starts from nothing and plays last in this round."""
        ledger, seats = self.ledger.with_seat(), (*self.seats, Seat(tidy_name(name)))
        if ledger.entries:
            ledger = ledger.plus([Order((*playing_order(self.game), self.game.seats))])
        self._edit(ledger, seats)

    def remove(self, seat: int) -> None:
        """Take out a player who was added by mistake, if `Ledger.without_seat` allows it."""
        if ledger := self.ledger.without_seat(seat):
            late = ((n - (n > seat), turn) for n, turn in self.teams.joined if n != seat)
            self._edit(ledger, (*self.seats[:seat], *self.seats[seat + 1 :]), notes=_joined(late))

    def reorder(self, seats: Sequence[int]) -> None:
        """Have these seats play from now on, in this order. Any other leaves, and can come back."""
        self._edit(self.ledger.plus([Order(tuple(seats))]), self.seats)

    # Undo and redo

    @property
    def steps(self) -> Steps:
        """What Undo and Redo remember."""
        return self._steps

    @property
    def can_undo(self) -> bool:
        """Whether there is anything to take back."""
        return bool(self.entering or self.ledger.entries or self.steps.undo)

    @property
    def can_redo(self) -> bool:
        """Whether something was taken back, and nothing has been entered since."""
        return bool(self.steps.redo)

    def undo(self) -> Change | None:
        """Take back the last face, throw, choice, typed turn, correction or change of players."""
        (undo, redo), ledger, seats = self.steps, self.ledger, self.seats
        since = undo[-1].events if undo else 0
        kind: Kind
        if self.entering:
            kind, index, notes = "die", None, _entering(self.entering[:-1])
        elif len(self.game.events) > since:
            kind, index, notes = "move", len(ledger.entries) - 1, _NO_DICE
            ledger = ledger.without_last_move(since)
        elif undo:
            step, undo = undo[-1], undo[:-1]
            kind, index, notes = step.kind, step.entry, _UNDONE_NOTES | step.notes
            ledger, seats = self._after(step)
        else:
            return None
        back = self._step_back(kind, index, ledger, seats)
        change = self._change(back, ledger if kind == "correction" else self.ledger)
        self._commit(ledger, seats, notes, Steps(undo, (*redo, back)[-MOST_STEPS:]))
        return change

    def redo(self) -> Change | None:
        """Put back what `undo` last took."""
        undo, redo = self.steps
        if not redo:
            return None
        step = redo[-1]
        ledger, seats = self._after(step)
        if step.kind in ("correction", "players"):
            undo = (*undo, self._step_back(step.kind, step.entry, ledger, seats))
        change = self._change(step, self.ledger if step.kind == "correction" else ledger)
        self._commit(ledger, seats, _UNDONE_NOTES | step.notes, Steps(undo, redo[:-1]))
        return change

    @staticmethod
    def _change(step: Step, ledger: Ledger) -> Change:
        return Change(step.kind, None if step.entry is None else ledger.entries[step.entry])

    def _step_back(
        self, kind: Kind, index: int | None, ledger: Ledger, seats: tuple[Seat, ...]
    ) -> Step:
        """The step back to the present pad, from one with this ledger and these seats."""
        return Step(
            kind,
            index,
            len(ledger.game.events),
            {key: value for key, value in self.record.notes.items() if key in _UNDONE_NOTES},
            Patch.between(self._seats_text(seats), self._seats_text(self.seats)),
            Patch.between(ledger.text, self.ledger.text),
        )

    def _after(self, step: Step) -> tuple[Ledger, tuple[Seat, ...]]:
        stored = json.loads(step.seats.applied(self._seats_text(self.seats)))
        seats = self._names().shown([Seat(*each) for each in stored])
        return self.ledger.with_text(step.moves.applied(self.ledger.text), len(seats)), seats

    def _seats_text(self, seats: tuple[Seat, ...]) -> str:
        return json.dumps([astuple(seat) for seat in self._names().stored(seats)])

    # Saving

    def _edit(
        self,
        ledger: Ledger,
        seats: tuple[Seat, ...],
        corrected: int | None = None,
        notes: Mapping[str, str] | None = None,
    ) -> None:
        """Make a correction to the entry at an index, or else a change of players."""
        kind: Kind = "players" if corrected is None else "correction"
        undo = (*self.steps.undo, self._step_back(kind, corrected, ledger, seats))
        is_same_turn = (ledger.game.seat, ledger.game.turns) == (self.game.seat, self.game.turns)
        dice = {} if is_same_turn and not ledger.game.over else _NO_DICE
        teams = {} if TEAMS in self.record.notes else teams_note(set(seats) - set(self.seats))
        self._commit(ledger, seats, {**dice, **teams, **(notes or {})}, Steps(undo[-MOST_STEPS:]))

    def _adopt(self, game: Game, /, **changes: str) -> None:
        self._commit(self.ledger._replace(game=game), self.seats, changes, self.steps)

    def _commit(
        self, ledger: Ledger, seats: tuple[Seat, ...], changes: Mapping[str, str], steps: Steps
    ) -> None:
        notes = {key: value for key, value in {**self.record.notes, **changes}.items() if value}
        moves = self.ledger.text  # Its last line may yet gain a keep or a bank.
        if (
            not ledger.text.startswith((moves, f"{moves[:-1]} "))
            or seats[: len(self.seats)] != self.seats
        ):
            # It tells an import which of two versions of the game is the corrected one.
            notes["Revision"] = str((whole_number(notes.get("Revision", "")) or 0) + 1)
        record = Record(ledger.game, seats, notes)
        self._write(record, ledger)
        self.record, self.ledger, self._steps = record, ledger, steps

    def _write(self, record: Record, ledger: Ledger) -> None:
        self._save(record)


class StoredPad(Pad):
    """The pad in its slot. Its steps are stored after it, as a cache that gives way to any game."""

    def __init__(self, record: Record, store: Store) -> None:
        # Version 0.1 called a lone player You, but the pad speaks of everybody by name.
        if store.as_stored(record).seats == (Seat("You"),):
            record = replace(record, seats=store.names().shown([Seat("Player 1")]))
        super().__init__(record, partial(store.save, PAD))
        self._store, self._shelf, self._names = store, store.shelf, store.names
        self._stored_steps: str | None = None

    @property
    def steps(self) -> Steps:
        """The stored steps, if they are this pad's. Another tab's can arrive after its game."""
        text = self._shelf.get_cache(PAD_UNDO)
        if text and text != self._stored_steps:
            self._stored_steps = text
            self._steps = Steps.from_text(text, self._owner) or self._steps
        return self._steps

    @property
    def _owner(self) -> str:
        """All of the pad that the steps depend on."""
        return f"{self.record.notes['Id']}\n{self._seats_text(self.seats)}\n{self.ledger.text}"

    def _commit(
        self, ledger: Ledger, seats: tuple[Seat, ...], changes: Mapping[str, str], steps: Steps
    ) -> None:
        super()._commit(ledger, seats, changes, steps)
        self._stored_steps = steps.to_text(self._owner)
        self._shelf.set_cache(PAD_UNDO, self._stored_steps)

    def _write(self, record: Record, ledger: Ledger) -> None:
        """Store the ledger's text, so that Undo need not write every move out again."""
        text = ""
        # A claim changes the record's first line, and a forfeit is written as the format says.
        if record.format == 1 and FORFEIT not in ledger.text:
            unplayed = replace(record, game=Game.new(record.game.rules, record.game.seats))
            text = self._store.as_stored(unplayed).to_text() + ledger.text
        self._store.save(PAD, record, text)
