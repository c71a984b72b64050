"""Where each record begins in a file, a mail or a chat, and the lines that it has."""

import re
from itertools import pairwise

from farkle.engine.errors import RecordError
from farkle.engine.plain import plain

MOST_LINES = 20_000
LONGEST_LINE = 2_000

CHAT_STAMP = r"(?=\[?[0-9])[^\]]{0,25}?[0-9][:.][0-9]{2}[^\]]{0,20}?(?:\]| -) [^:]{1,40}:(?: |$)"
"""What a chat puts before a message, such as "[14/03/2026, 19:30] Ann: "."""

# Not compiled here: a first visit has no record to read, and start-up is precious.
_FIRST_LINE = rf"(?i)(?:{CHAT_STAMP})?[>`*_\s\"]*farkle\s+([0-9]{{1,9}})[*_\s\",;.]*(?:#.*)?"
_MAY_BE_A_FIRST_LINE = r"(?im)^.{0,100}?farkle[^\w\n]{1,20}\d.*"
_NEEDED_HEADER = r"(?im)^[^#\n]{0,100}?\b(?:rules|seats)[^\w\n]{0,3}[:：]"
# The breaks that `str.splitlines` knows. Unlike it, `re.split` can stop early in a huge text.
_OTHER_BREAK = "\r\n|[\r\v\f\x1c-\x1e\x85\u2028\u2029]"
_MOST_FORMATS = 99
"""A greater number after "Farkle" is a year or a throw."""

Lines = list[tuple[int, str]]
"""Lines of text, each with its number."""


def format_of(line: str) -> int | None:
    """The number in a record's first line, "Farkle 1", or None for any other line."""
    found = re.fullmatch(_FIRST_LINE, plain(line[:LONGEST_LINE]))
    return int(found[1]) if found and 1 <= int(found[1]) <= _MOST_FORMATS else None


def _starts(text: str) -> list[int]:
    """Where the first line of each record begins.

    A title or a move can look like a first line, so one counts only if it has headers below it.
    """
    lines = [each for each in re.finditer(_MAY_BE_A_FIRST_LINE, text) if format_of(each[0])]
    ends = [*(each.start() for each in lines), len(text)][1:]
    header = re.compile(_NEEDED_HEADER)
    headed = [
        line for line, end in zip(lines, ends, strict=True) if header.search(text, line.end(), end)
    ]
    return [line.start() for line in headed or lines[:1]]


def _title_above(text: str, start: int) -> int:
    """Where a title such as "Farkle 2026" begins above a later record, or else its own start."""
    title = re.compile(r"(?im)^[^\w\n]*farkle +[0-9]*[07-9][0-9]*\W*\n\Z")
    found = title.search(text, max(0, start - 100), start)
    return found.start() if found else start


def split_records(text: str) -> list[tuple[int, str]]:
    """Each record in a text, with the number of lines above it. There is always at least one."""
    text = re.sub(_OTHER_BREAK, "\n", text)
    # What stands above the first record is its title, so the first cut is not made.
    cuts = [_title_above(text, start) for start in _starts(text)[1:]]
    records, above = [], 0
    for start, end in pairwise([0, *cuts, len(text)]):
        records.append((above, text[start:end]))
        above += text.count("\n", start, end)
    return records


def record_lines(text: str, newest: int) -> tuple[int, Lines]:
    """The format of the one record in a text, up to `newest`, and its lines below "Farkle 1"."""
    pieces = re.split(f"\n|{_OTHER_BREAK}", text, maxsplit=MOST_LINES)
    lines = [line.strip() for line in pieces[:MOST_LINES]]
    joined = "\n".join(lines)
    firsts = [joined.count("\n", 0, start) + 1 for start in _starts(joined)[:2]]
    if not firsts:
        raise RecordError("no_header", version=1)
    first, *others = firsts
    version = format_of(lines[first - 1]) or 0
    if version > newest:
        raise RecordError("newer_format", value=version, version=newest).at(first)
    if others:
        raise RecordError("second_record").at(others[0])
    if any(pieces[MOST_LINES:]):
        raise RecordError("too_long", most=MOST_LINES, unit="lines")
    numbered = list(enumerate(lines[first:], first + 1))
    for number, line in numbered:
        if len(line) > LONGEST_LINE:
            raise RecordError("too_long", most=LONGEST_LINE, unit="characters a line").at(number)
    return version, numbered
