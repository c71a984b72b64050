"""Backups: exporting all the player's data as one file, and importing such files or records."""

import json
import re
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from farkle.engine.errors import FarkleError, RecordError
from farkle.engine.record import Record
from farkle.engine.record.lines import split_records
from farkle.engine.record.typed_lines import is_denied
from farkle.play.backup.identity import impersonal, is_same_player, player_mark
from farkle.play.backup.merging import Merged, Merger, belongs_in_history, merge_settings
from farkle.play.daily.friends.circle import Circle
from farkle.play.daily.friends.first_attempts import (
    borrowed_games,
    is_daily_text,
    only_marks,
    set_borrowed,
)
from farkle.play.daily.friends.sender import SENDER, own_ids
from farkle.play.games.modes import ONLINE
from farkle.play.online.saved import load_all
from farkle.play.stats.history import History
from farkle.play.storage.keys import SET_ASIDE, fingerprint, is_online_game, stored_format
from farkle.play.storage.settings import Settings
from farkle.play.storage.store import DONE, SLOTS, Store, with_id
from farkle.play.tour.run import Run
from farkle.play.tour.saved import Runs, read_run, run_text

FORMAT = 3
"""The newest format, which adds `online` and `tours`. Other backups have their newest record's."""
LARGEST_FILE = 25_000_000
_BACKUP_START = re.compile(r'\{\s*"farkle_backup"')


class BackupError(FarkleError):
    """A file that cannot be imported. Nothing has been changed."""


@dataclass
class Parcel:
    """The checked contents of a file. Games are kept as text: there may be thousands."""

    games: list[tuple[str, str, str]] = field(default_factory=list)
    """Each finished game's start, Id and record."""
    unfinished: list[Record] = field(default_factory=list)
    settings: dict[str, Any] = field(default_factory=dict)
    set_aside: list[str] = field(default_factory=list)
    friends: dict[str, Any] = field(default_factory=dict)
    borrowed: dict[str, str] = field(default_factory=dict)
    """The daily games that the backup's maker had from others, as in `borrowed_games`."""
    expected: int = 0
    """How many games the file holds, for showing progress."""
    online: list[str] = field(default_factory=list)
    """Online games in progress. `merging` leaves them out: they are for the backup's owner only."""
    tours: list[Run] = field(default_factory=list)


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
    for slot in SLOTS:
        store.peek(slot)


