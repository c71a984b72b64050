"""Adding games and settings from elsewhere to this device's, without losing any of its own."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from farkle.engine.errors import RecordError
from farkle.engine.record import Record
from farkle.play.games.modes import PAD, mode_of
from farkle.play.practice.schedule import merge_schedules
from farkle.play.storage.named import merge_named
from farkle.play.storage.own_dice import merge_dice
from farkle.play.storage.settings import Settings
from farkle.play.storage.store import DONE, SLOTS, Store, continues, in_progress, slot_for, twin_of


def merge_settings(settings: Settings, theirs: Mapping[str, Any]) -> None:
    """Take the settings that are not set here."""
    merge_named(settings, "house_rules", theirs.get("house_rules"))
    merge_dice(settings, theirs)
    merge_schedules(settings, theirs)
    mine = settings.values()
    settings.adopt({key: value for key, value in theirs.items() if key not in mine})


def belongs_in_history(record: Record) -> bool:
    """Whether a game is filed, and not put in a slot to be played."""
    return record.game.over or "Abandoned" in record.notes or mode_of(record).dice == "shared"


@dataclass
class Merged:
    """What became of some games."""

    added: list[str] = field(default_factory=list)
    """The Ids of those that were stored."""
    known: int = 0
    outdated: int = 0
    """Score pad games that were passed over for this device's own version."""
    no_room: int = 0
    friends_left_out: int = 0
    """Friends in a backup that This week had no room for."""
    tours: int = 0
    """The runs of the Tour that were added, or brought further on."""


class Merger:
    """Adds games one at a time. Call `file` while the shelf is `leaving_room`.

    Of two records with one Id, a longer one replaces an unfinished part of itself, and two that
    have parted ways are both kept. But a score pad game is one evening with real dice, so only
    its latest `Revision` is kept. If two have the same revision, this device's is kept, and with
    `keeps_rivals` the other too.
    """

    def __init__(self, store: Store, *, keeps_rivals: bool = False) -> None:
        self._store, self._shelf, self._keeps_rivals = store, store.shelf, keeps_rivals
        self.merged = Merged()

    def file(self, game_id: str, text: str) -> None:
        """Put a game in the history."""
        key, shelf = DONE + game_id, self._shelf
        mine = None if shelf.is_unsaved(key) else shelf.get(key)
        playing = {s: t for s in SLOTS if (t := shelf.get(s)) and f"\nId: {game_id}\n" in t}
        if any(self._is_outdated(text, each) for each in (mine, playing.get(PAD))):
            return
        is_correction = mine is not None and _revision(text) > _revision(mine) and _is_over(text)
        if mine is not None and not is_correction:
            if continues(mine, text) and (continues(text, mine) or not _is_over(text)):
                self.merged.known += 1
                return
            if not continues(text, mine) or _is_over(mine):
                self._file_twin(Record.from_text(text))
                return
        (shelf.add if playing or shelf.get(key) == mine is not None else shelf.offer)(key, text)
        for slot, own in playing.items():
            self._clear(slot, own, key, text)
        self._count(key, game_id)

    def add_unfinished(self, record: Record) -> None:
        """Put a game in its slot, or in the history if another game needs the slot."""
        game_id, text, slot = record.notes["Id"], record.to_text(), slot_for(record)
        shelf, mine = self._shelf, self._store.peek(slot)
        own = shelf.get(slot) or ""
        if mine and mine.notes["Id"] == game_id:
            if self._is_outdated(text, own):
                return
            if continues(own, text):
                self.merged.known += 1
                return
            if not continues(text, own):
                with shelf.leaving_room():
                    self._file_twin(record)
                return
            is_free = not mine.game.over
        else:
            is_free = not (mine and in_progress(mine)) and shelf.get(DONE + game_id) is None
        if not is_free:
            with shelf.leaving_room():
                self.file(game_id, text)
            return
        if mine and mine.game.over:
            copy = DONE + mine.notes["Id"]
            if shelf.get(copy) is None:  # There was no room for it when it ended.
                shelf.add(copy, own)
            shelf.guard(slot, copy)
        shelf.add(slot, text)  # Not through the store, so that an open table sees it as news.
        self._count(slot, game_id)

    def _file_twin(self, record: Record) -> None:
        twin = twin_of(record)
        self.file(twin.notes["Id"], twin.to_text())

    def _is_outdated(self, text: str, mine: str | None) -> bool:
        """Whether a score pad game gives way to this device's other version. It is counted."""
        if mine is None or f"\nMode: {PAD}\n" not in mine:
            return False
        ahead = _revision(mine) - _revision(text)
        is_rival = not (ahead or self._keeps_rivals) and _is_over(mine)
        is_outdated = (ahead > 0 or is_rival) and not continues(mine, text)
        self.merged.outdated += is_outdated
        return is_outdated

    def _clear(self, slot: str, own: str, key: str, text: str) -> None:
        """Deal with a slot that holds this device's copy of a game which has just been filed."""
        if continues(text, own) or _is_over(own):
            # It ended elsewhere, so the copy here must not be abandoned or finished again.
            self._shelf.guard(slot, key)
            self._shelf.remove(slot)
            return
        record = None if continues(own, text) else self._store.peek(slot)
        # The copy here has gone its own way. A day's dice allow no second game.
        if record and mode_of(record).dice != "dated":
            self._shelf.add(slot, twin_of(self._store.as_stored(record)).to_text())

    def _count(self, key: str, game_id: str) -> None:
        if self._shelf.is_unsaved(key):
            self.merged.no_room += 1
        else:
            self.merged.added.append(game_id)


def _revision(text: str) -> int:
    found = re.search(r"\nRevision: ([0-9]{1,9})\n", text)
    return int(found[1]) if found else 0


def _is_over(text: str) -> bool:
    try:
        return Record.from_text(text).game.over
    except RecordError:
        return False
