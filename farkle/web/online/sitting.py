"""An online game on the table: who is awaited, the connection, and seats given up."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from farkle.engine.game import Game
from farkle.play.online.board import Board
from farkle.play.online.match import OnlineMatch
from farkle.play.online.session import ABSENCE
from farkle.web import dialogs
from farkle.web.dom import Element, button, by_id, el, fill, flag, put, set_text
from farkle.web.notices import dismiss, notify
from farkle.web.online.ending import NOTICE_LASTS, Rematch
from farkle.web.online.link import Link
from farkle.web.phrases import review_link
from farkle.web.table.sitting import Sitting
from farkle.web.table.view import View
from farkle.web.wording import listed, say

if TYPE_CHECKING:
    from farkle.web.app import App

_NOTICEABLE_WAIT = 1.5


class OnlineSitting(Sitting):
    """The table plays out what arrives in the match. `update` tells it when to look."""

    runs_computers = False

    def __init__(self, app: App, link: Link, match: OnlineMatch) -> None:
        super().__init__(match)
        self._app, self._link = app, link
        self._rematch = Rematch(app, link)
        self._seats, self._resigned = match.seats, link.board.resigned
        self._shown: object = None
        self._question: object = None
        self._line = el("small", aria_live="polite")
        corner = by_id("connection")
        fill(corner, el("p", self._line), button("hint", say("online.resign"), self._resign))
        corner.hidden = False
        app.on_leave(partial(setattr, corner, "hidden", True))
        for topic in ("handover", "left"):
            app.on_leave(partial(dismiss, topic))
        app.table.open(self)
        self.update()

    def _names(self, seats: set[int] | frozenset[int]) -> str:
        return listed(
            [self.match.seats[seat].name for seat in sorted(seats) if seat < len(self._seats)]
        )

    def _waiting_line(self) -> str:
        board, session = self._link.board, self._link.session
        awaited = board.awaited
        if session.relays.connected == 0 and not self.match.game.over:
            return say("online.offline_line")
        for_a_move = board.round is not None and board.round.mover in awaited
        if awaited and (for_a_move or session.waited >= _NOTICEABLE_WAIT):
            return say("online.waiting_for", names=self._names(awaited))
        return ""

    def dress(self, view: View, game: Game) -> View:
        if game.over or self.match.my_turn:
            return view
        # Between a move and its dice there is nothing new to say, unless it takes long.
        return view._replace(prompt=self._waiting_line())

    def update(self) -> None:
        """Show whatever has changed."""
        connected = self._link.session.relays.connected > 0
        set_text(self._line, say("online.connected" if connected else "online.reconnecting"))
        put(self._line, data_connected=flag(connected))
        self._tell_of_leavers()
        self._ask_about_absentees()
        if self.match.game.over:
            self._rematch.update()
        state = self.match.record, self.match.my_turn, self._waiting_line()
        if self.match.seats != self._seats:
            self._seats = self.match.seats
            self._app.table.set_out()
        elif state != self._shown:
            self._app.table.proceed()
        self._shown = state

    def _tell_of_leavers(self) -> None:
        resigned = self._link.board.resigned
        replaced = {n for n, seat in enumerate(self.match.seats) if seat != self._seats[n]}
        if newly := set(resigned) - set(self._resigned):
            notify("left", say("online.has_resigned", names=self._names(newly)), lasts=NOTICE_LASTS)
        elif replaced - set(resigned):
            notify(
                "left", say("online.was_replaced", names=self._names(replaced)), lasts=NOTICE_LASTS
            )
        self._resigned = resigned

    def _ask_about_absentees(self) -> None:
        board, session = self._link.board, self._link.session
        votes, awaited = board.votes(), frozenset(board.awaited)
        mine = votes.get(board.seat)
        asked = any(
            absent and board.seat not in absent
            for seat, absent in votes.items()
            if seat != board.seat
        )
        due = bool(awaited) and awaited != mine and session.waited >= ABSENCE
        # A question that was waved away is put again after as long a wait.
        times = due and session.waited // ABSENCE
        question = (awaited, mine, times, asked) if due or mine or (asked and awaited) else None
        if question == self._question:
            return
        self._question = question
        if question is None:
            dismiss("handover")
            return
        agree = button(
            "small.primary",
            say("online.hand_over"),
            partial(session.act, lambda board: self._vote(board, awaited)),
        )
        wait = button(
            "small", say("online.keep_waiting"), partial(session.act, lambda board: board.vote(()))
        )
        if due:
            text = say("online.absent", names=self._names(awaited), count=len(awaited))
            notify("handover", text, agree, *([wait] if asked and mine is None else []))
        elif mine:
            notify("handover", say("online.voted", names=self._names(mine)))
        else:
            notify("handover", say("online.others_voted"), *([wait] if mine is None else []))

    @staticmethod
    def _vote(board: Board, absent: frozenset[int]) -> None:
        if board.awaited == absent:  # They may have come back since the question was put.
            board.vote(absent)

    async def _resign(self) -> None:
        title, text = say("online.resign_title"), say("online.resign_text")
        if await dialogs.ask(title, text, yes=say("online.resign"), no=say("online.keep_playing")):
            self._link.session.act(Board.resign)

    def endings(self) -> list[Element]:
        other = el("a.button.ivory", say("online.new_board"), href="#online")
        return [self._rematch.button(), review_link(self.match.record), other]
