"""The games that the player can go back to."""

from typing import NamedTuple

from farkle.engine.record import Record
from farkle.play.games.modes import ONLINE, PAD
from farkle.play.storage.store import TABLE, in_progress
from farkle.ui.core.services import Services
from farkle.ui.text import say
from farkle.ui.text.names import display_names

_ROOM = 12


class Unfinished(NamedTuple):
    """A game to continue."""

    slot: str
    route: str
    notes: tuple[str, ...]
    """Each player's score, or else a sentence."""
    level: str | None = None
    """The first animal that plays in it."""
    is_begun: bool = True
    """False for a game that is set up, and in which nobody has played."""


def _on_this_device(slot: str, record: Record) -> Unfinished:
    scores = zip(display_names(record.seats, _ROOM), record.game.totals, strict=True)
    notes = tuple(say("home.score", name=name, total=total) for name, total in scores)
    level = next((seat.level for seat in record.seats if seat.level), None)
    return Unfinished(slot, slot, notes, level, in_progress(record))


def unfinished_games(services: Services) -> tuple[Unfinished, ...]:
    """Those online, on the table and on the score pad, in that order."""
    games = []
    if services.shelf.get(ONLINE):
        from farkle.ui.online.link import board_route, saved_board  # Slow to import.

        if (saved := saved_board(services)) and saved.active:
            games.append(Unfinished(ONLINE, board_route(saved.code), (say("home.waiting"),)))
    records = {slot: services.store.peek(slot) for slot in (TABLE, PAD)}
    games += [_on_this_device(slot, r) for slot, r in records.items() if r and not r.game.over]
    return tuple(games)
