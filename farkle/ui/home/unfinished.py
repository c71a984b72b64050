"""The games that the player can go back to."""

from collections.abc import Sequence
from typing import NamedTuple

from farkle.engine.record import Record, Seat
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
    title: str
    notes: tuple[str, ...]
    """Each player's score."""
    level: str | None = None
    """The first animal that plays in it."""
    is_due: bool = True
    """False for a game in which nobody has played, or which waits for a friend."""


def _scores(seats: Sequence[Seat], totals: Sequence[int]) -> tuple[str, ...]:
    scores = zip(display_names(seats, _ROOM), totals, strict=False)
    return tuple(say("home.score", name=name, total=total) for name, total in scores)


def _on_this_device(slot: str, record: Record) -> Unfinished:
    title, notes = say(f"home.playing.{slot}"), _scores(record.seats, record.game.totals)
    level = next((seat.level for seat in record.seats if seat.level), None)
    return Unfinished(slot, slot, title, notes, level, in_progress(record))


def _online(services: Services) -> list[Unfinished]:
    if not services.shelf.keys("online:"):
        return []
    from farkle.ui.online.glances import game_route, glances  # Few visits need it.

    return [
        Unfinished(
            ONLINE,
            game_route(game.code),
            game.headline,
            _scores(game.seats, game.totals),
            is_due=game.is_calling,
        )
        for game in glances(services.shelf)
    ]


def unfinished_games(services: Services) -> tuple[Unfinished, ...]:
    """Those online that want the player, those on this device, and then the others online."""
    records = {slot: services.store.peek(slot) for slot in (TABLE, PAD)}
    here = [_on_this_device(slot, r) for slot, r in records.items() if r and not r.game.over]
    online = _online(services)
    return (*(g for g in online if g.is_due), *here, *(g for g in online if not g.is_due))
