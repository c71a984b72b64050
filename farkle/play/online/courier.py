"""Carrying this device's games to and from the relays, encrypted."""

import asyncio
import json
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from hashlib import sha256
from typing import Any, Protocol

from farkle.engine.errors import FarkleError
from farkle.play.online.envelope import PROTOCOL, Envelope
from farkle.play.online.games import OnlineGames
from farkle.play.online.logs import digest
from farkle.play.online.relays import KIND, SIGNAL_KIND, Relays, Sockets
from farkle.play.online.saved import Saved
from farkle.play.online.session import Session

KEPT_BY_RELAYS = 180 * 24 * 3600
"""The seconds after which an event expires."""
_SEALED_AGAIN_AFTER = 7 * 24 * 3600
_TICK, _BUSY_TICK = 0.5, 0.05
_REVIEW_EVERY = 60
"""The seconds between looks at which games still need following."""
_PATIENCE = 2
"""The seconds that a visit waits for slow relays, before it acts on what it has stored."""
_MOST_QUEUED = 500
_CLOCK_JUMP = 60


class Sealer(Protocol):
    """The cryptography of events. A game's seed gives the key that they are encrypted with."""

    async def seed_for(self, code: str) -> str:
        """A game's seed. It is slow on purpose, so that a code cannot be guessed from its tag."""

    async def seal(self, seed: str, secret: str, text: str, draft: str) -> str:
        """A signed Nostr event that holds a text. `draft` has its kind, time and tags, as JSON."""

    async def open(self, seed: str, event: str) -> tuple[str, str] | None:
        """An event's author and text, if its signature holds and it decrypts."""


def tag_of(seed: str) -> str:
    """What the relays know a game by."""
    return sha256(f"tag {seed}".encode()).hexdigest()


