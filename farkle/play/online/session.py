"""A board kept in step with storage and the relays: check, conclude, save, and only then send."""

import asyncio
import json
import re
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import asdict, dataclass, field
from typing import Protocol

from farkle.play.online.board import Board
from farkle.play.online.chain import Chain
from farkle.play.online.inbox import Vouched
from farkle.play.online.message import HERE, Message
from farkle.play.online.relays import Relays, Sockets, bare_event
from farkle.play.storage.keys import StorageError

FORMAT = 1
ABSENCE = 120
"""Seconds of waiting, while connected, after which a seat may be handed to a computer."""
REACTION_GAP = 10
"""The least seconds between one person's reactions."""

_HEARTBEAT, _AWAY = 25, 60
_MOST_QUEUED = 200
_LONGEST_TICK = 5
_CLOCK_JUMP = 60


class Room(Protocol):
    """The cryptography of one board."""

    tag: str

    async def seal(self, secret: str, text: str, created_at: int) -> str:
        """The text, encrypted and signed, as a Nostr event."""

    async def open(self, event: str) -> tuple[str, str] | None:
        """The author's key and the text, if the signature holds and the text decrypts."""


@dataclass
class Saved:
    """The stored state of an online game: all that is needed to resume it after a reload."""

    code: str
    secret: str
    key: str
    started: str
    mine: str
    heard: dict[str, list[str]] = field(default_factory=dict)
    """Each other key's text and event."""
    sent_at: int = 0
    selected: str = ""
    active: bool = False
    """Whether the others need this person in order to go on."""
    accepted_at: int = 0
    """The timestamp of the last event that a relay accepted."""

    def to_text(self) -> str:
        """The JSON that is stored."""
        return json.dumps({"format": FORMAT, **asdict(self)})

    @classmethod
    def from_text(cls, text: str) -> "Saved":
        """Read stored JSON. Raises ValueError if it cannot be read."""
        try:
            values = json.loads(text)
            if values.pop("format") == FORMAT:
                saved = cls(**values)
                Message.from_text(saved.mine)
                texts = [saved.code, saved.secret, saved.key, saved.started, saved.selected]
                texts += [
                    part for message, event in saved.heard.values() for part in (message, event)
                ]
                if (
                    all(isinstance(each, str) for each in texts)
                    and all(bare_event(event) for _, event in saved.heard.values())
                    and re.fullmatch("[0-9a-f]{64}", saved.secret)
                    and type(saved.sent_at) is type(saved.accepted_at) is int
                ):
                    return saved
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
            pass
        message = f"This is not an online game of format {FORMAT}."
        raise ValueError(message)


@dataclass
class Surroundings:
    """The services that a Session needs: cryptography, relays, a clock and storage."""

    room: Room
    urls: Sequence[str]
    sockets: Sockets
    vouched: Vouched
    clock: Callable[[], float]
    save: Callable[[Saved], None]
    """Stores the state. If it raises, nothing is sent. After a StorageError it is tried again."""
    in_slices: Callable[[Iterable[object]], Awaitable[None]]


