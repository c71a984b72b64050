"""The names that the page gives to players, which follow a change of language."""

from collections.abc import Sequence
from dataclasses import replace

from farkle.engine.game import SEATS
from farkle.engine.record import LEVELS, Seat
from farkle.play.modes import DAILY_GAME, DAILY_PRACTICE, PAD_GAME, TABLE_GAME
from farkle.play.store import Store
from farkle.ui.text import say
from farkle.ui.text.names import animal

# The players of an online game have agreed on their names.
_SLOTS = [mode.slot for mode in (TABLE_GAME, PAD_GAME, DAILY_GAME, DAILY_PRACTICE) if mode.slot]


def stock_seats() -> list[Seat]:
    """Every player whom the page can name, in the language in use and always in one order."""
    numbers = range(1, SEATS[-1] + 1)
    return [
        Seat(say("seats.you")),
        *(Seat(say("seats.player", number=number)) for number in numbers),
        *(Seat(animal(level), level) for level in LEVELS),
        *(Seat(f"{animal(level)} {number}", level) for level in LEVELS for number in numbers),
    ]


def rename_players(store: Store, before: Sequence[Seat]) -> None:
    """Translate the stock names in unfinished games. `before` is the last `stock_seats()`."""
    translated = dict(zip(before, stock_seats(), strict=True))
    for slot in _SLOTS:
        record = store.load(slot)
        if record and not record.game.over:
            seats = tuple(translated.get(seat, seat) for seat in record.seats)
            store.save(slot, replace(record, seats=seats))
