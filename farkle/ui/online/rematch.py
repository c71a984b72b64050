"""Agreeing on another game."""

from functools import partial

from farkle.engine.errors import FarkleError
from farkle.engine.rules import Rules
from farkle.play.online.board import Board
from farkle.play.online.code import read_code
from farkle.ui.core.nodes import Node
from farkle.ui.core.services import Services
from farkle.ui.core.transport import Unreachable
from farkle.ui.online.connections import Offer, connections_for, say_unreachable
from farkle.ui.online.following import open_again
from farkle.ui.online.link import Link, board_route
from farkle.ui.table.pieces import thumb_button
from farkle.ui.text import say

NOTICE_LASTS = 6
_INVITATION_LASTS = 120


class Rematch:
    """The Rematch button. The first seat that is still there sets up the next board."""

    def __init__(self, services: Services, link: Link) -> None:
        self._services, self._link = services, link
        self._going = self._followed = False

    def button(self, note: str) -> Node:
        """The button, with what `note` gave under its label."""
        return thumb_button("primary", "rematch", say("table.rematch"), note, self._press)

    def note(self) -> str:
        """Who wants a rematch."""
        board = self._link.board
        if self._is_ready:
            return say("online.rematch_ready")
        if board.mine.said("again"):
            return say("online.rematch_asked")
        keen = [key for key in self._here if board.messages[key].said("again")]
        return say("online.rematch_wanted", count=len(keen)) if keen else ""

    def follow(self) -> None:
        """Go to the next board, if it is ready and this player has asked for it."""
        if self._is_ready and self._link.board.mine.said("again") and not self._followed:
            self._followed = True
            self._services.tasks.spawn(self._press())

    @property
    def _here(self) -> list[str]:
        """The keys of those who are still at the board, by seat."""
        board = self._link.board
        present = board.round.present if board.round else ()
        return [board.roster[seat] for seat in present if seat not in board.resigned] or [board.key]

    @property
    def _is_host(self) -> bool:
        return self._here[0] == self._link.board.key

    @property
    def _next_code(self) -> str:
        said = self._link.board.messages[self._here[0]].said("rematch")
        try:
            return read_code(said[-1][0]) if said else ""
        except FarkleError:
            return ""

    @property
    def _is_ready(self) -> bool:
        return bool(self._next_code) and not self._is_host

    async def _press(self) -> None:
        services, session, board = self._services, self._link.session, self._link.board
        hosting, code, terms = self._is_host, self._next_code, board.terms
        if self._going or terms is None:
            return
        if not (hosting or code):
            session.act(Board.want_rematch)
            return
        self._going, connections = True, connections_for(services)
        offer = Offer(Rules.from_dict(terms.rules), terms.seats, terms.level)
        try:
            saved = await connections.introduce(board.mine.hello.name, offer if hosting else code)
            await connections.connect(saved, linger=_INVITATION_LASTS)
        except Unreachable as error:
            services.notices.show("left", say_unreachable(error), lasts=NOTICE_LASTS)
            self._going = False
            return
        if hosting:
            session.act(partial(Board.want_rematch, code=saved.code))
        # Back must not lead to the old board, which would be taken for an invitation.
        services.browser.replace_route(board_route(saved.code))
        open_again(services)
