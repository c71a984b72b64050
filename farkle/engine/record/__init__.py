"""The game record: text that a person can read and type, and that replays to the same game."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import takewhile

from farkle.engine.dice import bag_text
from farkle.engine.errors import FarkleError, RecordError, check_type, shown
from farkle.engine.game import Game, check_from_start
from farkle.engine.names import LONGEST_NAME, is_name
from farkle.engine.options import (
    CORE,
    SECOND_FORMAT,
    check_option,
    check_preset,
    option_from_text,
    option_to_text,
    stated,
)
from farkle.engine.plain import plain
from farkle.engine.record.lines import LONGEST_LINE, Lines, record_lines
from farkle.engine.record.notation import FORFEIT, MoveWriter, play_line
from farkle.engine.rules import Rules

FORMAT = 2
"""The newest format. A record is written in the oldest that can hold it."""
LEVELS = ("tortoise", "easy", "hare", "medium", "fox", "hard")
"""The computer players, weakest first."""

_LONGEST_KEY = 31
# Not compiled here: a first visit has no record to read, and start-up is precious.
_HEADER = rf"[A-Za-z][A-Za-z ]{{0,{_LONGEST_KEY - 1}}}:.*"
_QUOTED = r'"((?:[^"]|"")*)"'
_WRITTEN_VALUE = r'(?:"(?:[^"\n]|"")*"|[^,"#(\n]*)'
_WRITTEN_SEAT = rf"{_WRITTEN_VALUE}(?: \([a-z]+\))?"
_WRITTEN = (
    rf"Rules: [a-z-]+\n(?:Rules name: {_WRITTEN_VALUE}\n)?"
    rf"Options:(?: [a-z_]+=[a-z0-9_]+){{{len(CORE)},}}\n"
    rf"Seats: {_WRITTEN_SEAT}(?:, {_WRITTEN_SEAT})*\n(?:Bags: [a-z0-9:,; ]+\n)?"
    rf"(?:[A-Z][a-z ]*:(?: {_WRITTEN_VALUE})?\n)*"
    r"\n++(?![^\n]*:)"
)
# A comment begins at any # but that of a label such as "Player #2:".
_COMMENT = r"#(?![0-9]+\s*:).*|^#.*"
_SEAT = rf"(?i)(?:{_QUOTED}|([^,#]*?))\s*(?:\(({'|'.join(LEVELS)})\)\s*)?(?:(,)\s*|#.*|$)"
_MOVES = MoveWriter()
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

    @property
    def format(self) -> int:
        """The format that it is written in: 1, unless that cannot hold it.

        Format 2 adds bags, the newer options, and a player who has left and kept a claim.
        """
        game = self.game
        has_new_rule = any(key in SECOND_FORMAT for key in stated(game.rules.options()))
        has_claim = game.line_up and game.line_up.has_had_claimant
        return 2 if game.bags or has_new_rule or has_claim else 1

    def to_text(self) -> str:
        """The record as text, with every rule written out so that no later preset can change it.

        Raises RecordError for a game that began from a position, or seats that do not match it.
        """
        self._check()
        rules = self.game.rules
        options = (f"{key}={option_to_text(v)}" for key, v in stated(rules.options()).items())
        seats = (_quote(s.name) + (f" ({s.level})" if s.level else "") for s in self.seats)
        moves = _MOVES.lines(self.game.events)
        if self.game.line_up and self.format == 1:
            moves = [line.removesuffix(FORFEIT) for line in moves]
        lines = [
            f"Farkle {self.format}",
            f"Rules: {rules.base}",
            *([f"Rules name: {_quote(rules.name)}"] if rules.name else []),
            f"Options: {' '.join(options)}",
            f"Seats: {', '.join(seats)}",
            *([f"Bags: {'; '.join(map(bag_text, self.game.bags))}"] if self.game.bags else []),
            *(_note_line(key, value) for key, value in self.notes.items()),
            "",
            *moves,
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
        version, lines = record_lines(text, FORMAT)
        written = re.match(_WRITTEN, "".join(f"{line}\n" for _, line in lines))
        rules, seats, notes, body, headers = (_written_head if written else _typed_head)(lines)
        game = Game.new(rules, len(seats))
        number, raw = headers.get("Bags", (0, ""))
        # In format 1, and in quotes, this can be somebody's own note.
        if raw[:1] not in ("", '"') and (version > 1 or "," in raw):
            with _blaming(number):
                game = Game.new(rules, len(seats), notes.pop("Bags", raw).split(";"))
        for number, line in body:
            with _blaming(number):
                if move := _move(line, seats, game):
                    game = play_line(game, move, forfeits=version == 1)
        return cls(game, seats, notes)


_Head = tuple[Rules, tuple[Seat, ...], dict[str, str], Lines, dict[str, tuple[int, str]]]
"""The rules, the seats, the notes, the lines that follow, and each header's line and text."""


@contextmanager
def _blaming(line: int) -> Iterator[None]:
    try:
        yield
    except FarkleError as cause:
        raise RecordError(cause.code, **cause.details).at(line) from cause


def _quote(text: str, *, always: bool = False) -> str:
    if not always and text == text.strip() and set(text).isdisjoint(',"#('):
        return text
    return '"' + text.replace('"', '""') + '"'


def _tidy_key(key: str) -> str:
    return " ".join(key.split()).capitalize()


