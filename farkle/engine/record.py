"""The game record: text that a person can read and type, and that replays to the same game."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field

from farkle.engine.errors import FarkleError, RecordError, check_type, shown
from farkle.engine.game import Game, check_from_start
from farkle.engine.names import LONGEST_NAME, is_name
from farkle.engine.notation import play_line, write_moves
from farkle.engine.options import option_from_text, option_to_text, stated
from farkle.engine.rules import Rules

FORMAT = 1
LEVELS = ("tortoise", "easy", "hare", "medium", "fox", "hard")
"""The computer players, weakest first."""
MOST_LINES = 20_000
LONGEST_LINE = 2_000

# Not compiled here: a first visit has no record to read, and start-up is precious.
_FIRST_LINE = r"(?i)farkle\s+([0-9]{1,9})\s*(?:#.*)?"
# The breaks that `str.splitlines` knows. Unlike it, `re.split` can stop early in a huge text.
_LINE_BREAK = "\r\n|[\n\r\v\f\x1c-\x1e\x85\u2028\u2029]"
_HEADER = r"([A-Za-z][A-Za-z ]{0,30}):(.*)"
_QUOTED = r'"((?:[^"]|"")*)"'
_VALUE = rf"{_QUOTED}\s*(?:#.*)?|([^#]*)(?:#.*)?"
_SEAT = rf"(?i)(?:{_QUOTED}|([^,#]*?))\s*(?:\(({'|'.join(LEVELS)})\)\s*)?(?:(,)\s*|#.*|$)"
_OWN_HEADERS = ("Rules", "Rules name", "Options", "Seats")


@dataclass(frozen=True)
class Seat:
    """A player in a game: a person, or a computer if it has a `level`."""

    name: str
    level: str | None = None

    def __post_init__(self) -> None:
        if not is_name(self.name):
            raise FarkleError("bad_name", value=shown(self.name), most=LONGEST_NAME)
        if self.level is not None and self.level not in LEVELS:
            raise FarkleError("bad_level", value=shown(self.level))


@dataclass(frozen=True)
class Record:
    """A game, who plays it, and any further header lines (`notes`), which are kept as they are."""

    game: Game
    seats: tuple[Seat, ...]
    notes: Mapping[str, str] = field(default_factory=dict)

    def to_text(self) -> str:
        """The record as text, with every rule written out so that no later preset can change it.

        Raises RecordError for a game that began from a position, or seats that do not match it.
        """
        self._check()
        rules = self.game.rules
        options = (f"{key}={option_to_text(v)}" for key, v in stated(rules.options()).items())
        seats = (_quote(s.name) + (f" ({s.level})" if s.level else "") for s in self.seats)
        lines = [
            f"Farkle {FORMAT}",
            f"Rules: {rules.base}",
            *([f"Rules name: {_quote(rules.name)}"] if rules.name else []),
            f"Options: {' '.join(options)}",
            f"Seats: {', '.join(seats)}",
            *(_note_line(key, value) for key, value in self.notes.items()),
            "",
            *write_moves(self.game.events),
        ]
        return "\n".join(lines) + "\n"

    def _check(self) -> None:
        check_from_start(self.game, RecordError)
        check_type(self.seats, Collection, "a tuple of Seats", RecordError)
        for seat in self.seats:
            check_type(seat, Seat, 'a Seat, such as Seat("Ann")', RecordError)
        if len(self.seats) != self.game.seats:
            raise RecordError("seat_mismatch", needed=self.game.seats, count=len(self.seats))
        check_type(self.notes, Mapping, "a dict of notes", RecordError)
        for text in (*self.notes, *self.notes.values()):
            check_type(text, str, "a note as a string", RecordError)

    @classmethod
    def from_text(cls, text: str) -> Record:
        """Replay a record. Raises RecordError with the line and the reason."""
        check_type(text, str, "a record as a string", RecordError)
        headers, moves = _split(text)
        rules = _read_rules(headers)
        if "Seats" not in headers:
            raise RecordError("missing_header", key="Seats")
        with _blaming(headers["Seats"][0]):
            seats = _read_seats(headers["Seats"][1])
            game = Game.new(rules, len(seats))
        for number, line in moves:
            with _blaming(number):
                game = play_line(game, line)
        notes = {key: _unquote(raw) for key, (_, raw) in headers.items() if key not in _OWN_HEADERS}
        return cls(game, seats, notes)


@contextmanager
def _blaming(line: int) -> Iterator[None]:
    try:
        yield
    except FarkleError as cause:
        error = RecordError(cause.code, **cause.details)
        error.line = line
        raise error from cause


def _quote(text: str) -> str:
    if text == text.strip() and set(text).isdisjoint(',"#('):
        return text
    return '"' + text.replace('"', '""') + '"'


def _tidy_key(key: str) -> str:
    return " ".join(key.split()).capitalize()


def _note_line(key: str, value: str) -> str:
    """A header line, or RecordError where it would not read back as it was given."""
    line = f"{key}: {_quote(value)}"
    if key in _OWN_HEADERS:
        raise RecordError("repeated_header", key=key)
    header = re.fullmatch(_HEADER, line)
    one_line = line.splitlines() == [line] and len(line) <= LONGEST_LINE
    if not (one_line and header and _tidy_key(header[1]) == key):
        raise RecordError("bad_header", key=key, value=shown(value))
    return line


def _text(quoted: str | None, bare: str | None) -> str:
    return (bare or "").strip() if quoted is None else quoted.replace('""', '"')


def _unquote(raw: str) -> str:
    found = re.fullmatch(_VALUE, raw)
    return _text(found[1], found[2]) if found else raw


def _split(text: str) -> tuple[dict[str, tuple[int, str]], list[tuple[int, str]]]:
    """The header values by key and the lines of moves, each with its line number."""
    pieces = re.split(_LINE_BREAK, text.removeprefix("\ufeff"), maxsplit=MOST_LINES)
    lines = [line.strip() for line in pieces[:MOST_LINES]]
    # Whatever stands above the first line, such as a title, is not part of the record.
    start = next(
        (index for index, line in enumerate(lines) if re.fullmatch(_FIRST_LINE, line)), None
    )
    if start is None:
        raise RecordError("no_header", version=FORMAT)
    version = int(re.findall("[0-9]+", lines[start])[0])
    with _blaming(start + 1):
        if version != FORMAT:
            code = "newer_format" if version > FORMAT else "no_header"
            raise FarkleError(code, value=version, version=FORMAT)
    if any(pieces[MOST_LINES:]):
        raise RecordError("too_long", most=MOST_LINES, unit="lines")
    headers: dict[str, tuple[int, str]] = {}
    moves: list[tuple[int, str]] = []
    for number, line in enumerate(lines[start + 1 :], start + 2):
        with _blaming(number):
            if len(line) > LONGEST_LINE:
                raise FarkleError("too_long", most=LONGEST_LINE, unit="characters a line")
            if not moves and (header := re.fullmatch(_HEADER, line)):
                key = _tidy_key(header[1])
                if key in headers:
                    raise FarkleError("repeated_header", key=key)
                headers[key] = number, header[2].strip()
            # Text copied from a chat may end in a code fence.
            elif move := line.partition("#")[0].removesuffix("```").strip():
                moves.append((number, move))
    return headers, moves


def _read_rules(headers: Mapping[str, tuple[int, str]]) -> Rules:
    if "Rules" not in headers:
        raise RecordError("missing_header", key="Rules")
    number, raw = headers["Rules"]
    with _blaming(number):
        rules = Rules.preset(_unquote(raw).lower().replace(" ", "-"))
    if "Options" in headers:
        number, raw = headers["Options"]
        with _blaming(number):
            options: dict[str, object] = {"base": rules.base}
            for pair in re.findall(r"[^\s,;]+", re.sub(r"\s*=\s*", "=", _unquote(raw).lower())):
                key, equals, value = pair.partition("=")
                if not equals:
                    raise FarkleError("bad_header", key="Options", value=shown(pair))
                if key in options:
                    raise FarkleError("repeated_header", key=key)
                options[key] = option_from_text(value)
            rules = Rules.from_dict(options)
    if "Rules name" in headers:
        number, raw = headers["Rules name"]
        with _blaming(number):
            rules = rules.but(name=_unquote(raw))
    return rules


def _read_seats(raw: str) -> tuple[Seat, ...]:
    seats: list[Seat] = []
    start = 0
    while found := re.compile(_SEAT).match(raw, start):
        quoted, bare, level, comma = found.groups()
        seats.append(Seat(_text(quoted, bare), level.lower() if level else None))
        if not comma:
            return tuple(seats)
        start = found.end()
    raise FarkleError("bad_header", key="Seats", value=shown(raw[start:]))
