"""A record's lines as people type and forward them, put as Farkle would have written them."""

import re
from collections.abc import Collection, Sequence

from farkle.engine.errors import FarkleError, shown
from farkle.engine.options import OPTIONS
from farkle.engine.plain import plain
from farkle.engine.record.lines import CHAT_STAMP, Lines
from farkle.engine.record.notation import is_move
from farkle.engine.record.typed_headers import OWN_LISTS, OWN_NUMBERS
from farkle.engine.record.typed_options import option_key

# Joiners stay: names in some scripts, and some emoji, are spelt with them.
_INVISIBLE = "[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
_PUNCTUATION = str.maketrans("：，、،；؛（）＃＝＂", ':,,,;;()#="')
# A spreadsheet quotes each cell that has a comma or a quote in it.
_QUOTED_CELL = r'(?:^"|(?<=,)"(?= ))((?:[^"]|"")*)"(?=[,;\t]|$)'
_NUMBERED = r"(?i)(?:roll|throw|turn|move|round)\s*[0-9]*"
_NEVER_MOVES = (*OWN_NUMBERS, *OPTIONS, "seats", "rules", "rules_name", "game", "title", "subject")
_MOVE_WORD = r"(?i)\b(?:keep|bank|score|farkle|skip|carry|order)"
# Five or six dice. Their gaps are alike, which those of a date are not.
_WHOLE_THROW = r"[1-6](?:(?:[\s,]*[1-6]){4,5}|([;./-])[1-6](?:\1[1-6]){3,4})(?![0-9])"
# The words of OWN_LISTS, such as "2", "!1+2" and "2/14". No throw is written so by Farkle.
_LISTED = r"(?:!?[0-9]{1,3}(?:[+/][0-9]{1,4})?(?: +|$))+"
_FLAGS = ("Abandoned", "Assisted", "Void")
_NO = ("no", "n", "false", "off", "none", "0", "")
_YES = ("yes", "y", "true", "on", "1", "late")
_NARROWEST_MAIL = 60
"""The fewest columns at which a mail program wraps its lines."""


def tidy_line(line: str) -> str:
    """A line without invisible marks, odd spaces and punctuation, or the > of a quoted message."""
    line = re.sub(r"[^\S\t]", " ", re.sub(_INVISIBLE, "", line))
    return line.translate(_PUNCTUATION).lstrip("> \t").strip()


def tidy_lines(lines: Lines) -> Lines:
    """Tidy lines, without a chat's stamps, a mail's wrapping or a spreadsheet's cells."""
    messages = [(number, re.sub(f"^{CHAT_STAMP}", "", tidy_line(line))) for number, line in lines]
    return [(number, _without_cells(line)) for number, line in _unwrapped(messages)]


def _without_cells(row: str) -> str:
    return re.sub(_QUOTED_CELL, lambda cell: cell[1].replace('""', '"'), row).rstrip(",; \t")


def _unwrapped(lines: Lines) -> Lines:
    """The lines, with each header that runs over several joined into one."""
    joined: Lines = []
    above = ""
    for number, line in lines:
        if joined and _continues(joined[-1][1], above, line):
            joined[-1] = joined[-1][0], f"{joined[-1][1]} {line}"
        else:
            joined.append((number, line))
        above = line
    return joined


def _continues(header: str, above: str, line: str) -> bool:
    """Whether a line is more of the header whose last line is `above`."""
    key, colon, _ = header.partition(":")
    if option_key(key) == "bags" and header.endswith((":", ";")) and line.count(",") > 3:
        return not is_move(line)
    if not (colon and _without_cells(line)) or "#" in key or ":" in line or line.startswith("#"):
        return False
    if option_key(key) == "options" and "=" in line:
        return True
    word = line.split(maxsplit=1)[0]
    is_wrapped = len(f"{above} {word}") > _NARROWEST_MAIL and not is_labelled_move(header, ())
    if re.fullmatch(OWN_LISTS, option_key(key)) and re.fullmatch(_LISTED, _without_cells(line)):
        return is_wrapped
    # A word as long as that is one of an online game's keys or proofs.
    is_like_a_move = len(word) < 20 and (is_move(line) or _begins_as_a_move(plain(line)))
    return is_wrapped and not is_like_a_move


def _begins_as_a_move(text: str) -> bool:
    return bool(re.match(_WHOLE_THROW, text) or (is_move(text) and re.search(_MOVE_WORD, text)))


def is_denied(key: str, value: str) -> bool:
    """Whether a header that counts by its presence says no, as "Abandoned: no" does."""
    word = plain(value).lower().rstrip(".")
    if key in _FLAGS and word not in _NO + _YES:
        raise FarkleError("bad_switch", key=key, value=shown(value))
    return key in (*_FLAGS, "Teams") and word in _NO


def _same(name: str) -> str:
    return " ".join(plain(name).strip("\"' ").casefold().split())


def _is_move_with_colon(line: str) -> bool:
    """Whether a line is a move with a colon after one of its words, as "Score: 500" is."""
    return bool(re.search(rf"{_MOVE_WORD}\s*:", line)) and is_move(line.replace(":", " "))


def is_labelled_move(line: str, names: Collection[str]) -> bool:
    """Whether a line such as "Ann: 112456 keep 11" is meant as a move, and so not a header."""
    label, _, rest = line.partition(":")
    move = plain(rest).partition("#")[0].strip()
    if re.fullmatch(rf"rounds(_.)?|{OWN_LISTS}", key := option_key(label)) or key in _NEVER_MOVES:
        return is_move(move) and bool(re.search("(?i)keep", move))
    if _is_move_with_colon(f"{label}:{move}") or _is_move_with_colon(move):
        return True
    if _same(label) in map(_same, names):
        return is_move(move) or move[:1].isdigit()
    return _begins_as_a_move(move)


def without_label(line: str, names: Sequence[str], seat: int) -> str:
    """The move in "Ann: 112456 keep 11". Raises FarkleError unless Ann is the player who is up."""
    label, _, move = line.rpartition(":")
    if _same(label) == _same(names[seat]):
        return move
    if _is_move_with_colon(line):
        return line.replace(":", " ")
    label, _, move = line.partition(":")
    move = move.replace(":", " ") if _is_move_with_colon(move) else move
    if _same(label) == _same(names[seat]) or re.fullmatch(_NUMBERED, label.strip()):
        return move
    if is_labelled_move(line, names):
        raise FarkleError("wrong_player", value=shown(label.strip()), name=names[seat])
    return line
