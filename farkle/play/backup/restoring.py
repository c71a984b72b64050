"""Putting back what was set aside, once it can be read.

An older release in another tab sets aside the games that it cannot read. So does a tab whose
game was waiting for room when another tab stored its own.
"""

import json
from collections.abc import Sequence
from contextlib import suppress

from farkle.play.backup.merging import Merger, belongs_in_history, merge_settings
from farkle.play.games.modes import ONLINE_GAME
from farkle.play.storage.settings import Settings, read_settings
from farkle.play.storage.store import CutShortError, Store, read_stored


def restore(store: Store, settings: Settings, keys: Sequence[str]) -> None:
    """Merge these set-aside texts into what is stored. Each is removed once it is safe there."""
    shelf = store.shelf
    texts = {key: shelf.get(key) or "" for key in keys}
    # A game may have been set aside after every move. Its longest copy holds the others.
    for key in sorted(texts, key=lambda key: _progress(texts[key]), reverse=True):
        with suppress(ValueError, RecursionError, CutShortError):
            if _put_back(store, settings, texts[key]) and not shelf.has_unsaved:
                shelf.remove(key)


def _progress(text: str) -> int:
    return len(text.partition("\n\n")[2] or text)


def _put_back(store: Store, settings: Settings, text: str) -> bool:
    """Whether a text now has its place. Raises if it still cannot be read."""
    if not text.startswith("{"):
        return _put_back_game(store, text)
    if "secret" in json.loads(text):
        from farkle.play.online.session import Saved  # Slow to import.

        Saved.from_text(text)
        if store.shelf.get(ONLINE_GAME.name) is not None:
            return False
        store.shelf.set(ONLINE_GAME.name, text)
        return True
    merge_settings(settings, read_settings(text))
    return True


def _put_back_game(store: Store, text: str) -> bool:
    record, merger = read_stored(text), Merger(store, keeps_rivals=True)
    if belongs_in_history(record):
        with store.shelf.leaving_room():
            merger.file(record.notes["Id"], record.to_text())
    else:
        merger.add_unfinished(record)
    return not merger.merged.no_room
