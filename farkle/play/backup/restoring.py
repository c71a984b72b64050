"""Putting back what was set aside, once it can be read.

An older release in another tab sets aside the games that it cannot read. So does a tab whose
game was waiting for room when another tab stored its own.
"""

from collections.abc import Sequence
from contextlib import suppress

from farkle.play.backup.merging import Merger, belongs_in_history, merge_settings
from farkle.play.storage.keys import TOUR_START, is_earlier_session, is_online_game
from farkle.play.storage.settings import Settings, read_settings
from farkle.play.storage.store import CutShortError, Store, read_stored
from farkle.play.tour.saved import Runs, read_run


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
    if text.startswith(TOUR_START):
        Runs(store.shelf).merge([read_run(text)])
        return True
    if is_earlier_session(text):
        return False  # It takes long to rebuild, so the page does that later.
    if is_online_game(text):
        return _put_back_online_game(store, text)
    merge_settings(settings, read_settings(text))
    return True


def _put_back_online_game(store: Store, text: str) -> bool:
    from farkle.play.backup.online_games import put_back  # Slow to import.

    put_back(store.shelf, text)
    return True


def _put_back_game(store: Store, text: str) -> bool:
    record, merger = read_stored(text), Merger(store, keeps_rivals=True)
    if belongs_in_history(record):
        with store.shelf.leaving_room():
            merger.file(record.notes["Id"], record.to_text())
    else:
        merger.add_unfinished(record)
    return not merger.merged.no_room
