"""All the finished games, with a cache of what has been worked out from them.

The records are the only truth. The cache is checked against their texts, may be dropped at any
time, and is not part of a backup.
"""

import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from farkle.play.stats.summary import Summary, summarising
from farkle.play.storage.packing import pack, unpack
from farkle.play.storage.store import DONE, Store

_CACHE = "history"
_STARTED = re.compile(r"^Started: (.*)", re.MULTILINE)
_READS_A_SLICE = 100


def _checksum(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))


@dataclass
class Entry:
    """What is cached about one finished game."""

    checksum: int
    summary: Summary
    errors: list[float] | None = None
    """[chance to win that you lost, number of decisions], once the game has been reviewed."""
    rating: list[float] | None = None
    """Your rating's mean and spread before the game, then after it."""
    habits: dict[str, float] | None = None
    """The chance to win that each habit cost you, once the game has been reviewed."""


class History:
    """The summaries of the finished games.

    To load them, run `reading`, and then `catching_up` if there are `pending` games.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._entries: dict[str, Entry] = {}
        self.pending: dict[str, int] = {}
        """The checksums, by Id, of the games that have no summary yet."""
        self._started: dict[str, str] = {}

    @property
    def entries(self) -> list[Entry]:
        """The summarised games, oldest first."""
        return sorted(self._entries.values(), key=lambda e: (e.summary.started, e.summary.id))

    @property
    def ids(self) -> list[str]:
        """The Id of every game, pending or not, oldest first."""
        known = [(entry.summary.started, game_id) for game_id, entry in self._entries.items()]
        pending = [(self._started[game_id], game_id) for game_id in self.pending]
        return [game_id for _, game_id in sorted(known + pending)]

    @property
    def latest(self) -> list[Summary]:
        """The games since the latest one that is pending, oldest first."""
        ids = takewhile(self._entries.__contains__, reversed(self.ids))
        return [self._entries[game_id].summary for game_id in ids][::-1]

    @property
    def stamp(self) -> int:
        """A number that changes when a game is added, changed or deleted."""
        return sum(self.pending.values()) + sum(e.checksum for e in self._entries.values())

    def entry(self, game_id: str) -> Entry | None:
        """One game, if it has been summarised."""
        return self._entries.get(game_id)

    def reading(self) -> Iterator[None]:
        """Take from the cache what still matches the stored records."""
        cached = self._cached()
        self._entries, self.pending = {}, {}
        for count, game_id in enumerate(self._store.finished_ids()):
            if count % _READS_A_SLICE == 0:
                yield
            text = self._store.shelf.get(DONE + game_id) or ""
            checksum = _checksum(text)
            if game_id in cached and cached[game_id].checksum == checksum:
                self._entries[game_id] = cached[game_id]
            else:
                self.pending[game_id] = checksum
                self._started[game_id] = found[1] if (found := _STARTED.search(text)) else ""

    def catching_up(self) -> Iterator[None]:
        """Summarise the pending games, newest first. An unreadable one is set aside."""
        for game_id in reversed(self.ids) if self.pending else ():
            yield from self.summarising(game_id)

    def summarising(self, game_id: str) -> Iterator[None]:
        """Summarise one game, if it is pending."""
        if (checksum := self.pending.get(game_id)) is None:
            return
        record = self._store.finished(game_id)
        yield
        if record:
            summary = yield from summarising(self._store.as_stored(record))
            self._entries[game_id] = Entry(checksum, summary._replace(id=game_id))
        self.pending.pop(game_id, None)

    def save(self) -> None:
        """Write the cache, if there is room for it. It goes by columns, which compress better."""
        rows = [
            (e.checksum, e.errors, e.rating, e.habits, *e.summary) for e in self._entries.values()
        ]
        self._store.shelf.set_cache(_CACHE, pack(list(zip(*rows, strict=True))))

    def _cached(self) -> dict[str, Entry]:
        columns = unpack(self._store.shelf.get_cache(_CACHE)) or []
        return {
            row[4]: Entry(row[0], Summary._make(row[4:]), *row[1:4])
            for row in zip(*columns, strict=True)
        }
