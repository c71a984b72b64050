"""What a record's header says about whose game it is, and whether it counts."""

import re

from farkle.engine.record import Record
from farkle.play.games.modes import mode_of

LATE = "late"
"""The Assisted header of a game in which help began after the player's first turn."""
BARELY_BEGUN = "Barely begun"
"""The header of an abandoned game that does not count, since `is_abandoning_a_loss` was false."""
TEAMS = "Teams"
"""The header of a game in which a seat called "Ann & Ben" is those two people."""


def mode(record: Record) -> str:
    """The Mode header, however it was typed. A game on the table has none."""
    return record.notes.get("Mode", "").lower()


def your_seat(record: Record) -> int | None:
    """The seat of this device's player. Where several people share the device there is none."""
    kind = mode_of(record)
    if kind.dice == "shared":
        return seat_named(record, "You")
    people = [index for index, seat in enumerate(record.seats) if seat.level is None]
    if len(people) != 1 or not kind.rated:
        return None
    is_team = TEAMS in record.notes and re.search(r"\s&\s", record.seats[people[0]].name)
    return None if is_team else people[0]


def seats_named(record: Record, header: str) -> list[int]:
    """The seats, from 0, that a header lists from 1."""
    listed = record.notes.get(header, "").replace(",", " ").split()
    return [seat for seat in range(len(record.seats)) if str(seat + 1) in listed]


def seat_named(record: Record, header: str) -> int | None:
    """The first of `seats_named`."""
    return next(iter(seats_named(record, header)), None)


def turns_named(record: Record, header: str) -> list[tuple[int, int]]:
    """Each seat, from 0, and turn, from 1, in a header such as "Covered: 2/14 2/17"."""
    lines = (text for key, text in record.notes.items() if key.partition(" ")[0] == header)
    pairs = re.findall(r"\b([0-9]{1,9}) */ *([0-9]{1,9})\b", " ".join(lines))
    return [(int(a) - 1, int(b)) for a, b in pairs if 0 < int(a) <= len(record.seats)]


def is_past_first_turn(record: Record) -> bool:
    """Whether this device's player has finished a turn."""
    you = your_seat(record)
    return you is not None and record.game.turns > you


def is_rated(record: Record) -> bool:
    """Whether losing or abandoning the game moves the player's rating.

    Never if it is played alone, or with special dice.
    """
    if len(record.seats) == 1 or record.game.bags:
        return False
    return your_seat(record) is not None and record.notes.get("Assisted", LATE).lower() == LATE


def is_abandoning_a_loss(record: Record) -> bool:
    """Whether the game is rated, and the player has rolled in their second turn."""
    game = record.game
    begun = game.turns + bool(game.dice or game.turn_points)
    return is_rated(record) and begun > (your_seat(record) or 0) + game.seats


def is_win_rated(record: Record) -> bool:
    """Whether winning or drawing the game moves the player's rating."""
    return is_rated(record) and "Assisted" not in record.notes
