"""A record's lines as people type and forward them, put as Farkle would have written them."""

import re
from collections.abc import Collection, Sequence

from farkle.engine.errors import FarkleError, shown
from farkle.engine.notation import is_move
from farkle.engine.options import OPTIONS
from farkle.engine.plain import plain
from farkle.engine.typed_options import option_key, preset_id, read_options

# Joiners stay: names in some scripts, and some emoji, are spelt with them.
_INVISIBLE = "[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
_PUNCTUATION = str.maketrans("：，、،；؛（）＃＝＂", ':,,,;;()#="')
_QUOTED = r"""(?:"((?:[^"]|"")*)"|[“„”«]([^“”»"]*)[“”»"]|[‘‚']([^‘]*?)[‘’'])"""
# "Player #2" and "C#" are names.
_NOT_A_COMMENT = r"#[0-9]|#\s*[0-9]+(?=\s*(?:[,;(#]|$))|(?<=\w)#(?=[\s,;(]|$)"
_VALUE = rf"{_QUOTED}\s*(?:#.*)?|((?:{_NOT_A_COMMENT}|[^#])*)(?:#.*)?"
_NUMBERED = r"(?i)(?:roll|throw|turn|move|round)\s*[0-9]*"
# Their values can look like dice.
_NEVER_MOVES = ("id", "started", "selected", "entering", "seats", "rules", "rules_name", "board")
_ABOUT_RULES = (
    r"(?:^|_)(?:rules?|options?|preset|base|target|goal|play_to|winning_score|min|minimum"
    r"|entry|opening|threshold|penalty)(?:_|$)"
)
_FLAGS = ("Abandoned", "Assisted", "Void")
_NO = ("no", "n", "false", "off", "none", "0", "")
_YES = ("yes", "y", "true", "on", "1", "late")


def tidy_line(line: str) -> str:
    """A line without invisible marks, odd spaces and punctuation, or the > of a quoted message."""
    line = re.sub(r"[^\S\t]", " ", re.sub(_INVISIBLE, "", line))
    return line.translate(_PUNCTUATION).lstrip("> \t").strip()


def _text(found: re.Match[str]) -> str:
    straight, *others = found.groups()[:4]
    if straight is not None:
        return straight.replace('""', '"')
    return next(each for each in others if each is not None).strip()


def typed_value(raw: str) -> str:
    """A header's value without its quotes or comment."""
    found = re.fullmatch(_VALUE, raw)
    return _text(found) if found else raw


def typed_seats(raw: str, levels: Sequence[str]) -> list[tuple[str, str | None]]:
    """Each name in a Seats header, with its level if it is a computer's."""
    gap = "," if "," in raw.partition(" # ")[0] else ";\t"
    seat = re.compile(
        rf"(?i)(?:{_QUOTED}|((?:{_NOT_A_COMMENT}|[^{gap}#])*?)) *+"
        rf"(?:\( *({'|'.join(levels)}) *\)\.? *+)?(?:([{gap}])\s*|\s*+(?!{_NOT_A_COMMENT})(#.*)|$)"
    )
    seats: list[tuple[str, str | None]] = []
    start = 0
    while found := seat.match(raw, start):
        bare, level, more, comment = found.groups()[3:]
        seats.append((_text(found), level and level.lower()))
        is_pair = len(seats) == 1 and not more and re.search(r"(?i) (and|vs?\.?|&) ", bare or "")
        if is_pair or re.match(r"#\S.*,", comment or ""):
            raise FarkleError("unclear_names", value=shown(raw))
        start = found.end()
        if not more or (raw[start:][:1] in ("", "#") and not re.match(r"#\S", raw[start:])):
            return seats
    raise FarkleError("bad_header", key="Seats", value=shown(raw[start:]))


def typed_options(raw: str) -> dict[str, object]:
    """The options in an Options header."""
    text = re.sub(r"\s*[=:]\s*", "=", plain(typed_value(raw))).strip(" \t,;")
    # A comma or a space before a digit is part of a number.
    pieces = re.split(r"(?<![\s,;&])[\s,;&]+(?![\s,;&0-9])", text) if text else []
    pairs, begun = [], ""
    for piece in pieces:
        key, equals, value = f"{begun} {piece}".strip().partition("=")
        begun = "" if equals else key
        pairs += [(key, value)] if equals else []
    if begun:
        raise FarkleError("bad_header", key="Options", value=shown(begun))
    return read_options(pairs)


def typed_preset(raw: str) -> str:
    """The id in a Rules header."""
    return preset_id(typed_value(raw))


def rule_in_note(key: str, value: str) -> dict[str, object]:
    """The option that a header such as "Target: 5000" sets, if it is one.

    Raises FarkleError for a header that is about the rules but names none of them.
    """
    name = option_key(key)
    if name in OPTIONS:
        return read_options([(name, value)])
    assigned = map(option_key, re.findall(r"\b([\w-]+)\s*=", value))
    if re.search(_ABOUT_RULES, name) or not OPTIONS.keys().isdisjoint(assigned):
        raise FarkleError("unclear_rule", value=shown(f"{key}: {value}"))
    return {}


def is_denied(key: str, value: str) -> bool:
    """Whether a header that counts by its presence says no, as "Abandoned: no" does."""
    word = plain(value).lower().rstrip(".")
    if key in _FLAGS and word not in _NO + _YES:
        raise FarkleError("bad_switch", key=key, value=shown(value))
    return key in _FLAGS and word in _NO


def _same(name: str) -> str:
    return " ".join(plain(name).strip("\"' ").casefold().split())


def is_labelled_move(line: str, names: Collection[str]) -> bool:
    """Whether a line such as "Ann: 112456 keep 11" is a move, and so not a header."""
    label, _, rest = line.partition(":")
    move = plain(rest).partition("#")[0].strip()
    if re.fullmatch(r"rounds(_.)?", key := option_key(label)) or key in (*_NEVER_MOVES, *OPTIONS):
        return is_move(move) and bool(re.search("(?i)keep", move))
    if _same(label) in map(_same, names):
        return is_move(move) or move[:1].isdigit()
    packed = re.sub(r"[\s,]", "", move)
    return is_move(move) and bool(re.search(r"(?i)keep|bank|score|[1-6]farkle|^[1-6]{6}$", packed))


def without_label(line: str, names: Sequence[str], seat: int) -> str:
    """The move in "Ann: 112456 keep 11". Raises FarkleError unless Ann is the player who is up."""
    line = tidy_line(line)
    label, colon, move = line.rpartition(":")
    if not colon or _same(label) == _same(names[seat]):
        return move
    if not is_labelled_move(line, names):
        return move if is_move(move) and re.fullmatch(_NUMBERED, label.strip()) else line
    if not re.fullmatch(_NUMBERED, label.strip()):
        raise FarkleError("wrong_player", value=shown(label.strip()), name=names[seat])
    return move
