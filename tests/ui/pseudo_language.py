"""English in full-width letters. Any plain letters on a page in it have bypassed the catalogue."""

import re
from functools import cache
from string import ascii_letters

from farkle.tools.wording import EnglishFormats, catalogue

_WIDE = "".join(chr(ord(letter) + 0xFEE0) for letter in ascii_letters)
_DISGUISE, _REVEAL = str.maketrans(ascii_letters, _WIDE), str.maketrans(_WIDE, ascii_letters)


def disguised(entry):
    if isinstance(entry, list):
        return [disguised(text) for text in entry]
    return re.sub(r"\{\w+\}|([^{]+)", lambda m: m[0].translate(_DISGUISE) if m[1] else m[0], entry)


@cache
def revealed(text):
    return text.translate(_REVEAL)


@cache
def plain_words(text):
    """The words that are not in the pseudo-language. One letter, as on a key, is not a word."""
    return frozenset(re.findall("[A-Za-z]{2,}", text))


class PseudoFormats(EnglishFormats):
    def listed(self, parts):
        return super().listed(parts).replace(" and ", disguised(" and "))

    def date(self, timestamp):
        return disguised(super().date(timestamp))


CATALOGUE = {key: disguised(entry) for key, entry in catalogue().items()} | {"app.language": "en"}
