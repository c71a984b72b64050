"""The code that names a board, and is the secret that its messages are encrypted with."""

import re
from hashlib import sha256
from urllib.parse import unquote

from farkle.engine.errors import FarkleError, check_type, shown
from farkle.engine.plain import plain
from farkle.play.text.links import without_extras

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
LENGTH = 10
_IN_A_LINK = r"(?i)#/?online/([0-9a-z]{5}-?[0-9a-z]{5})(?![0-9a-z])"


def code_for(host: str) -> str:
    """A game's code, from a hash of its host's hello. So nobody else can pose as the host."""
    bits = int.from_bytes(sha256(f"farkle code {host}".encode()).digest()[:8])
    return "".join(_ALPHABET[bits >> 5 * place & 31] for place in range(LENGTH))


def read_code(typed: str) -> str:
    """The code in a link or a message with one, or typed in any case with or without its dash."""
    check_type(typed, str, "a code as a string")
    text = plain(unquote(unquote(typed[:4_000]))).strip()
    linked = re.search(_IN_A_LINK, text)
    tail = linked[1] if linked else without_extras(text.rstrip("/").rpartition("/")[2])
    code = "".join(filter(str.isalnum, tail[:100])).upper().translate(_LOOKALIKES)
    if len(code) != LENGTH or not set(code) <= set(_ALPHABET):
        raise FarkleError("bad_code", value=shown(typed.strip()))
    return code


def show_code(code: str) -> str:
    """A code as it is displayed, such as Q3W3T-22VFR."""
    return f"{code[:5]}-{code[5:]}"
