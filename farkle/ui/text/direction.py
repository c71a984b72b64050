"""Keeps text that is written from right to left from turning the sentence around it."""

_OPEN, _CLOSE = "\u2068", "\u2069"
_OPENERS = "\u2066\u2067\u2068"
# The right-to-left scripts, and the marks that set a direction.
_TURNING = (
    ("\u0590", "\u08ff"),
    ("\u200f", "\u200f"),
    ("\u202a", "\u202e"),
    ("\u2066", "\u2069"),
    ("\ufb1d", "\ufdff"),
    ("\ufe70", "\ufefc"),
    ("\U00010800", "\U00010fff"),
    ("\U0001e800", "\U0001efff"),
)


def isolated(text: str) -> str:
    """The text between Unicode's isolating marks, if it has anything that could turn others."""
    if text.isascii() or not any(low <= each <= high for each in text for low, high in _TURNING):
        return text
    # The text's own isolating marks must pair up, or they would undo ours.
    kept, depth = [], 0
    for each in text:
        if each != _CLOSE or depth:
            depth += (each in _OPENERS) - (each == _CLOSE)
            kept.append(each)
    return _OPEN + "".join(kept) + _CLOSE * (depth + 1)
