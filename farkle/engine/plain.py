"""Plain text from what keyboards, phones and chat apps make of it."""

import re

from farkle.engine.errors import FarkleError, check_type, shown

_STAND_INS = str.maketrans(
    "⚀⚁⚂⚃⚄⚅“”„‟«»‘’‚‐‑‒–—−×،、٬؛。", "123456" + '"' * 6 + "'" * 3 + "-" * 6 + "x,,,;."
)
# The two characters that turn a digit into a keycap emoji, and the one that turns it back.
_KEYCAP = "\ufe0f\u20e3\ufe0e"
# Numbers here are whole, so a dot before three digits can only be a thousands separator.
_NUMBER = r"[0-9]{1,9}|[1-9][0-9]{0,2}([ ,.'_])[0-9]{3}(?:\1[0-9]{3})?"


def plain(text: str) -> str:
    """Keywords and numbers with ASCII digits, spaces and punctuation, and no invisible marks."""
    if text.isascii():
        return text
    import unicodedata  # A stored game is read without it.

    # Superscripts and fractions must not turn into digits: 5² is not 52.
    text = "".join("?" if unicodedata.category(each) == "No" else each for each in text)
    return "".join(
        str(unicodedata.decimal(each, each))
        for each in unicodedata.normalize("NFKC", text).translate(_STAND_INS)
        if unicodedata.category(each) != "Cf" and each not in _KEYCAP
    )


def whole_number(text: str) -> int | None:
    """The number in "1500", "1,500", "1 500" or "1.500", or None if there is no such number."""
    found = re.fullmatch(_NUMBER, plain(text).strip())
    return int(re.sub("[^0-9]", "", found[0])) if found else None


def read_points(typed: str) -> int:
    """The number in "1500", "1,500", "1 500" or "1.500", in any script's digits.

    "50 100" is refused: it could as well be two scores.
    """
    check_type(typed, str, "points as a string")
    # A no-break space is put there to hold one number together, as French does.
    text = plain(re.sub(r"(?<=\d)[\xa0\u202f](?=\d)", "_", typed))
    text = re.sub(r"^\+|\.$", "", text.strip())
    parts = text.split()
    several = len(parts) > 1 and all(re.fullmatch("50|[1-9][0-9,.]*[05]0", part) for part in parts)
    points = whole_number(text)
    if points is None or several:
        raise FarkleError("not_a_number", value=shown(typed.strip()), several=several)
    return points
