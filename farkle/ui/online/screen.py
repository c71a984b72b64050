"""The route `online`: which screen goes with each stage of a board."""

import asyncio
from functools import partial
from typing import Any
from urllib.parse import unquote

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
from farkle.ui.online.following import TRY_AGAIN_AFTER, BoardScreen, open_again
from farkle.ui.online.game import OnlineGame
from farkle.ui.online.link import ENDED, Link, saved_board
from farkle.ui.online.lobby import Lobby
from farkle.ui.text import say
from farkle.ui.text.errors import say_error


def open_screen(services: Services, argument: str) -> Screen[Any]:
    """The entrance, an invitation, or the board that this device is at."""
    if not argument:
        return Entrance(services)
    try:
        code = read_code(argument)
    except FarkleError as error:
        return Entrance(services, say_error(error), unquote(argument))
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
    if stage == "moved":
        return Moving(services, link)
    if stage in ("elsewhere", "loading", "full", "closed", "freed"):
        return NotAtBoard(services, link)
    return Lobby(services, link)


def _message(screen: Screen[Any], text: str, action: Node | None = None) -> Node:
    row = h("div.row", action) if action else None
    return screen.page("narrow.online", h("section.card", h("p", text, role="status"), row))


class NotAtBoard(BoardScreen[str]):
    """Says why a board is not shown. The state is the link's stage, or "begun"."""

    def __init__(self, services: Services, link: Link) -> None:
        super().__init__(services, link)
        self.title = say("online.title")

    def look(self) -> str:
        stage = self.link.stage
        return "begun" if stage == "full" and self.link.board.started else stage

    def view(self) -> Node:
        if self.state == "loading":
            return _message(self, say("online.connecting"))
        if self.state == "elsewhere":
            take_over = button("primary", say("app.play_here"), partial(open_again, self.services))
            return _message(self, say("online.other_tab"), take_over)
        text = say(f"online.refused.{self.state}")
        if self.state == "freed":
            return _message(self, text, button("primary", say("online.join_again"), self._again))
        return _message(self, text, link_button("plain", say("online.title"), "online"))

    def _again(self) -> None:
        self.link.leave()
        open_again(self.services)


class Moving(Screen[str]):
    """Follows a board to the one that it leads on to. The state is why the last try failed."""

    def __init__(self, services: Services, link: Link) -> None:
        super().__init__(services, "")
        self.title, self._link = say("online.title"), link

    def start(self) -> None:
        self.tasks.spawn(self._follow())

    async def _follow(self) -> None:
        try:
            await connections_for(self.services).move_on(self._link, self._link.board.next_code)
        except Unreachable as error:
            self.state = say_unreachable(error)

    def close(self) -> None:
        if not self._link.retiring:
            self._link.leave()
        super().close()

    def view(self) -> Node:
        retry = button("primary", say("boot.retry"), self.start) if self.state else None
        return _message(self, self.state or say("online.connecting"), retry)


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
                await connections_for(self.services).resume(self._saved)
            except Unreachable as error:
                if (problem := say_unreachable(error)) != self.state:
                    self.state = problem
                await asyncio.sleep(TRY_AGAIN_AFTER)
            else:
                open_again(self.services)
                return

    def view(self) -> Node:
        if not self.state:
            return _message(self, say("online.connecting"))
        retry = button("primary", say("boot.retry"), partial(open_again, self.services))
        return _message(self, self.state, retry)
