"""Games in storage: those in progress, one to a slot, and those that are done."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from farkle.engine.errors import RecordError
from farkle.engine.record import Record, Seat
from farkle.engine.record.notation import FORFEIT
from farkle.play.games.headers import BARELY_BEGUN, is_abandoning_a_loss, is_rated
from farkle.play.games.modes import DAILY_GAME, DAILY_PRACTICE, MOST_AT_A_TABLE, PAD, mode_of
from farkle.play.games.stock_names import StockNames
from farkle.play.storage.keys import fingerprint
from farkle.play.storage.shelf import Shelf

TABLE = "table"
"""The slot of the game on the table."""
SLOTS = (TABLE, PAD, DAILY_GAME.name, DAILY_PRACTICE.name)
"""Every slot of a game that is played on this device."""
DONE = "game:"


class SupersededError(Exception):
    """Another tab has changed the slot since this one read it."""


class CutShortError(Exception):
    """A stored record stops in its header or in the middle of a line."""


def read_stored(text: str) -> Record:
    """Read a stored record. One that is cut short is refused: it could read as another game."""
    record = Record.from_text(text)
    if "\n\n" not in text or not text.endswith("\n"):
        raise CutShortError
    return with_id(record)


def with_id(record: Record) -> Record:
    """The record with an Id. One that was typed by hand gets it from its text."""
    if record.notes.get("Id"):
        return record
    return replace(record, notes={**record.notes, "Id": fingerprint(record.to_text())})


def continues(text: str, earlier: str) -> bool:
    """Whether one written record has all the moves of another, and perhaps more."""
    # A game that goes on into format 2 spells out the forfeits that it already had.
    bodies = (each.partition("\n\n")[2].replace(FORFEIT, "") for each in (text, earlier))
    moves, first = (body.split() for body in bodies)
    return moves[: len(first)] == first


def twin_of(record: Record) -> Record:
    """The record under an Id of its own, for a copy that has parted ways with its original."""
    return replace(record, notes={**record.notes, "Id": fingerprint(record.to_text())})


def in_progress(record: Record) -> bool:
    """Whether a person has begun to play the game, and it is not over.

    Computers that start take their turns unasked, and those alone commit nobody to a game.
    """
    game = record.game
    first = next((place for place, seat in enumerate(record.seats) if seat.level is None), 0)
    in_first_turn = game.turns == first and bool(game.dice or game.turn_points)
    return (game.turns > first or in_first_turn) and not game.over


def slot_for(record: Record) -> str:
    """The slot in which an unfinished game is played."""
    if len(record.seats) > MOST_AT_A_TABLE:
        return PAD
    return mode_of(record).slot or TABLE


def _renamed(record: Record, rename: Callable[[Sequence[Seat]], tuple[Seat, ...]]) -> Record:
    # The players of an online game have agreed on their names.
    is_online = mode_of(record).dice == "shared"
    return record if is_online else replace(record, seats=rename(record.seats))


def _resumed(record: Record) -> Record:
    marks = ("Abandoned", BARELY_BEGUN)
    return replace(record, notes={k: v for k, v in record.notes.items() if k not in marks})


def _abandoned(record: Record) -> Record:
    # The record says so itself, because those of earlier releases count however short they are.
    is_let_off = is_rated(record) and not is_abandoning_a_loss(record)
    marks = {"Abandoned": "yes"} | ({BARELY_BEGUN: "yes"} if is_let_off else {})
    return replace(record, notes={**_resumed(record).notes, **marks})


class Store:
    """The stored games. Each is kept as its record's text, the same text that is exported."""

    def __init__(
        self, shelf: Shelf, names: Callable[[], StockNames] = StockNames.in_english
    ) -> None:
        self.shelf = shelf
        self.names = names
        """Gives the stock names of the language in use. Games are read with those names."""
        self._seen: dict[str, str | None] = {}
        self.on_finished: Callable[[], object] = lambda: None
        """Told when a game that was played to its end is kept."""
        self.on_imported: Callable[[], object] = lambda: None
        """Told when an import has ended."""

    def as_stored(self, record: Record) -> Record:
        """A game with its stock names as they are stored."""
        return _renamed(record, self.names().stored)

    def load(self, slot: str) -> Record | None:
        """The game in a slot. One that cannot be read is set aside."""
        record = self._read(slot)
        self._seen[slot] = self.shelf.get(slot)
        return record

    def peek(self, slot: str) -> Record | None:
        """The game in a slot. Unlike `load`, this does not reset `is_superseded`."""
        return self._read(slot)

    def begin(self, slot: str, record: Record) -> None:
        """Put a new game in a slot. One that was in progress there is kept, as abandoned."""
        self._replace(slot, record, abandons=True)

    def resume(self, record: Record) -> None:
        """Move an unfinished game from the history to its slot. One in progress there swaps."""
        slot, key = slot_for(record), DONE + record.notes["Id"]
        filed = self.shelf.get(key)
        self._replace(slot, _resumed(record))
        if self.shelf.get(key) == filed:  # Unless a longer copy has just come from the slot.
            self.shelf.guard(key, slot)
            self.shelf.remove(key)

    def _replace(self, slot: str, record: Record, *, abandons: bool = False) -> None:
        left = self.load(slot)
        if left and (left.game.over or in_progress(left)):
            copy = DONE + left.notes["Id"]
            if in_progress(left):
                self.keep(_abandoned(left) if abandons else left)
            elif self.shelf.get(copy) is None:
                self.keep(left)  # There was no room for it when it ended.
            self.shelf.guard(slot, copy)
            self._seen[slot] = self.shelf.get(slot)
        self.save(slot, record)

    def is_superseded(self, slot: str) -> bool:
        """Whether another tab or an import has changed the slot's game since this tab saw it."""
        stored, seen = self.shelf.get(slot), self._seen.get(slot)
        if stored is not None or seen is None:
            return stored != seen
        # An import empties the slot of a game that was finished elsewhere.
        game_id = read_stored(seen).notes["Id"]
        return self.shelf.get(DONE + game_id) not in (None, seen)

    def save(self, slot: str, record: Record, text: str = "") -> None:
        """Write a game to its slot, and to the finished games once it is over.

        A caller that already has the record's text can give it.
        """
        if self.is_superseded(slot):
            raise SupersededError(slot)
        key = DONE + record.notes["Id"]
        if self.shelf.get(key) == self._seen.get(slot) is not None:
            # The score pad has changed, or taken back, the ending that it filed.
            if record.game.over:
                self._file(record)
            else:
                self.shelf.remove(key)
        elif record.game.over:
            self.keep(record)
        text = self._seen[slot] = text or self.as_stored(record).to_text()
        self.shelf.set(slot, text)

    def keep(self, record: Record) -> None:
        """Add a game to the finished ones. No move that is already there is lost."""
        mine, text = self.shelf.get(DONE + record.notes["Id"]), self.as_stored(record).to_text()
        # An online game's board has the last word: it may yet find the game void.
        if mine is None or continues(text, mine) or record.notes.get("Mode") == "online":
            self._file(record)
        elif record.game.over or not continues(mine, text):
            self._file(twin_of(self.as_stored(record)))

    def _file(self, record: Record) -> None:
        self.shelf.set(DONE + record.notes["Id"], self.as_stored(record).to_text())
        if record.game.over:
            self.on_finished()

    def finished_ids(self) -> list[str]:
        """The Id of every finished game."""
        return [key.removeprefix(DONE) for key in self.shelf.keys(DONE)]

    def finished(self, game_id: str) -> Record | None:
        """A finished game. One that cannot be read is set aside."""
        return self._read(DONE + game_id)

    def _read(self, key: str) -> Record | None:
        text = self.shelf.get(key)
        if text is None:
            return None
        try:
            record = read_stored(text)
        except (RecordError, CutShortError) as error:
            self.shelf.set_aside(key, error)
            return None
        return _renamed(record, self.names().shown)
