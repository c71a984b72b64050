"""A copy of a game on its way: as the tail of a link, or as the text of a relay's event."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import NamedTuple

from farkle.engine.errors import FarkleError
from farkle.play.online.logs import LONGEST_COPY, Logs

PROTOCOL = 3


class Envelope(NamedTuple):
    """A copy, and who sends it. Nobody passes on another person's lasting key."""

    logs: Logs
    sender: str = ""
    """The sending device's id in the logs, or "" for a watcher."""
    lasting_key: str = ""
    """What the sender is known by from game to game. Only My Stats relies on it."""

    def to_text(self) -> str:
        """The protocol's number, a dash, and the compressed copy in letters that a link allows."""
        body = json.dumps(
            [self.sender, self.lasting_key, self.logs.to_json()], separators=(",", ":")
        )
        packed = urlsafe_b64encode(zlib.compress(body.encode(), 9)).decode()
        return f"{PROTOCOL}-{packed.rstrip('=')}"

    @classmethod
    def from_text(cls, text: str) -> "Envelope":
        """The inverse of `to_text`. Raises FarkleError."""
        version, _, packed = text.partition("-")
        if version != str(PROTOCOL):
            is_newer = re.fullmatch("[0-9]{1,3}", version) and int(version) > PROTOCOL
            raise FarkleError("newer_game_link" if is_newer else "bad_game_link")
        unpacker = zlib.decompressobj()
        try:
            # A link may be cut anywhere, but base 64 cannot end one letter into a group.
            whole = packed[: len(packed) - (len(packed) % 4 == 1)]
            body = unpacker.decompress(urlsafe_b64decode(whole + "=="), LONGEST_COPY)
            if not (unpacker.eof or unpacker.unconsumed_tail):
                raise FarkleError("short_game_link")
            sender, lasting_key, rows = json.loads(body)
            if not re.fullmatch("([0-9a-f]{16})? ([0-9a-f]{64})?", sender + " " + lasting_key):
                raise FarkleError("bad_game_link")
        except FarkleError:
            raise
        except (ValueError, TypeError, RecursionError, zlib.error) as error:
            raise FarkleError("bad_game_link") from error
        return cls(Logs.from_json(rows), sender, lasting_key)