class Courier:
    """Keeps the games in step with the relays. Keep `run` going as a task.

    In `Saved.local` it keeps a game's `seed`, the last `event` that it made, a hash of what that
    `sealed`, and the id of the latest event that it has `heard` from each key. A game
    that `is_undelivered` is followed even after its end.
    """

    def __init__(
        self,
        games: OnlineGames,
        sealer: Sealer,
        sockets: Sockets,
        urls: Sequence[str],
        lasting_key: Callable[[], str],
    ) -> None:
        self._games, self._sealer, self._lasting_key = games, sealer, lasting_key
        self._clock, self._loop_time = games.device.clock, asyncio.get_running_loop().time
        self.relays = Relays(urls, sockets, self._loop_time, self._queue)
        self.in_charge = True
        """Of several tabs, only the one in charge moves the computers and witnesses rolls."""
        self.on_signal: Callable[[Session, int, Any], object] = lambda *_: None
        """Told of a signal, and the seat that it is from. Its value is not yet checked."""
        self.other_protocols: dict[str, int] = {}
        """For each code at which a page of another release has been heard, that protocol."""
        self._on_show: set[str] = set()
        self._seeds: dict[str, str] = {}
        self._codes: dict[str, str] = {}  # By tag, for the games that are followed.
        self._heard: dict[str, None] = {}
        self._inbox: deque[tuple[dict[str, Any], bool]] = deque()
        self._unsent: set[str] = set()
        self._twin_times: dict[str, int] = {}  # By code: when this key last spoke from elsewhere.
        self._stirred = asyncio.Event()
        self._review_at = self._began = self._loop_time()
        games.listeners.append(self._changed)

    def show(self, code: str, *, is_shown: bool = True) -> None:
        """Follow a game for as long as it is on the screen, even if it is not stored."""
        (self._on_show.add if is_shown else self._on_show.discard)(code)
        self.review()

    def review(self) -> None:
        """Look again at which games to follow: some were added or removed by another hand."""
        self._review_at = 0
        self._stirred.set()

    def pass_on(self, session: Session) -> None:
        """Send the relays a game that a link has brought news of."""
        self._changed(session, is_own=True)

    def is_delivered(self, code: str) -> bool:
        """Whether a relay holds all that this device has said in a game."""
        tag = tag_of(self._seeds.get(code, ""))
        return code not in self._unsent and tag in self._codes and self.relays.is_delivered(tag)

    def reach(self, code: str) -> str:
        """As `Relays.reach`."""
        return self.relays.reach(tag_of(self._seeds.get(code, "")))

    def trouble(self, code: str) -> str:
        """As `Relays.trouble`."""
        return self.relays.trouble(tag_of(self._seeds.get(code, "")))

    async def signal(self, session: Session, value: object) -> None:
        """Tell whoever is there now of something that is no part of the game."""
        if session.saved.secret and session.saved.code in self._seeds:
            body = {"v": PROTOCOL, "signal": value}
            self.relays.signal(await self._seal(session.saved, body, SIGNAL_KIND, self._clock()))

    async def run(self) -> None:
        """Receive, act and send, until cancelled."""
        try:
            while True:
                self._stirred.clear()
                await self._go_round()
                is_busy = any(session.is_busy for session in self._games.sessions.values())
                pause = _BUSY_TICK if is_busy else _TICK if self._codes else _REVIEW_EVERY
                timer = asyncio.get_running_loop().call_later(pause, self._stirred.set)
                await self._stirred.wait()
                timer.cancel()
        finally:
            self.relays.follow(())

    async def _go_round(self) -> None:
        if self._loop_time() >= self._review_at:
            await self._follow()
        self.relays.tick()
        while self._inbox:
            await self._receive(*self._inbox.popleft())
        is_caught_up = self.relays.all_tried or self._loop_time() - self._began > _PATIENCE
        for code, session in list(self._games.sessions.items()):
            session.is_connected = bool(self.relays.connected) and not self.relays.is_sparing
            if self.in_charge and is_caught_up:
                await self._games.attend(session)
            if code in self._unsent or self._has_wrong_time(session.saved):
                await self._send(session)
            elif session.saved.local.get("is_undelivered") and self.is_delivered(code):
                self._keep(session, is_undelivered=False)

    def _changed(self, session: Session, is_own: bool) -> None:
        if is_own and session.saved.secret:
            self._unsent.add(session.saved.code)
        if tag_of(self._seeds.get(session.saved.code, "")) not in self._codes:
            self._review_at = 0
        self._stirred.set()

    # Which games are followed

    async def _follow(self) -> None:
        self._review_at = self._loop_time() + _REVIEW_EVERY
        stored = {saved.code: saved for saved in self._games.stored()}
        wanted = {code for code, saved in stored.items() if self._is_wanted(saved)}
        if wanted or self._on_show:  # While the line is open anyway, a rematch may be offered.
            wanted |= self._on_show | {code for code, saved in stored.items() if saved.secret}
        new = wanted - set(self._codes.values())
        for code in new - self._seeds.keys():
            seed = stored[code].local.get("seed") if code in stored else None
            self._seeds[code] = seed or await self._sealer.seed_for(code)
        if not self._codes:
            self._began = self._loop_time()
        self._codes = {tag_of(self._seeds[code]): code for code in wanted}
        self.relays.follow(self._codes)
        for code in sorted(new & stored.keys()):
            await self._resume(stored[code])

    def _is_wanted(self, saved: Saved) -> bool:
        return saved.code in self._unsent or saved.needs_relays(self._clock())

    async def _resume(self, saved: Saved) -> None:
        """Put a game back on any relay that has lost it, and take up what was left undone."""
        self._heard |= dict.fromkeys(saved.local.get("heard", {}).values())
        if not saved.secret:
            return
        event = saved.local.get("event")
        is_young = (
            event and 0 <= self._clock() - _time_of(event) + _CLOCK_JUMP < _SEALED_AGAIN_AFTER
        )
        is_whole = is_young and saved.local.get("sealed") == digest(saved.logs)
        if is_whole:
            self.relays.publish(tag_of(self._seeds[saved.code]), str(event), everywhere=True)
        else:
            self._unsent.add(saved.code)
        if not is_whole or saved.glance.get("is_busy") or saved.local.get("is_undelivered"):
            await self._games.open(saved.code)

    # Sending

    async def _seal(self, saved: Saved, body: object, kind: int, time: float) -> str:
        seed, created_at = self._seeds[saved.code], int(time)
        tags = [["d", tag_of(seed)], ["expiration", str(created_at + KEPT_BY_RELAYS)]]
        draft = json.dumps({"kind": kind, "created_at": created_at, "tags": tags})
        return await self._sealer.seal(seed, saved.secret, json.dumps(body), draft)

    def _has_wrong_time(self, saved: Saved) -> bool:
        """Whether the relays refuse an event's time, and the clock has since been changed."""
        event = saved.local.get("event")
        is_refused = event and self.trouble(saved.code) == "clock"
        return bool(is_refused and abs(self._clock() - _time_of(str(event))) > _CLOCK_JUMP)

    async def _send(self, session: Session) -> None:
        code, view = session.saved.code, session.view
        tag = tag_of(self._seeds.get(code, ""))
        if tag not in self._codes:
            return
        self._unsent.discard(code)
        saved, time = session.saved, max(self._clock(), self._twin_times.pop(code, 0) + 1)
        # A relay keeps the later of two events, and of two in one second perhaps the older.
        if (last := saved.local.get("event")) and not self._has_wrong_time(saved):
            time = max(time, _time_of(last) + 1)
        sealed, text = digest(saved.logs), session.envelope(self._lasting_key()).to_text()
        is_mid_turn = view.phase == "playing" and (
            view.board.asked is not None or bool(view.game.dice) or session.computer_due
        )
        event = await self._seal(saved, {"v": PROTOCOL, "game": text}, KIND, time)
        self._keep(session, event=event, sealed=sealed, is_undelivered=True)
        self.relays.publish(tag, event, everywhere=not is_mid_turn)

    def _keep(self, session: Session, **values: object) -> None:
        if self._games.sessions.get(session.saved.code) is session:  # It may have been removed.
            session.refresh()
            session.saved.local.update(values, seed=self._seeds[session.saved.code])
            session.save()

    # Receiving

    def _queue(self, event: dict[str, Any], is_live: bool) -> None:
        if event["id"] not in self._heard and len(self._inbox) < _MOST_QUEUED:
            self._inbox.append((event, is_live))
            self._stirred.set()

    async def _receive(self, event: dict[str, Any], is_live: bool) -> None:
        match event.get("tags"):
            case [["d", str(tag)], *_] if tag in self._codes and event["id"] not in self._heard:
                code = self._codes[tag]
            case _:
                return
        with suppress(ValueError, RecursionError):
            if opened := await self._sealer.open(self._seeds[code], json.dumps(event)):
                # Only now, or a relay could hide an event by sending a false one with its id.
                self._heard[event["id"]] = None
                await self._read(code, opened[0], json.loads(opened[1]), event, is_live)

    async def _read(
        self, code: str, key: str, body: object, event: dict[str, Any], is_live: bool
    ) -> None:
        match body:
            case {"v": int(protocol)} if protocol != PROTOCOL:
                self.other_protocols[code] = protocol
            case {"game": str(text)}:
                try:
                    envelope = Envelope.from_text(text)
                except FarkleError as error:
                    if error.code == "newer_game_link":
                        self.other_protocols[code] = PROTOCOL + 1
                    return
                hello = envelope.logs.hellos.get(envelope.sender)
                if envelope.logs.code == code and hello and hello.key == key:
                    await self._take_in(envelope, key, event, is_live)
            case {"signal": value} if is_live and code in self._games.sessions:
                session = self._games.sessions[code]
                for device, hello in session.logs.hellos.items():
                    seat = session.view.board.seat_of(device, session.logs)
                    if hello.key == key and seat is not None and device != session.saved.me:
                        session.heard_from(device)
                        self.on_signal(session, seat, value)

    async def _take_in(
        self, envelope: Envelope, key: str, event: dict[str, Any], is_live: bool
    ) -> None:
        session, is_news = await self._games.receive(envelope, live=is_live)
        saved = session.saved
        self._keep(session, heard=saved.local.get("heard", {}) | {key: event["id"]})
        if envelope.sender == saved.me:
            # A backup has put this key on two devices, and a relay keeps only one event for both.
            times = self._twin_times
            times[saved.code] = max(times.get(saved.code, 0), int(event["created_at"]))
            if is_news:
                self.pass_on(session)


def _time_of(event: str) -> int:
    return int(json.loads(event)["created_at"])
