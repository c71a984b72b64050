"""What keeps this tab's online games going, whichever screen is open."""

import asyncio
import re
from collections.abc import Callable
from functools import partial

from farkle.play.online.courier import Courier
from farkle.play.online.games import OnlineGames
from farkle.play.online.saved import MOST_GAMES
from farkle.play.online.session import Device, Session
from farkle.ui.advice.loading import computer_choice
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import in_slices, wait_for
from farkle.ui.core.transport import Transport, Unreachable
from farkle.ui.online.attention import Attention
from farkle.ui.online.filing import file_record, note_ending
from farkle.ui.online.glances import game_route, glances

_TICK = 0.5
_LIST_PATIENCE, _LIST_RETRY = 2, 15
"""Seconds for which play waits for the list of relays, and between tries to fetch it."""
_KEY_BYTES = 32

hubs: dict[Services, "Hub"] = {}
"""The hub of this visit, once it is loaded."""


async def load_hub(services: Services) -> "Hub":
    """The hub, which starts when it is first wanted. Raises Unreachable."""
    if services not in hubs:
        transport = await services.browser.load_transport()
        if services not in hubs:  # Two loads may have been under way.
            hubs[services] = Hub(services, transport)
    return hubs[services]


class Hub:
    """The games and their courier. The tab that was last looked at or played in is in charge."""

    def __init__(self, services: Services, transport: Transport) -> None:
        self.services, self.transport, browser = services, transport, services.browser
        device = Device(services.shelf, transport, browser.now, browser.random_bytes)
        self.games = OnlineGames(device, in_slices, partial(computer_choice, services))
        self.games.tidy()
        self._urls: list[str] = []
        self._list_trouble = ""
        self._lasting_keys: dict[str, str] = {}
        sockets = transport.sockets(self._socket_reported)
        self.courier = Courier(self.games, transport, sockets, self._urls, self._lasting_key)
        self.opened_link = ""
        """The argument of the latest route whose game has been made ready."""
        self.accepted: set[str] = set()
        """The codes of rematches that the player has asked to join."""
        self._shown = ""
        self._on_change: Callable[[], object] = lambda: None
        self._stirred, self._list_wanted = asyncio.Event(), asyncio.Event()
        self._attention = Attention(services, transport)
        self._lock = browser.tab_lock("online")
        self.games.listeners.append(self._changed)
        transport.watch(self._woken, self.catch_up)
        self.courier.in_charge = False
        if not browser.hidden:
            self.take_charge()
        services.tasks.spawn(self._carry())
        services.tasks.spawn(self._keep_telling())

    # For the screens

    def show(self, code: str, on_change: Callable[[], object]) -> None:
        """Follow a game for a screen, which is told of changes and also twice a second."""
        self._shown, self._on_change = code, on_change
        self.courier.show(code)
        self.take_charge()
        self._stirred.set()

    def hide(self) -> None:
        """Note that the game's screen has closed."""
        self.courier.show(self._shown, is_shown=False)
        self._shown, self._on_change = "", lambda: None

    def take_charge(self) -> None:
        """Have this tab witness rolls and move the computers."""
        if not self._lock.mine:
            self.services.tasks.spawn(self._lock.take())
        self.courier.in_charge = True

    @property
    def is_full(self) -> bool:
        """Whether the player is in as many games as they can be."""
        going = (each.status not in ("ended", "rematch") for each in glances(self.services.shelf))
        return sum(going) >= MOST_GAMES

    def link(self, session: Session) -> str:
        """The address that carries a game as it stands."""
        carried = session.envelope(self._lasting_key()).to_text()
        return self.services.browser.link_to(game_route(session.saved.code, carried))

    def reach(self, code: str) -> str:
        """How the relays serve a game: "connected", "connecting", or why they do not."""
        return self.courier.reach(code) if self._urls else self._list_trouble or "connecting"

    def is_delivered(self, session: Session) -> bool:
        """Whether a relay holds all that this device has said, so that the page may be closed."""
        return bool(self.courier.relays.connected) and self.courier.is_delivered(session.saved.code)

    def catch_up(self) -> None:
        """Take in what another tab, or an import, has stored."""
        self.courier.in_charge = self._lock.mine
        for session in list(self.games.sessions.values()):
            session.refresh()
        if self._attention.read_all():
            self.courier.review()
            self._stirred.set()

    # Behind the screens

    def _lasting_key(self) -> str:
        settings = self.services.settings
        secret = settings.get("lasting_key", "")
        if not re.fullmatch("[0-9a-f]{64}", secret):
            secret = self.services.browser.random_bytes(_KEY_BYTES).hex()
            settings.set(lasting_key=secret)
        if secret not in self._lasting_keys:
            self._lasting_keys[secret] = self.transport.public_key(secret)
        return self._lasting_keys[secret]

    def _changed(self, session: Session, _is_own: bool) -> None:
        if session.saved.me:
            session.saved.lasting_keys.setdefault(session.saved.me, self._lasting_key())
        file_record(self.services.store, session)
        note_ending(session)
        self._attention.read(session.saved)
        self._close_rival_rematch(session)
        self._stirred.set()

    def _close_rival_rematch(self, session: Session) -> None:
        """Of two rematches that were offered at once, only one is played."""
        for device, (code,) in session.logs.notes("rematch"):
            if device == session.saved.me and code != session.view.rematch:
                self.services.tasks.spawn(self._close_lobby(code))

    async def _close_lobby(self, code: str) -> None:
        if (lobby := await self.games.open(code)) and lobby.is_host and lobby.view.phase == "lobby":
            lobby.resign()

    async def _keep_telling(self) -> None:
        """Screens hear of changes from here, so that none acts in the middle of one."""
        while True:
            self._stirred.clear()
            self.courier.in_charge = self._lock.mine
            self.services.tasks.run(self._on_change)
            self._attention.call(self._shown, may_sound=self._lock.mine)
            await wait_for(self._stirred, _TICK)

    async def _carry(self) -> None:
        tried = asyncio.Event()
        self.services.tasks.spawn(self._fetch_relay_list(tried))
        await wait_for(tried, _LIST_PATIENCE)
        await self.courier.run()

    async def _fetch_relay_list(self, tried: asyncio.Event) -> None:
        """Links work without the list, so a failure only leads to another try."""
        while not self._urls:
            try:
                self._urls += await self.transport.relay_urls()
            except Unreachable as error:
                self._list_trouble = error.reason
                tried.set()
                self._list_wanted.clear()
                await wait_for(self._list_wanted, _LIST_RETRY)
        tried.set()
        self.courier.review()

    def _socket_reported(self, what: str, url: str, frame: str) -> None:
        self.courier.relays.reported(what, url, frame)

    def _woken(self) -> None:
        self.take_charge()
        self._list_wanted.set()
        self.courier.relays.wake()
