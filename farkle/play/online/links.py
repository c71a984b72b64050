"""Reading a link to a game, `#online/ENVELOPE/CODE`, or a code alone."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from farkle.engine.errors import FarkleError
from farkle.play.online.code import read_code
from farkle.play.online.envelope import Envelope

_LONGEST = 200_000
_ADDED = r"[\s\\\xad\u200b-\u200f\u2060\ufeff]+"
"""What wrapping a long line, or escaping it for Markdown, puts in the middle of a link."""
_CARRIED = r"(?ai)(?:^|online/)([0-9]{1,3}-[\w-]{12,})(?:/([0-9a-z]{5}-?[0-9a-z]{5}))?"


class GameLink(NamedTuple):
    """What a link holds. If its copy of the game is `damaged`, the relays may still have one."""

    code: str
    envelope: Envelope | None = None
    damaged: FarkleError | None = None


def read_link(text: str) -> GameLink:
    """The game in a link, in its tail, or in a message with one. Raises FarkleError."""
    found = re.search(_CARRIED, re.sub(_ADDED, "", unquote(unquote(text[:_LONGEST]))))
    if not found:
        return GameLink(read_code(text))
    try:
        envelope = Envelope.from_text(found[1])
    except FarkleError as error:
        if not found[2]:
            raise
        return GameLink(read_code(found[2]), damaged=error)
    return GameLink(envelope.logs.code, envelope)
