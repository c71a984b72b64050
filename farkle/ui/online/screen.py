"""The route `online`: which screen goes with a link, and with each stage of its game."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any

from farkle.engine.errors import FarkleError
from farkle.play.online.code import show_code
from farkle.play.online.envelope import PROTOCOL
from farkle.play.online.links import GameLink, read_link
from farkle.play.online.session import Session
from farkle.play.storage.store import TABLE
from farkle.ui.core.buttons import link_button
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.playing import playing_route, remember_playing
from farkle.ui.core.screen import Screen
from farkle.ui.core.services import Services
from farkle.ui.core.transport import Unreachable
from farkle.ui.core.updating import needs_update, update_button
from farkle.ui.online.ending import Ending
from farkle.ui.online.entrance import Entrance
from farkle.ui.online.following import open_again, stage_of
from farkle.ui.online.glances import game_route
from farkle.ui.online.hub import Hub, hubs, load_hub
from farkle.ui.online.lobby import Closed, Invitation, Lobby
from farkle.ui.online.sending import IN_REACH, say_reach
from farkle.ui.online.table.screen import OnlineTable
from farkle.ui.text import say
from farkle.ui.text.errors import say_error

_SCREENS: dict[str, Callable[[Hub, Session], Screen[Any]]] = {
    "invitation": Invitation,
    "lobby": Lobby,
    "closed": Closed,
    "table": OnlineTable,
    "ending": Ending,
}
_TRY_AGAIN_AFTER = 3
_PATIENCE = 4
"""The seconds before a search is said to have found nothing. It goes on all the same."""


def open_screen(services: Services, argument: str) -> Screen[Any]:
    """The entrance, or the game that a link or a code names."""
    if not argument:
        return Entrance(services)
    try:
        link = read_link(argument)
    except FarkleError as error:
        return Entrance(services, error)
    if (hub := hubs.get(services)) and (session := hub.games.sessions.get(link.code)):
        needs_nothing = argument == show_code(link.code) and stage_of(session) != "invitation"
        if needs_nothing or argument == hub.opened_link:
            return _SCREENS[stage_of(session)](hub, session)
    return Finding(services, argument, link)


class Finding(Screen[str]):
    """Takes in a link's copy of a game, or looks for one. The state is how that is going."""

    def __init__(self, services: Services, argument: str, link: GameLink) -> None:
        super().__init__(services, "")
        self.title, self._argument, self._link = say("online.title"), argument, link
        self._hub: Hub | None = None
        self._found = asyncio.Event()
        self._is_newer = False

    def start(self) -> None:
        self.tasks.spawn(self._find())

    def close(self) -> None:
        if self._hub:
            self._hub.hide()
        super().close()

    def view(self) -> Node:
        other = link_button("plain", say("online.paste"), "online")
        update = update_button(self.services) if self._is_newer else None
        card = h(
            "section.card",
            h("p.board-code", show_code(self._link.code)),
            h("p", self.state or say("online.seeking"), role="status"),
            h("div.row", update, other) if self.state else None,
        )
        return self.page("narrow.online", card)

    async def _find(self) -> None:
        services, code = self.services, self._link.code
        hub = self._hub = await self._loaded()
        await self._take_in(hub)
        if not (session := await hub.games.open(code)):
            if playing_route(services.settings) == game_route(code):
                remember_playing(services.settings, TABLE)
            hub.show(code, partial(self._look, hub, services.browser.now()))
            await self._found.wait()
            session = hub.games.sessions[code]
        elif self._link.damaged:
            actions = [update_button(services, "small")] * needs_update(self._link.damaged)
            services.notices.show("online-link", say_error(self._link.damaged), *actions)
        await hub.games.open(session.logs.terms.after)
        hub.opened_link = self._argument
        open_again(services)

    async def _loaded(self) -> Hub:
        while True:
            try:
                return await load_hub(self.services)
            except Unreachable as error:
                self.state = say_reach(error.reason)
                await asyncio.sleep(_TRY_AGAIN_AFTER)

    async def _take_in(self, hub: Hub) -> None:
        self.services.notices.dismiss("online-link")
        if self._link.envelope:
            try:
                session, is_news = await hub.games.receive(self._link.envelope)
            except FarkleError as error:
                self._link = self._link._replace(damaged=error)
            else:
                if is_news:
                    hub.courier.pass_on(session)

    def _look(self, hub: Hub, began: float) -> None:
        code, _, damaged = self._link
        protocol, reach = hub.courier.other_protocols.get(code, PROTOCOL), hub.reach(code)
        self._is_newer = protocol > PROTOCOL or needs_update(damaged)
        if code in hub.games.sessions:
            self._found.set()
            return
        if protocol != PROTOCOL:
            words = say("online.newer" if self._is_newer else "online.older")
        elif damaged:
            words = say_error(damaged)
        elif self.services.browser.now() - began < _PATIENCE:
            words = ""
        else:
            words = say("online.not_found" if reach in IN_REACH else "online.no_code_offline")
        if words != self.state:
            self.state = words
