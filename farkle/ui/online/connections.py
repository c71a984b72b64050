"""The links of one visit: to the board that the player is at, and to any that they are leaving."""

import re
from functools import cache
from typing import NamedTuple

from farkle.engine.rules import Rules
from farkle.play.online.chain import LINK_BYTES, Chain
from farkle.play.online.code import code_for
from farkle.play.online.computers import PLAY
from farkle.play.online.message import Hello, Message, Terms
from farkle.play.online.session import Room, Saved
from farkle.play.table.match import timestamp
from farkle.ui.core.services import Services
from farkle.ui.core.transport import Transport, Unreachable
from farkle.ui.online.link import LINGER, Link, saved_board
from farkle.ui.online.scout import scout
from farkle.ui.text import say

_KEY_BYTES = 32


class Proposal(NamedTuple):
    """What the creator of a board chooses."""

    rules: Rules
    seats: int
    level: str
    order: tuple[str, ...] = ()
    """For a rematch, the lasting keys in their order of play."""


def say_unreachable(error: Unreachable) -> str:
    """Why online play cannot begin."""
    return say(f"online.unreachable.{error.reason}")


class Connections:
    """Makes links, and keeps them. Nothing is fetched or contacted until one is asked for."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._transport: Transport | None = None
        self._links: list[Link] = []

    @property
    def current(self) -> Link | None:
        """The link to the board that this tab is at. One that has stopped counts while shown."""
        link = self._links[-1] if self._links else None
        return link if link and not link.retiring and (link.on_screen or not link.stopped) else None

    async def introduce(self, name: str, board: str | Proposal) -> Saved:
        """A fresh key and its first message, to join by a code or to offer a new board.

        Raises Unreachable.
        """
        transport = await self._loaded()
        browser, settings = self._services.browser, self._services.settings
        lasting = settings.get("lasting_key", "")
        if not re.fullmatch("[0-9a-f]{64}", lasting):
            lasting = browser.random_bytes(_KEY_BYTES).hex()
        settings.set(lasting_key=lasting, online_name=name)
        secret = browser.random_bytes(_KEY_BYTES).hex()
        key, terms = transport.public_key(secret), None
        if isinstance(board, Proposal):
            nonce = browser.random_bytes(LINK_BYTES).hex()
            terms = Terms(
                nonce, board.rules.to_dict(), board.seats, board.level, PLAY, [*board.order]
            )
            code = code_for(key, nonce)
        else:
            code = board
        friend, proof = transport.public_key(lasting), transport.vouch(lasting, key)
        hello = Hello(name, Chain.from_secret(secret)[0], friend, proof, terms)
        return Saved(code, secret, key, timestamp(browser.now()), Message(hello).to_text())

    async def connect(self, saved: Saved, linger: float = LINGER) -> Link:
        """Go to a board, retiring from any other. Raises Unreachable."""
        transport = await self._loaded()
        urls = await transport.relay_urls()
        room = await transport.enter_room(saved.code)
        # Another tab may have moved on while this one was getting ready.
        latest = saved_board(self._services)
        if latest and latest.key == saved.key:
            saved = latest
        return self._link(saved, linger, transport, room, urls)

    async def resume(self, saved: Saved) -> Link | None:
        """Go back to the stored board, unless this visit has meanwhile. Raises Unreachable."""
        transport = await self._loaded()
        urls = await transport.relay_urls()
        room = await transport.enter_room(saved.code)
        latest, current = saved_board(self._services), self.current
        if latest is None or latest.key != saved.key or (current and not current.stopped):
            return None
        return self._link(latest, LINGER, transport, room, urls)

    async def move_on(self, link: Link, board: str | Proposal, linger: float = LINGER) -> Link:
        """Go from a link's board to the next, and open it. Raises Unreachable."""
        browser = self._services.browser
        saved = await self.introduce(link.board.mine.hello.name, board)
        following = await self.connect(saved, linger)
        if browser.route.startswith("online/"):  # Back must not lead to the old board.
            browser.replace_route(following.route)
        browser.go(following.route)
        return following

    async def scout(self, saved: Saved) -> tuple[str, str]:
        """What a newcomer would find at a board, and where it leads on to. Raises Unreachable."""
        return await scout(self._services, await self._loaded(), saved)

    def _link(
        self, saved: Saved, linger: float, transport: Transport, room: Room, urls: list[str]
    ) -> Link:
        for earlier in self._running():
            if earlier.board.key == saved.key:
                earlier.stop()
            else:
                earlier.retire(linger)
        link = Link(self._services, saved, transport, room, urls)
        self._links = [*self._running(), link]
        return link

    def _running(self) -> list[Link]:
        return [link for link in self._links if not link.stopped]

    async def _loaded(self) -> Transport:
        transport = self._transport or await self._services.browser.load_transport()
        if self._transport is None:  # Two loads may have been under way.
            self._transport = transport
            transport.watch(self._wake, self._stored_elsewhere)
        return self._transport

    def _wake(self) -> None:
        for link in self._running():
            link.session.relays.wake()

    def _stored_elsewhere(self) -> None:
        for link in self._running():
            link.yield_to_other_tab()


@cache
def connections_for(services: Services) -> Connections:
    """The connections of this visit."""
    return Connections(services)
