"""Names that people give to seats and rule sets."""

import re

LONGEST_NAME = 40

# Unicode's default ignorable characters, in two groups. Not compiled here, to spare start-up.
_NEEDLESS = "[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufeff\ufff0-\ufffb]"
_SHAPING = (
    "[\u034f\u17b4\u17b5\u180b-\u180f\u200c\u200d\ufe00-\ufe0f"
    "\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
"""Joiners, variation selectors and tags: unseen, but emoji and some scripts are spelt with them."""
_BLANKS = "[\u115f\u1160\u2800\u3164\uffa0]"
_TAGGED_FLAG = "\U0001f3f4[\U000e0020-\U000e007f]+"


def _is_writable(letter: str) -> bool:
    """Whether a character is safe in a record: not a control, a line break or a surrogate."""
    control = letter < " " or "\x7f" <= letter <= "\x9f" or letter in "\u2028\u2029"
    return not (control or "\ud800" <= letter <= "\udfff")


def tidy_name(typed: str) -> str:
    """A typed name on one line, with single spaces and no needless marks. "" if none is seen."""
    name = "".join(each if _is_writable(each) else " " for each in typed)
    if not name.isascii():
        from unicodedata import normalize

        name = re.sub(_BLANKS, " ", re.sub(_NEEDLESS, "", name))
        name = min(normalize("NFC", name), name, key=len)  # It must still fit LONGEST_NAME.
        return " ".join(word for word in name.split() if re.sub(_SHAPING, "", word))
    return " ".join(name.split())


def name_key(name: str) -> str:
    """What names that look alike share, whatever their capitals, encoding and invisible marks."""
    name = tidy_name(name)
    if name.isascii():
        return name.lower()
    from unicodedata import normalize

    # The flags of Scotland and Wales differ only in their tags.
    seen = re.sub(f"({_TAGGED_FLAG})|{_SHAPING}", r"\1", name).replace("’", "'")
    return normalize("NFKC", normalize("NFKC", seen).casefold())


def is_name(name: object) -> bool:
    """Whether a record can hold this name exactly."""
    return (
        isinstance(name, str)
        and bool(name.strip())
        and len(name) <= LONGEST_NAME
        and all(map(_is_writable, name))
    )