def write_backup(store: Store, settings: Settings) -> str:
    """The text of a backup. It has the games that storage had no room for, too."""
    shelf = store.shelf
    online = [saved.to_text() for saved in load_all(shelf) if saved.is_current and saved.secret]
    tours = [run_text(run) for run in Runs(shelf).all() if run.is_begun]
    # An earlier release's online game may not have been filed yet.
    set_aside = [text for key in (*shelf.keys(SET_ASIDE), ONLINE) if (text := shelf.get(key))]
    games = [shelf.get(key) or "" for key in shelf.keys(DONE)]
    playing = [text for slot in SLOTS if (text := shelf.get(slot)) and text not in games]
    # Beside the settings, since an older release would hand them on to whoever imports them.
    values = dict(settings.values())
    for_friends = {
        SENDER: values.pop(SENDER, None),
        "friends": Circle(shelf, settings).entries(),
        "borrowed": borrowed_games(shelf),
    }
    newest = {key: texts for key, texts in (("online", online), ("tours", tours)) if texts}
    return json.dumps(
        {
            "farkle_backup": FORMAT if newest else max(map(stored_format, ["", *games, *playing])),
            **newest,
            "settings": values,
            "games": games,
            "playing": playing,
            "set_aside": set_aside,
            **{key: value for key, value in for_friends.items() if value},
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
        if belongs_in_history(record):
            parcel.games.append((record.notes.get("Started", ""), record.notes["Id"], written))
        elif record.game.events:
            parcel.unfinished.append(record)


def _without_denials(record: Record) -> Record:
    """An exported record may have been edited to say "Abandoned: no"."""
    notes = {key: value for key, value in record.notes.items() if not is_denied(key, value)}
    return replace(record, notes=notes)


def _open_records(text: str, parcel: Parcel) -> Iterable[tuple[int, str]]:
    """Each record in a text, with the number of lines above it."""
    records = split_records(text)
    parcel.expected = len(records)
    return records


def _open_backup(text: str, parcel: Parcel) -> Iterable[tuple[int, str]]:
    # Looked for before parsing, so that a newer file is refused at once and as newer.
    claimed = re.search(r'"farkle_backup"\s*:\s*(\d{1,9})', text)
    if claimed and int(claimed[1]) > FORMAT:
        raise BackupError("newer_backup", value=int(claimed[1]), version=FORMAT)
    try:
        # A title above it, or a mail's signature below it, is not part of the backup.
        backup, end = json.JSONDecoder().raw_decode(text, text.index("{"))
    except json.JSONDecodeError as error:
        raise BackupError("broken_backup", line=error.lineno) from error
    except (ValueError, RecursionError) as error:
        raise BackupError("not_a_backup", key="farkle_backup") from error
    if '"farkle_backup"' in text[end:]:
        raise BackupError("broken_backup", line=text.count("\n", 0, end) + 1)
    if backup.get("farkle_backup") not in range(1, FORMAT + 1):
        raise BackupError("not_a_backup", key="farkle_backup")
    for key in ("games", "playing", "set_aside", "online", "tours"):
        texts = backup.setdefault(key, None if key == "games" else [])
        if not isinstance(texts, list) or not all(isinstance(each, str) for each in texts):
            raise BackupError("not_a_backup", key=key)
    for key in ("settings", "friends"):
        if not isinstance(backup.setdefault(key, {}), dict):
            raise BackupError("not_a_backup", key=key)
    if SENDER in backup:
        backup["settings"][SENDER] = backup[SENDER]
    parcel.friends, parcel.borrowed = backup["friends"], only_marks(backup.get("borrowed"))
    parcel.settings, parcel.set_aside = backup["settings"], backup["set_aside"]
    parcel.tours = [*map(_checked_run, backup["tours"])]
    parcel.expected = len(backup["games"]) + len(backup["playing"])
    # One that was set aside has its secret too, and would be put back at the next start.
    parcel.online = backup["online"] + list(filter(is_online_game, parcel.set_aside))
    parcel.set_aside = [text for text in parcel.set_aside if not is_online_game(text)]
    return ((0, each) for each in backup["games"] + backup["playing"])


def _checked_run(text: str) -> Run:
    try:
        return read_run(text)
    except FarkleError as error:
        raise BackupError(error.code, **error.details) from error


def merging(parcel: Parcel, store: Store, settings: Settings) -> Generator[None, None, Merged]:
    """Add what this device lacks. If room runs out, it is the oldest games that are left out."""
    merge_settings(settings, impersonal(parcel.settings))
    merger = Merger(store)
    merger.merged.friends_left_out = Circle(store.shelf, settings).merge(parcel.friends)
    merger.merged.tours = Runs(store.shelf).merge(parcel.tours)
    _mark_borrowed(parcel, store, settings)
    for record in parcel.unfinished:
        yield
        merger.add_unfinished(record)
    with store.shelf.leaving_room():
        for text in parcel.set_aside:
            store.shelf.offer(SET_ASIDE + fingerprint(text), text)
        for _, game_id, text in sorted(parcel.games, key=lambda game: game[0], reverse=True):
            yield
            merger.file(game_id, text)
    store.on_imported()
    return merger.merged


def _mark_borrowed(parcel: Parcel, store: Store, settings: Settings) -> None:
    """Note which of the daily games about to be added are not this device's player's own."""
    shelf, own = store.shelf, own_ids(settings)
    here = {record.notes["Id"] for slot in SLOTS if (record := store.peek(slot))}
    here.update(store.finished_ids())
    maker = None if is_same_player(settings, parcel.settings) else player_mark(parcel.settings)
    texts = {game_id: text for _, game_id, text in parcel.games}
    texts |= {record.notes["Id"]: record.to_text() for record in parcel.unfinished}
    marks = borrowed_games(shelf)
    for game_id, text in texts.items():
        mark = parcel.borrowed.get(game_id, maker)
        if mark is not None and mark not in own and game_id not in here and is_daily_text(text):
            marks[game_id] = mark
    set_borrowed(shelf, marks)
