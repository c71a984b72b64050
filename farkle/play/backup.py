"""Backups: exporting all the player's data as one file, and importing such files or records."""

import json
import re
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any, NamedTuple

from farkle.engine.errors import FarkleError, RecordError
from farkle.engine.record import Record, format_of
from farkle.engine.typed_record import is_denied
from farkle.play.history import History
from farkle.play.house_rules import merge_rules
from farkle.play.modes import DAILY_GAME, DAILY_PRACTICE, MOST_AT_A_TABLE
from farkle.play.practice import KEY as PRACTICE
from farkle.play.practice import Schedule
from farkle.play.settings import Settings
from farkle.play.shelf import SET_ASIDE, fingerprint
from farkle.play.standing import ONLINE, PAD, mode
from farkle.play.store import DONE, TABLE, Store, continues, in_progress, twin_of, with_id

FORMAT = 1
LARGEST_FILE = 25_000_000
_DAILY_SLOTS = (DAILY_GAME.name, DAILY_PRACTICE.name)
_SLOTS = (TABLE, PAD, *_DAILY_SLOTS)
_BACKUP_START = re.compile(r'\{\s*"farkle_backup"')
_MAY_START_A_RECORD = re.compile(r"(?im)^[^\w\n]{0,20}_?farkle[^\w\n]{1,20}\d.*")


class BackupError(FarkleError):
    """A file that cannot be imported. Nothing has been changed."""


@dataclass
class Parcel:
    """The checked contents of a file. Games are kept as text: there may be thousands."""

    games: list[tuple[str, str]] = field(default_factory=list)
    """Each finished game's Id and record."""
    unfinished: list[Record] = field(default_factory=list)
    settings: dict[str, Any] = field(default_factory=dict)
    set_aside: list[str] = field(default_factory=list)
    expected: int = 0
    """How many games the file holds, for showing progress."""
    no_room: int = 0
    """After `merging`, how many of its games storage could not take."""


