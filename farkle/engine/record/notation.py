"""Moves as lines of text: one throw a line, such as "1666 keep 1666 bank".

With bags a keep also has the places of its dice in the roll, from 1: "1166 keep 1 at 2".
"""

import re
from collections.abc import Iterable, Sequence

from farkle.engine.errors import FarkleError, shown
from farkle.engine.events import Bank, Carry, Event, Keep, Order, Roll, Skip, Tally
from farkle.engine.game import Game
from farkle.engine.game.event_log import EventLog
from farkle.engine.game.position import MOST_POINTS
from farkle.engine.plain import plain, read_points, whole_number
from farkle.engine.scoring import STEP, Faces

# Not compiled here: a first visit has no record to read, and start-up is precious.
_THROW = r"(carry)?([0-9]+)?(?:keep([0-9]+)(?:at([0-9]+))?)?(bank|farkle)?"
_TALLY = r"(carry)?score([0-9]{1,9})"
_ORDER = r"order([0-9]+)(forfeit)?"
_GAPS = r"[\s,;.!'\"`()\[\]/|+&-]+"

FORFEIT = " forfeit"
"""The end of an `order` line that forfeits a claim. In format 1 it goes without saying."""


def _digits(faces: Faces) -> str:
    return "".join(map(str, faces))


def write_moves(events: Iterable[Event], above: Iterable[str] = ()) -> list[str]:
    """The lines that hold these events, after the lines `above` that hold the earlier ones."""
    lines = list(above)
    for event in events:
        match event:
            case Roll(faces):
                lines.append(_digits(faces))
            case Keep(faces, places):
                where = f" at {_digits(tuple(at + 1 for at in places))}" if places else ""
                lines[-1] += f" keep {_digits(faces)}{where}"
            case Bank():
                lines[-1] += " bank"
            case Carry():
                lines.append("carry")
            case Tally(points):
                lines.append(f"score {points}" if points else "farkle")
            case Skip():
                lines.append("skip")
            case Order(seats, forfeits):
                numbers = " ".join(str(seat + 1) for seat in seats)
                lines.append(f"order {numbers}{FORFEIT if forfeits else ''}")
    return lines


class MoveWriter:
    """Remembers the last game that it wrote, since a game is written again after every move."""

    def __init__(self) -> None:
        self._last: tuple[Sequence[Event], list[str]] = (), []

    def lines(self, events: Sequence[Event]) -> list[str]:
        """What `write_moves` gives."""
        earlier, lines = self._last
        if not (isinstance(events, EventLog) and events.continues(earlier)):
            earlier, lines = (), []
        lines = write_moves(events[len(earlier) :], lines)
        self._last = events, lines
        return lines


def _packed(line: str) -> str:
    packed = re.sub(_GAPS, "", plain(line)).lower()
    # "farkle 223466" is "223466 farkle".
    is_reversed = packed.startswith("farkle") and packed[6:].isdigit()
    return f"{packed[6:]}farkle" if is_reversed else packed


def is_points(text: str) -> bool:
    """Whether a text is a number that a turn could score. No throw is: it would end in a 0."""
    number = whole_number(text.strip().removeprefix("+").rstrip("."))
    return bool(number and number <= MOST_POINTS and number % STEP == 0)


def is_move(line: str) -> bool:
    """Whether a line has the form of a move, legal or not."""
    packed = _packed(line)
    return bool(packed and re.fullmatch(f"{_TALLY}|{_THROW}|{_ORDER}|skip", packed))


def _score(line: str) -> int:
    """The points after "score". They are read with their gaps, so that 350.00 is not 35,000."""
    return read_points(plain(line).lower().partition("score")[2].strip().rstrip(".,;!"))


def play_line(game: Game, line: str, *, forfeits: bool = False) -> Game:
    """The game after one line of moves, in any letter case and with any gaps between dice.

    With `forfeits`, an `order` forfeits whether or not it says so.
    """
    packed = _packed(line)
    if packed == "skip":
        return game.skip()
    if order := re.fullmatch(_ORDER, packed):
        seats = (int(digit) - 1 for digit in order[1])
        return game.reorder(seats, forfeits=forfeits or bool(order[2]))
    tally = re.fullmatch(_TALLY, packed)
    found = tally or re.fullmatch(_THROW, packed)
    if found is None or not packed:
        raise FarkleError("bad_line", value=shown(line))
    if packed.endswith("0") and is_points(line):
        raise FarkleError("unclear_points", value=shown(line.strip()))
    if found[1]:
        game = game.carry()
    if tally:
        return game.tally(_score(line))
    _, thrown, kept, places, last = found.groups()
    if thrown:
        turns = game.turns
        game = game.roll(map(int, thrown))
        farkled = game.turns > turns
        if farkled and (kept or last == "bank"):
            raise FarkleError("farkled")
        if last == "farkle" and not farkled:
            raise FarkleError("not_a_farkle")
    if kept:
        game = game.keep(map(int, kept), tuple(int(digit) - 1 for digit in places or ""))
    if last == "farkle" and not thrown:
        return game.tally(0)
    return game.bank() if last == "bank" else game
