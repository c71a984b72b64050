"""The values of a record's headers, as people type them."""

import re
from collections import Counter
from collections.abc import Sequence

from farkle.engine.errors import FarkleError, shown
from farkle.engine.options import OPTIONS, check_option
from farkle.engine.plain import plain
from farkle.engine.record.notation import is_points
from farkle.engine.record.typed_options import option_key, preset_id, read_options

OWN_NUMBERS = ("id", "started", "selected", "entering", "board", "total", "revision", "day")
"""The headers that Farkle writes whose values can look like dice or points."""
OWN_LISTS = r"(?:throwers|links|covered|retaken|replayed)(?:_[a-z])?|series|left_at"
"""The headers of an online game that list numbers. A long one goes on as "Throwers a"."""

_QUOTED = r"""(?:"((?:[^"]|"")*)"|[“„”«]([^“”»"]*)[“”»"]|[‘‚']([^‘]*?)[‘’'])"""
# "Player #2" and "C#" are names.
_NOT_A_COMMENT = r"#[0-9]|#\s*[0-9]+(?=\s*(?:[,;(#]|$))|(?<=\w)#(?=[\s,;(]|$)"
_VALUE = rf"{_QUOTED}\s*(?:#.*)?|((?:{_NOT_A_COMMENT}|[^#])*)(?:#.*)?"
_ABOUT_RULES = (
    r"(?:^|_)(?:rules?|options?|preset|base|target|goal|play_to|winning_score|min|minimum"
    r"|entry|opening|threshold|penalty)(?:_|$)"
)
# What joins the last two names of a list, in the page's languages.
_JOINER = r"(?i)(?:^| )(?:and|und|et|y|e|vs?\.?|versus) |[&+;/|]"
_OTHER_WORDS = {
    "gentle": "tortoise",
    "magpie": "easy",
    "daring": "hare",
    "badger": "medium",
    "tricky": "fox",
    "owl": "hard",
}
"""The page calls each computer by an animal and by a level. A record has one of the two."""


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
        rf"(?:{_QUOTED}|((?:{_NOT_A_COMMENT}|[^{gap}#])*?)) *+"
        rf"(?:\(([^()]*)\)\.? *+)?(?:([{gap}])\s*|\s*+(?!{_NOT_A_COMMENT})(#.*)|$)"
    )
    seats: list[tuple[str, str | None]] = []
    start, joined = 0, []
    while found := seat.match(raw, start):
        bare, level, more, comment = found.groups()[3:]
        seats.append((_text(found), None if level is None else _level(level, levels)))
        joined.append(bool(re.search(_JOINER, bare or "")))
        start = found.end()
        is_last = not more or (raw[start:][:1] in ("", "#") and not re.match(r"#\S", raw[start:]))
        # "Ann, Bo and Cy" may be three people, but "Ann & Bo, Cy & Di" is two teams.
        is_unclear = is_last and joined[-1] and not (len(seats) > 1 and all(joined))
        if is_unclear or "(" in (bare or "") or re.match(r"#\S.*,", comment or ""):
            raise FarkleError("unclear_names", value=shown(raw))
        if is_last:
            return seats
    raise FarkleError("bad_header", key="Seats", value=shown(raw[start:]))


def _level(typed: str, levels: Sequence[str]) -> str:
    word = plain(typed).strip().lower()
    if (level := _OTHER_WORDS.get(word, word)) not in levels:
        raise FarkleError("unclear_level", value=shown(typed))
    return level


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


def rule_in_note(key: str, raw: str) -> dict[str, object]:
    """The option that a header such as "Target: 5000" sets, if it is one.

    Raises FarkleError for any other header that may be meant to change the game.
    """
    name, value = option_key(key), typed_value(raw)
    if name in OPTIONS:
        return read_options([(name, value)])
    assigned = map(option_key, re.findall(r"\b([\w-]+)\s*=", value))
    is_about_rules = re.search(_ABOUT_RULES, name) or not OPTIONS.keys().isdisjoint(assigned)
    if is_about_rules or any(_is_misspelt(name, value, option) for option in OPTIONS):
        raise FarkleError("unclear_rule", value=shown(f"{key}: {value}"))
    is_own = name in OWN_NUMBERS or re.fullmatch(OWN_LISTS, name)
    if is_points(value) and not is_own and not re.match(_QUOTED, raw):
        raise FarkleError("unclear_points", value=shown(f"{key}: {value}"))
    return {}


def _is_misspelt(name: str, value: str, option: str) -> bool:
    """Whether a header has an option's letters, give or take one, and a value that suits it."""
    typed, meant = Counter(name), Counter(option)
    if max((typed - meant).total(), (meant - typed).total()) > 1:
        return False
    try:
        check_option(option, read_options([(option, value)])[option])
    except FarkleError:
        return False
    return True
