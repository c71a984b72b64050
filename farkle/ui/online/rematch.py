"""Agreeing on another game."""

from functools import partial

from farkle.engine.rules import Rules
from farkle.play.online.board import Board
from farkle.ui.core.nodes import Node
from farkle.ui.core.services import Services
from farkle.ui.core.transport import Unreachable
from farkle.ui.online.connections import Proposal, connections_for, say_unreachable
from farkle.ui.online.link import Link
from farkle.ui.table.pieces import thumb_button
from farkle.ui.text import say

NOTICE_LASTS = 6
_INVITATION_LASTS = 120


class Rematch:
    """The Rematch button. Whoever presses it first sets up the next board."""

    def __init__(self, services: Services, link: Link) -> None:
        self._services, self._link = services, link
        self._going = self._followed = False

    @property
    def is_possible(self) -> bool:
        """Whether the game has ended so that this player can ask for another, or join one."""
        board = self._link.board
        if board.phase in ("void", "absent") or not (board.phase == "over" or board.is_conceded):
            return False
        # The others no longer listen to somebody who left earlier.
        return bool(board.next_code) or (
            board.round is not None and board.seat in board.round.present
        )

    @property
    def is_wanted(self) -> bool:
        """Whether somebody else is waiting for another game."""
        return self.is_possible and bool(self._link.board.next_code or self._keen)

    def button(self, note: str) -> Node:
        """The button, with what `note` gave under its label."""
        return thumb_button("primary", "rematch", say("table.rematch"), note, self.press)

    def note(self) -> str:
        """Who wants a rematch."""
        board = self._link.board
        if board.next_code:
            return say("online.rematch_ready")
        if board.mine.said("again"):
            return say("online.rematch_asked")
        return say("online.rematch_wanted", count=self._keen) if self._keen else ""

    def follow(self) -> None:
        """Go to the next board, if it is ready and this player has asked for it."""
        board = self._link.board
        if board.next_code and board.mine.said("again") and not self._followed:
            self._followed = True
            self._services.tasks.spawn(self.press())

    @property
    def _keen(self) -> int:
        board = self._link.board
        others = (board.messages[key] for key in board.roster if key != board.key)
        return sum(bool(each.said("again")) for each in others)

    @property
    def _may_host(self) -> bool:
        """In the first version of the messages, only the first seat that is left is followed."""
        board = self._link.board
        present = board.round.present if board.round else ()
        here = [seat for seat in present if seat not in board.resigned]
        return board.mine.version > 1 or here[:1] in ([], [board.seat])

    async def press(self) -> None:
        """Join the next board, or else set it up."""
        services, board = self._services, self._link.board
        code, terms = board.next_code, board.terms
        if self._going or terms is None:
            return
        if not (code or self._may_host):
            self._link.session.act(Board.want_rematch)
            return
        first, *rest = (board.messages[key].hello.friend for key in board.roster)
        offer = Proposal(Rules.from_dict(terms.rules), terms.seats, terms.level, (*rest, first))
        self._going = True
        try:
            link = await connections_for(services).move_on(
                self._link, code or offer, _INVITATION_LASTS
            )
        except Unreachable as error:
            services.notices.show("left", say_unreachable(error), lasts=NOTICE_LASTS)
            self._going = False
            return
        if not code:
            self._link.session.act(partial(Board.want_rematch, code=link.board.code))
            self._link.on_retiring = partial(self._give_way, link)

    def _give_way(self, hosted: Link) -> None:
        """If two set up a board at once, the later seat's leads on to the earlier seat's."""
        code, board = self._link.board.next_code, hosted.board
        if code not in ("", board.code, board.next_code) and not hosted.session.acting:
            hosted.session.act(partial(Board.want_rematch, code=code))
