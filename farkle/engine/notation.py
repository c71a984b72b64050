"""Moves as lines of text: one throw a line, such as "1666 keep 1666 bank"."""

import re
from collections.abc import Iterable

from farkle.engine.errors import FarkleError, shown
from farkle.engine.events import Bank, Carry, Event, Keep, Order, Roll, Skip, Tally
from farkle.engine.game import Game
from farkle.engine.scoring import Faces

# Not compiled here: a first visit has no record to read, and start-up is precious.
_THROW = r"(carry)?([0-9]+)?(?:keep([0-9]+))?(bank|farkle)?"
_TALLY = r"(carry)?score([0-9]{1,9})"
_ORDER = r"order([0-9]+)"
_GAPS = r"[\s,;]+"


def _digits(faces: Faces) -> str:
    return "".join(map(str, faces))


def write_moves(events: Iterable[Event]) -> list[str]:
    """The lines that hold these events."""
    lines: list[str] = []
    for event in events:
        match event:
            case Roll(faces):
                lines.append(_digits(faces))
            case Keep(faces):
                lines[-1] += f" keep {_digits(faces)}"
            case Bank():
                lines[-1] += " bank"
            case Carry():
                lines.append("carry")
            case Tally(points):
                lines.append(f"score {points}" if points else "farkle")
            case Skip():
                lines.append("skip")
            case Order(seats):
                lines.append("order " + " ".join(str(seat + 1) for seat in seats))
    return lines


def play_line(game: Game, line: str) -> Game:
    """The game after one line of moves, in any letter case and with any gaps between dice."""
    packed = re.sub(_GAPS, "", line).lower()
    if packed == "skip":
        return game.skip()
    if order := re.fullmatch(_ORDER, packed):
        return game.reorder(int(digit) - 1 for digit in order[1])
    tally = re.fullmatch(_TALLY, packed)
    found = tally or re.fullmatch(_THROW, packed)
    if found is None or not packed:
        raise FarkleError("bad_line", value=shown(line))
    if found[1]:
        game = game.carry()
    if tally:
        return game.tally(int(tally[2]))
    _, thrown, kept, last = found.groups()
    if thrown:
        turns = game.turns
        game = game.roll(map(int, thrown))
        farkled = game.turns > turns
        if farkled and (kept or last == "bank"):
            raise FarkleError("farkled")
        if last == "farkle" and not farkled:
            raise FarkleError("not_a_farkle")
    if kept:
        game = game.keep(map(int, kept))
    if last == "farkle" and not thrown:
        return game.tally(0)
    return game.bank() if last == "bank" else game
