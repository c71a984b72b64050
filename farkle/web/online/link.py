"""This tab's connection to a board. It outlives the screen, so that nobody is kept waiting."""

from __future__ import annotations

import asyncio
import re
import time
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any

from pyscript import document, window

from farkle.engine.rules import Rules
from farkle.play.match import timestamp
from farkle.play.online.board import Board
from farkle.play.online.chain import LINK_BYTES, Chain
from farkle.play.online.code import code_for
from farkle.play.online.match import OnlineMatch
from farkle.play.online.message import Hello, Message, Terms
from farkle.play.online.session import Saved, Session, Surroundings
from farkle.play.standing import ONLINE
from farkle.play.store import SupersededError
from farkle.web.awake import keep_awake
from farkle.web.browser import random_bytes
from farkle.web.dom import listen
from farkle.web.online.transport import Room, Sockets, load_relays, load_script
from farkle.web.tasks import in_slices, run, spawn
from farkle.web.wording import say, say_all

if TYPE_CHECKING:
    from farkle.web.app import App

ENDED = ("over", "conceded", "resigned", "absent", "void")
ACTIVE = ("lobby", "playing")
_TICK = 0.5
_LINGER, _LONGEST_GOODBYE = 20, 600
_KEY_BYTES = 32

_links: list[Link] = []


def current() -> Link | None:
    """The board that this tab is at."""
    return next((link for link in _links if not link.retiring), None)


def saved_board(app: App) -> Saved | None:
    """The board that this device was last at."""
    text = app.shelf.get(ONLINE)
    try:
        return None if text is None else Saved.from_text(text)
    except ValueError as error:
        app.shelf.set_aside(ONLINE, error)
        return None


async def introduce(
    app: App, name: str, code: str = "", offer: tuple[Rules, int, str] | None = None
) -> Saved:
    """A fresh key and its first message, to join `code` or to `offer` (rules, seats, level)."""
    script = await load_script()
    lasting = app.settings.get("lasting_key", "")
    if not re.fullmatch("[0-9a-f]{64}", lasting):
        lasting = random_bytes(_KEY_BYTES).hex()
    app.settings.set(lasting_key=lasting, online_name=name)
    secret = random_bytes(_KEY_BYTES).hex()
    key, terms = script.publicKey(secret), None
    if offer:
        terms = Terms(random_bytes(LINK_BYTES).hex(), offer[0].to_dict(), *offer[1:])
        code = code_for(key, terms.nonce)
    friend, proof = script.publicKey(lasting), script.vouch(lasting, key)
    hello = Hello(name, Chain.from_secret(secret)[0], friend, proof, terms)
    return Saved(code, secret, key, timestamp(time.time()), Message(hello).to_text())


async def connect(app: App, saved: Saved, linger: float = _LINGER) -> Link:
    """Go to a board, retiring from any other. Raises Unreachable."""
    script, urls = await load_script(), await load_relays()
    room = await Room.enter(script, saved.code)
    # Another tab may have moved on while this one was getting ready.
    latest = saved_board(app)
    for earlier in _links.copy():
        if earlier.board.key == saved.key:
            earlier.stop()
        else:
            earlier.retire(linger)
    return Link(app, latest if latest and latest.key == saved.key else saved, script, room, urls)


class Link:
    """`on_change` is the open screen's, and is called whenever anything may look different."""

    def __init__(self, app: App, saved: Saved, script: Any, room: Room, urls: list[str]) -> None:
        self._app, self.script = app, script
        self.on_change: Callable[[], object] = lambda: None
        self.match: OnlineMatch | None = None
        self.retiring = self.superseded = self.ready = False
        self.began = time.monotonic()
        self._stored = saved.to_text()
        app.shelf.set(ONLINE, self._stored)
        self._sockets = Sockets(script)
        around = Surroundings(
            room, urls, self._sockets, script.vouched, time.time, self._save, in_slices
        )
        self.session = Session(saved, around)
        self.session.on_change = self._changed
        self._sockets.relays = self.session.relays
        self._tasks = [spawn(self._watch(self.session.run)), spawn(self._watch(self._tick))]
        _links.append(self)

    @property
    def board(self) -> Board:
        """What is known of the game."""
        return self.session.board

    def retire(self, linger: float = _LINGER) -> None:
        """Leave the board, but stay on the line until the last words have had time to spread."""
        if self.retiring or self not in _links:
            return
        self.retiring, self.on_change = True, lambda: None
        keep_awake(self, False)

        async def hang_up() -> None:
            await asyncio.sleep(linger)
            for _ in range(_LONGEST_GOODBYE):
                if self.session.settled:
                    break
                await asyncio.sleep(1)
            self.stop()

        self._tasks.append(spawn(hang_up()))

    def leave(self) -> None:
        """Give up the board for good."""
        if self.session.saved.sent_at:
            self.session.act(Board.resign)
            self.retire()
        else:
            self.stop()  # Or a board that turned up late would be asked for a seat.
        if self._holds_storage:
            self._app.shelf.remove(ONLINE)

    def check_tab(self) -> None:
        """Two tabs speaking with one key would look like cheating, so the earlier one stops."""
        if self._holds_storage:
            return
        # Storage has usually passed from a retiring link to the next board, which is no rival.
        latest = saved_board(self._app) if self.retiring else None
        if not self.retiring or (latest and latest.key == self.board.key):
            self.superseded = True
            self.stop()
            self.on_change()

    def stop(self) -> None:
        """Hang up at once."""
        if self in _links:
            _links.remove(self)
            keep_awake(self, False)
            for task in self._tasks:
                task.cancel()
            self.session.relays.stop()
            self._sockets.release()

    @property
    def _holds_storage(self) -> bool:
        return self._app.shelf.get(ONLINE) == self._stored

    async def _watch(self, work: Callable[[], Awaitable[None]]) -> None:
        """A link that has broken must not look connected. Its error's notice offers a reload."""
        try:
            await work()
        except SupersededError:
            pass
        except Exception:
            self.stop()
            run(self.on_change)
            raise

    async def _tick(self) -> None:
        while True:
            self.session.tick()
            self.on_change()
            await asyncio.sleep(_TICK)

    def _save(self, saved: Saved) -> None:
        self.check_tab()
        if self.superseded:
            raise SupersededError(ONLINE)
        if self._holds_storage:
            self._stored = saved.to_text()
            self._app.shelf.set(ONLINE, self._stored)

    def _changed(self) -> None:
        board, now = self.board, self.board.round
        if now and self.match:
            self.match.catch_up(now)
        elif now:
            alone = now.game.seats - len(board.roster) == 1
            names = [say("seats.computer")] if alone else say_all("seats.computers")
            self.match = OnlineMatch(
                self.session, now, names, lambda: self._save(self.session.saved)
            )
        if self.match and self.match.game.events and board.phase in ENDED:
            self._app.store.keep(self.match.finished())
        keep_awake(self, board.phase in ACTIVE and not self.retiring)
        self.ready = True
        self.on_change()


def _wake(_event: object) -> None:
    for link in _links if not document.hidden else ():
        link.session.relays.wake()


def _stored_elsewhere(_event: object) -> None:
    for link in _links.copy():
        link.check_tab()


listen(document, "visibilitychange", _wake)
listen(window, "online", _wake)
listen(window, "offline", _wake)
listen(window, "storage", _stored_elsewhere)
