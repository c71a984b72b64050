"""What the pad says of its entries and players."""

from collections.abc import Sequence
from functools import lru_cache

from farkle.engine.errors import FarkleError
from farkle.engine.game import SEATS
from farkle.engine.record import Seat
from farkle.play.games.teams import AND, MOST_MEMBERS
from farkle.play.pad.ledger import LedgerEntry
from farkle.play.pad.match import Change
from farkle.ui.text import say
from farkle.ui.text.errors import say_error
from farkle.ui.text.names import display_names


@lru_cache(maxsize=2)
def short_names(seats: tuple[Seat, ...]) -> tuple[str, ...]:
    """A different name for each player, cut to the columns that a phone has for so many."""
    room = 14 if len(seats) <= 2 else 8
    starts = [seat.name.split()[0] for seat in seats]

    def telling(name: str) -> Seat:
        """A long name without a first word that it shares: Grandma Joan is Joan."""
        start, *rest = name.split()
        if AND in name:  # A team needs its first member.
            return Seat(name)
        return Seat(
            " ".join(rest) if rest and len(name) > room and starts.count(start) > 1 else name
        )

    return display_names([telling(seat.name) for seat in seats], room)


@lru_cache(maxsize=2)
def long_names(seats: tuple[Seat, ...]) -> tuple[str, ...]:
    """A different name for each player, cut to the room over the keypad."""
    return display_names(seats, 18)


def stock_names() -> list[str]:
    """What players are called when nobody names them."""
    return [
        say("seats.you"),
        *(say("seats.player", number=n + 1) for n in range(SEATS[-1] * MOST_MEMBERS)),
    ]


def say_refusal(error: FarkleError) -> str:
    """Why an entry is refused. Unlike other fields of points, the pad's can add up."""
    return say("pad.several_numbers") if error.details.get("several") else say_error(error)


def entry_name(entry: LedgerEntry, seats: Sequence[Seat]) -> str:
    """An entry in a few words: "Ann's 350 in round 4"."""
    if not entry.is_turn:
        return say("pad.entry.players")
    end, name = entry.end, seats[entry.seat].name
    if end and end.banked:
        return say("pad.entry.bank", name=name, points=end.points, round=entry.round)
    kind = "dice" if end is None else "skip" if end.skipped else "farkle"
    return say(f"pad.entry.{kind}", name=name, round=entry.round)


def change_name(change: Change, seats: Sequence[Seat]) -> str:
    """What Undo or Redo acted on."""
    if change.entry is None:
        return say("pad.entry.die" if change.kind == "die" else "pad.entry.players")
    if change.kind == "correction":
        name = seats[change.entry.seat].name
        return say("pad.entry.correction", name=name, round=change.entry.round)
    return entry_name(change.entry, seats)
