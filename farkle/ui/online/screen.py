"""The route `online`: which screen goes with each stage of a board."""

import asyncio
from functools import partial
from typing import Any

from farkle.engine.errors import FarkleError
from farkle.play.online.code import read_code
from farkle.play.online.session import Saved
from farkle.ui.core.buttons import button, link_button
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.screen import Screen
from farkle.ui.core.services import Services
from farkle.ui.core.transport import Unreachable
from farkle.ui.online.connections import connections_for, say_unreachable
from farkle.ui.online.ending import Ending
from farkle.ui.online.entrance import Entrance, Invitation
from farkle.ui.online.following import BoardScreen, open_again
from farkle.ui.online.game import OnlineGame
from farkle.ui.online.link import ENDED, Link, saved_board
from farkle.ui.online.lobby import Lobby
from farkle.ui.text import say
from farkle.ui.text.errors import say_error

_TRY_AGAIN_AFTER = 3


def open_screen(services: Services, argument: str) -> Screen[Any]:
    """The entrance, an invitation, or the board that this device is at."""
    if not argument:
        return Entrance(services)
    try:
        code = read_code(argument)
    except FarkleError as error:
        return Entrance(services, say_error(error))
    link = connections_for(services).current
    if link and link.board.code == code:
        return _screen_for(services, link)
    saved = saved_board(services)
    return (
        Returning(services, saved) if saved and saved.code == code else Invitation(services, code)
    )


def _screen_for(services: Services, link: Link) -> Screen[Any]:
    stage = link.stage
    if stage == "table" and link.match:
        return OnlineGame(services, link, link.match)
    if stage in ENDED:
        return Ending(services, link)
    if stage in ("elsewhere", "loading", "full", "closed"):
        return NotAtBoard(services, link)
    return Lobby(services, link)


def _message(screen: Screen[Any], text: str, action: Node | None = None) -> Node:
    row = h("div.row", action) if action else None
    return screen.page("narrow.online", h("section.card", h("p", text, role="status"), row))


class NotAtBoard(BoardScreen[str]):
    """Says why a board is not shown. The state is the link's stage."""

    def __init__(self, services: Services, link: Link) -> None:
        super().__init__(services, link)
        self.title = say("online.title")

    def look(self) -> str:
        return self.link.stage

    def view(self) -> Node:
        if self.state == "loading":
            return _message(self, say("online.connecting"))
        if self.state == "elsewhere":
            take_over = button("primary", say("app.play_here"), partial(open_again, self.services))
            return _message(self, say("online.other_tab"), take_over)
        text = say("online.full" if self.state == "full" else "online.closed")
        return _message(self, text, link_button("plain", say("online.title"), "online"))


class Returning(Screen[str]):
    """Connects to the stored board. The state is why the last try failed, if it did."""

    def __init__(self, services: Services, saved: Saved) -> None:
        super().__init__(services, "")
        self.title, self._saved = say("online.title"), saved

    def start(self) -> None:
        self.tasks.spawn(self._connect())

    async def _connect(self) -> None:
        """A page may be reloaded with no network, so this keeps trying."""
        while True:
            try:
                await connections_for(self.services).connect(self._saved)
            except Unreachable as error:
                if (problem := say_unreachable(error)) != self.state:
                    self.state = problem
                await asyncio.sleep(_TRY_AGAIN_AFTER)
            else:
                open_again(self.services)
                return

    def view(self) -> Node:
        if not self.state:
            return _message(self, say("online.connecting"))
        retry = button("primary", say("boot.retry"), partial(open_again, self.services))
        return _message(self, self.state, retry)
