"""Deleting finished games."""

from collections.abc import Iterator, Sequence

from farkle.play.games.modes import PAD
from farkle.play.stats.overview import save_overview
from farkle.play.storage.shelf import PAD_UNDO
from farkle.play.storage.store import DONE, SLOTS, Store


def deleting(store: Store, game_ids: Sequence[str]) -> Iterator[None]:
    """Delete these finished games. A game in progress is left alone."""
    save_overview(store.shelf, None)
    for slot in SLOTS:
        # A game that has ended stays in its slot, and the next game there would file it again.
        record = store.peek(slot)
        if record and record.game.over and record.notes["Id"] in game_ids:
            store.shelf.remove(slot)
            if slot == PAD:
                store.shelf.remove_cache(PAD_UNDO)
    for game_id in game_ids:
        store.shelf.remove(DONE + game_id)
        yield
    store.shelf.retry()
