"""A show on the relays, sealed as an online game is.

Its code is a hash of the sender's key. So the code lets anybody watch, and nobody else send.
"""

import json
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from farkle.play.online.code import code_for
from farkle.play.online.courier import Sealer, tag_of
from farkle.play.online.relays import KIND, Relays, Sockets
from farkle.play.tv.scoreboard import Scoreboard, read_scoreboard
from farkle.play.tv.show import LASTS

FORMAT = 1
HEARTBEAT = 60
"""The seconds after which an unchanged scoreboard is sent again, to show that it is current."""
SILENCE = 150
"""The seconds without an event after which a scoreboard is out of date."""
_MOST_QUEUED = 100


def show_code(public_key: str) -> str:
    """The code of the show that a key sends."""
    return code_for(f"tv {public_key}")


class Channel:
    """The relays that carry one code's show. `clock` must never go back."""

    def __init__(
        self,
        sealer: Sealer,
        sockets: Sockets,
        urls: Sequence[str],
        clock: Callable[[], float],
        on_news: Callable[[], object],
    ) -> None:
        self._sealer, self._clock, self._on_news = sealer, clock, on_news
        self.relays = Relays(urls, sockets, clock, self._queue)
        self._inbox: deque[tuple[dict[str, Any], bool]] = deque(maxlen=_MOST_QUEUED)
        self._code = self._seed = ""
        self._latest = -1
        self.board: Scoreboard | None = None
        self.is_stopped = self.is_newer = False
        """Whether the sender has ended the show, or has a release that this one cannot read."""
        self.heard_at = 0.0
        """When the latest event was sent, by `clock`."""

    async def tune(self, code: str) -> None:
        """Connect, and follow a code."""
        self._code, self._seed = code, await self._sealer.seed_for(code)
        self.relays.follow([tag_of(self._seed)])
        self.relays.tick()

    def close(self) -> None:
        """Disconnect."""
        self.relays.follow(())

    @property
    def is_delivered(self) -> bool:
        """Whether a relay holds what was sent last."""
        return self.relays.is_delivered(tag_of(self._seed))

    @property
    def reach(self) -> str:
        """How the relays serve the show, as `Relays.reach` has it."""
        return self.relays.reach(tag_of(self._seed))

    async def send(self, secret: str, board: Scoreboard | None, time: int) -> None:
        """Replace what the relays hold. None ends the show, and takes its names off them."""
        tag = tag_of(self._seed)
        tags = [["d", tag], ["expiration", str(time + LASTS)]]
        draft = json.dumps({"kind": KIND, "created_at": time, "tags": tags})
        body = json.dumps({"tv": FORMAT, "board": board})
        event = await self._sealer.seal(self._seed, secret, body, draft)
        self.relays.publish(tag, event, everywhere=True)

    def _queue(self, event: dict[str, Any], is_live: bool) -> None:
        if type(event.get("created_at")) is int and event["created_at"] > self._latest:
            self._inbox.append((event, is_live))
            self._on_news()

    async def receive(self, now: float) -> None:
        """Take in the events that have come. `now` is in seconds since 1970."""
        while self._inbox:
            event, is_live = self._inbox.popleft()
            time = event["created_at"]
            with suppress(ValueError, RecursionError):
                opened = await self._sealer.open(self._seed, json.dumps(event))
                if opened and show_code(opened[0]) == self._code and time > self._latest:
                    self._read(json.loads(opened[1]))
                    self._latest = time
                    self.heard_at = self._clock() - (0 if is_live else max(0, now - time))

    def _read(self, body: object) -> None:
        match body:
            case {"tv": int(version)} if version > FORMAT:
                self.is_newer = True
            case {"board": board}:
                self.board = None if board is None else read_scoreboard(board)
                self.is_stopped = board is None