class Session:
    """A running online game, which connects a Board to storage and the relays.

    Keep `run` going as a task, and call `tick` about twice a second.
    """

    def __init__(self, saved: Saved, around: Surroundings) -> None:
        self.saved, self._around = saved, around
        chain, mine = Chain.from_secret(saved.secret), Message.from_text(saved.mine)
        self.board = Board(saved.code, saved.key, chain, mine, around.vouched)
        self.relays = Relays(
            around.urls, around.room.tag, around.sockets, around.clock, self._queue
        )
        self.on_change: Callable[[], object] = lambda: None
        self.waited = 0.0
        """Seconds for which, while connected, the board has been waiting for the same seats."""
        self.keeping_waiting = 0.0
        """Seconds for which the others may have waited for this person's move, asleep or not."""
        self.held = False
        """Whether a message is being held back because it could not be stored."""
        self.listening = False
        """Set this to look at a board without asking for a seat."""
        self.acting = False
        """An action has been asked for and has not yet been made."""
        self._work: deque[str | Callable[[Board], object]] = deque()
        self._stirred = asyncio.Event()
        self._sent: Message | None = None
        self._signed_at = saved.accepted_at
        self._waiting_for: object = None
        self._waited_for: object = None
        self._ticked = around.clock()
        self._quiet: dict[str, float] = {}  # Seconds, while connected, since each key last spoke.
        self._until_reaction = 0.0
        self._has_counted = False
        for key, (text, event) in saved.heard.items():
            if self.board.inbox.receive(key, text, event, expected=True):
                self.relays.hold(key, event)

    @property
    def settled(self) -> bool:
        """Whether all that was asked for has been done, and has reached a relay."""
        busy = self.acting or self.held or self._stirred.is_set()
        return not busy and self.relays.delivered

    @property
    def may_react(self) -> bool:
        """Whether a reaction would be sent now."""
        return self.board.mine.version > 1 and self._until_reaction <= 0

    def react(self, reaction: str) -> None:
        """Send one of REACTIONS, unless the last was too recent."""
        if self.may_react:
            self._until_reaction = REACTION_GAP
            self.act(lambda board: board.give_signal(reaction))

    def say_here(self) -> None:
        """Tell the others that this person is here, which restarts their absence timers."""
        self._quiet[self.board.key] = 0
        self.act(lambda board: board.give_signal(HERE))

    def is_away(self, key: str) -> bool:
        """Whether somebody else in the lobby has stopped saying that they are here."""
        board = self.board
        return board.mine.version > 1 and key != board.key and self._quiet.get(key, 0) >= _AWAY

    def act(self, action: Callable[[Board], object]) -> None:
        """Queue an action on the board. It runs between one message and the next."""
        self.acting = True
        self._work.append(action)
        self._stirred.set()

    def tick(self) -> None:
        """Run the relays' timers, and add to `waited`. Time spent asleep does not count."""
        now = self._around.clock()
        passed = min(max(0, now - self._ticked), _LONGEST_TICK)
        self._until_reaction -= passed
        if self.board.my_move:
            self.keeping_waiting += max(0, now - self._ticked)
        else:
            self.keeping_waiting = 0
        if self.held and not self._stirred.is_set():
            self.act(lambda board: None)
        elif self.relays.connected and self.relays.delivered:
            self._count(passed)
        self._ticked = now
        self.relays.tick()
        self._mind_the_clock(now)

    def _count(self, passed: float) -> None:
        """Add to the waits, and say HERE where silence would be taken for absence."""
        board = self.board
        self.waited += passed
        if not self._has_counted and board.my_move:
            self.say_here()  # After a reload, how long the others have waited is not known.
        self._has_counted = True
        roster = board.roster
        # A creator who is alone, or a guest with no seat yet, need not say HERE.
        self._quiet = {key: self._quiet.get(key, 0) + passed for key in roster if len(roster) > 1}
        if self._quiet.get(board.key, 0) >= _HEARTBEAT and board.mine.version > 1:
            phase = board.phase
            is_asked = phase == "playing" and board.seat in board.undecided and not board.my_move
            if phase == "lobby" or is_asked:
                self.say_here()

    def _mind_the_clock(self, now: float) -> None:
        """Sign an undelivered message again if its timestamp is far from the clock's time."""
        saved = self.saved
        if self._stirred.is_set() or self._sent is None:
            return
        if self.relays.delivered:
            saved.accepted_at = self._signed_at
        elif self.relays.trouble == "clock" and abs(now - saved.sent_at) > _CLOCK_JUMP:
            saved.sent_at, self._sent = max(saved.accepted_at, 1), None
            self.act(lambda board: None)

    async def run(self) -> None:
        """Process messages and actions until cancelled."""
        await self._conclude()
        while True:
            await self._stirred.wait()
            while self._work:
                item = self._work.popleft()
                if isinstance(item, str):
                    changed = await self._receive(item)
                else:
                    item(self.board)
                    changed = True
                if changed:
                    await self._conclude()
            self._stirred.clear()

    def _queue(self, event: str) -> None:
        if len(self._work) < _MOST_QUEUED and event not in self._work:
            self._work.append(event)
            self._stirred.set()

    async def _receive(self, arrived: str, *, quoted: bool = False) -> bool:
        event = bare_event(arrived)
        if event is None or (opened := await self._around.room.open(event)) is None:
            return False
        (key, text), inbox = opened, self.board.inbox
        before = len(inbox.forks), inbox.other_version
        if not self.board.receive(key, text, event):
            return before != (len(inbox.forks), inbox.other_version)
        self.saved.heard[key], self._quiet[key] = [text, event], 0
        self.relays.hold(key, event)
        for each in () if quoted else inbox.heard[key].message.evidence:
            await self._receive(each, quoted=True)
        return True

    async def _conclude(self) -> None:
        board, saved, around = self.board, self.saved, self._around
        await around.in_slices(board.advancing())
        # Someone who is turned away, or has found no board, leaves no trace on it.
        silent = board.phase in ("seeking", "full", "closed") and not saved.sent_at
        sending = board.mine is not self._sent and not (silent or self.listening)
        before = saved.mine, saved.sent_at
        if sending:
            # Timestamps must rise: of two events in the same second, a relay may keep the older.
            saved.mine, saved.sent_at = (
                board.mine.to_text(),
                max(int(around.clock()), saved.sent_at + 1),
            )
        saved.active = board.phase in ("lobby", "playing")
        self.held = False
        try:
            around.save(saved)
        except StorageError:
            # A reload would forget this message, and might then sign another in its place.
            self.held, sending = sending, False
            saved.mine, saved.sent_at = before
        if sending:
            self._sent, self._quiet[board.key] = board.mine, 0
            event = await around.room.seal(saved.secret, saved.mine, saved.sent_at)
            self.relays.hold(saved.key, event, mine=True)
            self._signed_at = saved.sent_at
        self._restart_waits()
        self.acting = any(not isinstance(item, str) for item in self._work)
        self.on_change()

    def _restart_waits(self) -> None:
        """A wait begins again with each round, and with each signal from whoever is awaited."""
        board = self.board
        number, messages, roster = board.round and board.round.number, board.messages, board.roster
        waiting_for = number, {seat: messages[roster[seat]].signals for seat in board.awaited}
        if waiting_for != self._waiting_for:
            self._waiting_for, self.waited = waiting_for, 0
        if (number, board.mine.signals) != self._waited_for:
            self._waited_for, self.keeping_waiting = (number, board.mine.signals), 0
