"""All the finished games, with a cache of what has been worked out from them.

The records are the only truth. The cache is checked against their texts, may be dropped at any
time, and is not part of a backup.
"""

import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass

from farkle.play.store import DONE, Store
from farkle.play.summary import Summary, summarising

_CACHE = "history"
_VERSION = 2
"""The cache's version. Raise it when a summary, a review or the rating would change."""
_READS_A_SLICE = 100


def _checksum(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))


def _seal(body: str) -> str:
    """The cache's first line: its version and checksum, to detect damage or another release."""
    return f"{_VERSION} {_checksum(body)}"


@dataclass
class Entry:
    """What is cached about one finished game."""

    checksum: int
    summary: Summary
    errors: list[float] | None = None
    """[chance to win that you lost, number of decisions], once the game has been reviewed."""
    rating: list[float] | None = None
    """Your rating's mean and spread before the game, then after it."""


class History:
    """The summaries of the finished games.

    To load them, run `reading`, and then `catching_up` if there are `pending` games.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._entries: dict[str, Entry] = {}
        self.pending: dict[str, int] = {}
        """The checksums, by Id, of the games that have no summary yet."""

    @property
    def entries(self) -> list[Entry]:
        """The summarised games, oldest first."""
        return sorted(self._entries.values(), key=lambda e: (e.summary.started, e.summary.id))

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

    def catching_up(self) -> Iterator[None]:
        """Summarise the pending games, newest first. An unreadable one is set aside."""
        while self.pending:
            game_id = next(reversed(self.pending))
            record = self._store.finished(game_id)
            yield
            if record:
                summary = yield from summarising(record)
                self._entries[game_id] = Entry(self.pending[game_id], summary._replace(id=game_id))
            del self.pending[game_id]

    def save(self) -> None:
        """Write the cache, if there is room for it."""
        rows = [[e.checksum, e.summary, e.errors, e.rating] for e in self._entries.values()]
        body = json.dumps(rows, separators=(",", ":"))
        self._store.shelf.set_cache(_CACHE, f"{_seal(body)}\n{body}")

    def _cached(self) -> dict[str, Entry]:
        seal, _, body = (self._store.shelf.get_cache(_CACHE) or "").partition("\n")
        rows = json.loads(body) if seal == _seal(body) else []
        return {row[1][0]: Entry(row[0], Summary(*row[1]), *row[2:]) for row in rows}