def _note_line(key: str, value: str) -> str:
    """A header line, or RecordError where it would not read back as it was given."""
    line = f"{key}: {_quote(value, always=key == 'Bags')}"
    if key in _OWN_HEADERS:
        raise RecordError("repeated_header", key=key)
    is_words = key.isascii() and key.replace(" ", "").isalpha() and len(key) <= _LONGEST_KEY
    one_line = line.splitlines() == [line] and len(line) <= LONGEST_LINE
    if not (one_line and is_words and _tidy_key(key) == key):
        raise RecordError("bad_header", key=key, value=shown(value))
    return line


def _text(quoted: str | None, bare: str | None) -> str:
    return (bare or "").strip() if quoted is None else quoted.replace('""', '"')


def _unquote(raw: str) -> str:
    return raw[1:-1].replace('""', '"') if raw.startswith('"') else raw


def _move(line: str, seats: tuple[Seat, ...], game: Game) -> str:
    """The move on a line, which is empty if there is none."""
    # Text copied from a chat may end in a code fence.
    move = re.sub(_COMMENT, "", line).removesuffix("```").strip()
    if ":" in move:
        from farkle.engine.record.typed_lines import without_label

        return without_label(move, [seat.name for seat in seats], game.seat)
    return move


def _add_header(headers: dict[str, tuple[int, str]], number: int, line: str) -> None:
    key, _, raw = line.partition(":")
    with _blaming(number):
        if (key := _tidy_key(key)) in headers:
            raise FarkleError("repeated_header", key=key)
    headers[key] = number, raw.strip()


def _named(rules: Rules, number: int, name: str) -> Rules:
    with _blaming(number):
        return rules.but(name=name) if name else rules


def _written_head(lines: Lines) -> _Head:
    """Headers that stand as Farkle writes them. Every character in them is meant."""
    headers: dict[str, tuple[int, str]] = {}
    for number, line in takewhile(lambda each: each[1], lines):
        _add_header(headers, number, line)
    number, raw = headers["Rules"]
    with _blaming(number):
        options: dict[str, object] = {"base": check_preset(raw)}
    number, raw = headers["Options"]
    with _blaming(number):
        for key, _, value in (pair.partition("=") for pair in raw.split()):
            if key in options:
                raise FarkleError("repeated_header", key=key)
            options[key] = option_from_text(value)
        rules = Rules.from_dict(options)
    number, raw = headers.get("Rules name", (0, ""))
    rules = _named(rules, number, _unquote(raw))
    number, raw = headers["Seats"]
    with _blaming(number):
        seats = _read_seats(raw)
        Game.new(rules, len(seats))
    notes = {key: _unquote(raw) for key, (_, raw) in headers.items() if key not in _OWN_HEADERS}
    body = lines[len(headers) :]
    if not all(re.fullmatch("[a-z0-9 ]*", line) for _, line in body):
        from farkle.engine.record.typed_lines import tidy_lines

        body = tidy_lines(body)
    return rules, seats, notes, body, headers


def _typed_head(lines: Lines) -> _Head:
    """Headers that a person has typed or edited, or that an app has changed on their way."""
    # A stored game is read without these.
    from farkle.engine.record import typed_headers as typed
    from farkle.engine.record.typed_lines import is_labelled_move, tidy_lines

    lines = tidy_lines(lines)
    seats: tuple[Seat, ...] = ()
    headers: dict[str, tuple[int, str]] = {}
    body: Lines = []
    for index, (number, line) in enumerate(lines):
        if line[:1] in ("", "#"):
            continue
        key, colon, raw = line.partition(":")
        header = f"{re.sub('[_-]', ' ', plain(key))}{colon}{raw}"
        names = [seat.name for seat in seats]
        if not re.fullmatch(_HEADER, header) or is_labelled_move(line, names):
            body = lines[index:]
            break
        _add_header(headers, number, header)
        if "Seats" in headers and not seats:
            with _blaming(number):
                seats = tuple(Seat(*each) for each in typed.typed_seats(raw.strip(), LEVELS))
                Game.new(Rules(), len(seats))
    for key in ("Rules", "Seats"):
        if key not in headers:
            raise RecordError("missing_header", key=key)
    rules, notes = _typed_rules(headers)
    number, raw = headers.get("Rules name", (0, ""))
    return _named(rules, number, typed.typed_value(raw)), seats, notes, body, headers


def _typed_rules(headers: Mapping[str, tuple[int, str]]) -> tuple[Rules, dict[str, str]]:
    """The rules that any of the headers set, and the notes that are left."""
    from farkle.engine.record import typed_headers as typed
    from farkle.engine.record.typed_lines import is_denied
    from farkle.engine.record.typed_options import check_in_force, is_in_full

    blamed, raw = headers["Rules"]
    with _blaming(blamed):
        options: dict[str, object] = {"base": check_preset(typed.typed_preset(raw))}
    is_online = headers.get("Mode", (0, ""))[1].lower() == "online"
    notes, by_hand = {}, dict[str, int]()
    for key, (number, raw) in headers.items():
        with _blaming(number):
            more = typed.typed_options(raw) if key == "Options" else {}
            if key not in _OWN_HEADERS:
                value = typed.typed_value(raw)
                # An online game has a Rounds header that is not the rule.
                more = {} if is_online and key == "Rounds" else typed.rule_in_note(key, raw)
                if not (more or is_denied(key, value)):
                    notes[key] = value
            for name, setting in more.items():
                check_option(name, setting)
                if options.setdefault(name, setting) != setting:
                    raise FarkleError("repeated_header", key=name)
                blamed = number
            by_hand |= {} if is_in_full(more) else dict.fromkeys(more, number)
    with _blaming(blamed):
        rules = Rules.from_dict(options)
    for name, number in by_hand.items():
        with _blaming(number):
            check_in_force(name, rules, by_hand)
    return rules, notes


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