def check_size(size: int) -> None:
    """Refuse a file by its size in bytes, before it is read."""
    if size > LARGEST_FILE:
        raise BackupError("file_too_large", most=LARGEST_FILE // 1_000_000)


def checking(store: Store) -> Iterator[None]:
    """Set aside every damaged stored game, since one would make a whole backup unreadable."""
    history = History(store)
    yield from history.reading()
    for game_id in history.pending:
        store.finished(game_id)
        yield
    for slot in _SLOTS:
        store.peek(slot)


def write_backup(store: Store, settings: Settings) -> str:
    """The text of a backup. It has the games that storage had no room for, too."""
    shelf = store.shelf
    games = [shelf.get(key) for key in shelf.keys(DONE)]
    return json.dumps(
        {
            "farkle_backup": FORMAT,
            "settings": settings.values(),
            "games": games,
            "playing": [text for slot in _SLOTS if (text := shelf.get(slot)) and text not in games],
            "set_aside": [shelf.get(key) for key in shelf.keys(SET_ASIDE)],
        },
        indent=1,
    )


def reading(text: str, parcel: Parcel) -> Iterator[None]:
    """Check a backup, or one or more records, game by game into `parcel`. Raises FarkleError."""
    check_size(len(text))
    is_backup = text.lstrip("\ufeff \t\r\n").startswith("{") or _BACKUP_START.search(text)
    texts = _open_backup(text, parcel) if is_backup else _open_records(text, parcel)
    for number, (offset, each) in enumerate(texts, 1):
        yield
        try:
            # JSON can spell half a character, which could be neither hashed nor put in a link.
            record = Record.from_text(each.encode(errors="replace").decode())
            record = with_id(record if is_backup else _without_denials(record))
            written = record.to_text()
        except RecordError as error:
            if is_backup:
                raise BackupError("bad_game", number=number, reason=str(error)) from error
            error.line += offset if error.line else 0
            raise
        if record.game.over or "Abandoned" in record.notes or mode(record) == ONLINE:
            parcel.games.append((record.notes["Id"], written))
        elif record.game.events:
            parcel.unfinished.append(record)


def _without_denials(record: Record) -> Record:
    """An exported record may have been edited to say "Abandoned: no"."""
    notes = {key: value for key, value in record.notes.items() if not is_denied(key, value)}
    return replace(record, notes=notes)


def _open_records(text: str, parcel: Parcel) -> Iterator[tuple[int, str]]:
    """Each record in a text, with the number of lines above it."""
    text = f"\n{text}".replace("\r\n", "\n").replace("\r", "\n").replace("\n\ufeff", "\n")
    starts = _MAY_START_A_RECORD.finditer(text)
    # What stands above the first record is its title, so the first cut is not made.
    cuts = [found.start() for found in starts if format_of(found[0]) is not None][1:]
    parcel.expected, above = len(cuts) + 1, 0
    for start, end in pairwise([1, *cuts, len(text)]):
        yield above, text[start:end]
        above += text.count("\n", start, end)


def _open_backup(text: str, parcel: Parcel) -> Iterable[tuple[int, str]]:
    # Looked for before parsing, so that a newer file is refused at once and as newer.
    claimed = re.search(r'"farkle_backup"\s*:\s*(\d{1,9})', text)
    if claimed and int(claimed[1]) > FORMAT:
        raise BackupError("newer_backup", value=int(claimed[1]), version=FORMAT)
    try:
        # A title above it, or a chat's code fence around it, is not part of the backup.
        backup, end = json.JSONDecoder().raw_decode(text, text.index("{"))
    except json.JSONDecodeError as error:
        raise BackupError("broken_backup", line=error.lineno) from error
    except (ValueError, RecursionError) as error:
        raise BackupError("not_a_backup", key="farkle_backup") from error
    if text[end:].strip("` \t\r\n"):
        raise BackupError("broken_backup", line=text.count("\n", 0, end) + 1)
    if backup.get("farkle_backup") != FORMAT:
        raise BackupError("not_a_backup", key="farkle_backup")
    for key in ("games", "playing", "set_aside"):
        texts = backup.setdefault(key, None if key == "games" else [])
        if not isinstance(texts, list) or not all(isinstance(each, str) for each in texts):
            raise BackupError("not_a_backup", key=key)
    if not isinstance(backup.setdefault("settings", {}), dict):
        raise BackupError("not_a_backup", key="settings")
    parcel.settings, parcel.set_aside = backup["settings"], backup["set_aside"]
    parcel.expected = len(backup["games"]) + len(backup["playing"])
    return ((0, each) for each in backup["games"] + backup["playing"])


def merging(parcel: Parcel, store: Store, settings: Settings) -> Generator[None, None, list[str]]:
    """Add what this device lacks, and return the Ids of the new games that were stored."""
    places = []
    for game_id, text in parcel.games:
        yield
        places.append(_add_finished(store, game_id, text))
    for record in parcel.unfinished:
        yield
        places.append(_add_unfinished(store, record))
    for text in parcel.set_aside:
        store.shelf.add(SET_ASIDE + fingerprint(text), text)
    merge_rules(settings, parcel.settings.get("house_rules"))
    Schedule(settings).merge(parcel.settings.get(PRACTICE))
    mine = settings.values()
    settings.adopt({key: value for key, value in parcel.settings.items() if key not in mine})
    stored = [place for place in places if not store.shelf.is_unsaved(place.key)]
    parcel.no_room = len(places) - len(stored)
    store.on_imported()
    return [place.new_id for place in stored if place.new_id]


class _Place(NamedTuple):
    """The key of an imported game, and its Id unless it was there already."""

    key: str
    new_id: str = ""


def _is_over(text: str) -> bool:
    try:
        return Record.from_text(text).game.over
    except RecordError:
        return False


def _add_finished(store: Store, game_id: str, text: str) -> _Place:
    """Store a finished game.

    If a stored record has the same Id, and one is an unfinished part of the other, the longer is
    kept. Otherwise, if their moves differ, both are kept.
    """
    key = DONE + game_id
    mine = store.shelf.get(key)
    if mine is not None:
        if continues(mine, text) and (continues(text, mine) or not _is_over(text)):
            return _Place(key)
        if not continues(text, mine) or _is_over(mine):
            twin = twin_of(Record.from_text(text))
            return _add_finished(store, twin.notes["Id"], twin.to_text())
    store.shelf.add(key, text)
    for slot in _SLOTS:
        playing = store.shelf.get(slot)
        if not (playing and f"\nId: {game_id}\n" in playing):
            continue
        if continues(text, playing):
            # It was finished elsewhere, so the copy here must not be abandoned or finished again.
            store.shelf.guard(slot, key)
            store.shelf.remove(slot)
        elif not (slot in _DAILY_SLOTS or continues(playing, text)) and (own := store.peek(slot)):
            # The copy here has gone its own way, so it becomes a game of its own.
            store.shelf.add(slot, twin_of(own).to_text())
    return _Place(key, game_id)


def _add_unfinished(store: Store, record: Record) -> _Place:
    """Store an unfinished game in its slot, or in the history if another game needs the slot."""
    game_id, text = record.notes["Id"], record.to_text()
    on_pad = mode(record) == PAD or len(record.seats) > MOST_AT_A_TABLE
    slot = PAD if on_pad else mode(record) if mode(record) in _DAILY_SLOTS else TABLE
    mine = store.peek(slot)
    if mine and mine.notes["Id"] == game_id:
        if continues(mine.to_text(), text):
            return _Place(slot)
        if not continues(text, mine.to_text()):
            twin = twin_of(record)
            return _add_finished(store, twin.notes["Id"], twin.to_text())
        free = not mine.game.over
    else:
        free = not (mine and in_progress(mine)) and store.shelf.get(DONE + game_id) is None
    if not free:
        return _add_finished(store, game_id, text)
    if mine and mine.game.over:
        copy = DONE + mine.notes["Id"]
        if store.shelf.get(copy) is None:  # There was no room for it when it ended.
            store.shelf.add(copy, mine.to_text())
        store.shelf.guard(slot, copy)
    # Not through `save`, so that an open table sees it as news.
    store.shelf.add(slot, text)
    return _Place(slot, game_id)
