"""Notices about players who have gone: who has left, and whether to give up waiting for one."""

from collections.abc import Collection
from functools import partial

from farkle.play.online.board import Board
from farkle.play.online.match import OnlineMatch
from farkle.play.online.session import ABSENCE, Session
from farkle.ui.core.buttons import button
from farkle.ui.core.notices import Notices
from farkle.ui.online.rematch import NOTICE_LASTS
from farkle.ui.text import listed, say


def say_of_seats(key: str, match: OnlineMatch, seats: Collection[int]) -> str:
    """An entry whose blank `names` is the players in these seats."""
    names = [seat.name for index, seat in enumerate(match.seats) if index in seats]
    return say(key, names=listed(names), count=len(names))


def _hand_over(absent: frozenset[int], board: Board) -> None:
    if board.awaited == absent:  # They may have come back since the question was put.
        board.vote(absent)


def _keep_waiting(board: Board) -> None:
    board.vote(())


class AbsenceNotices:
    """Shows each piece of news, and each question, once."""

    def __init__(self, notices: Notices, session: Session, match: OnlineMatch) -> None:
        self._notices, self._session, self._match = notices, session, match
        self._seats, self._resigned = match.seats, set(session.board.resigned)
        self._question: object = None

    def update(self) -> None:
        """Catch up with the board."""
        self._tell_of_leavers()
        self._ask_about_absentees()

    def close(self) -> None:
        """Take the notices away."""
        self._notices.dismiss("handover", "left")

    def _tell_of_leavers(self) -> None:
        seats, resigned = self._match.seats, set(self._session.board.resigned)
        replaced = {index for index, seat in enumerate(seats) if seat != self._seats[index]}
        if newly := resigned - self._resigned:
            self._tell("online.has_resigned", newly)
        elif replaced - resigned:
            self._tell("online.was_replaced", replaced - resigned)
        self._seats, self._resigned = seats, resigned

    def _tell(self, key: str, seats: set[int]) -> None:
        self._notices.show("left", say_of_seats(key, self._match, seats), lasts=NOTICE_LASTS)

    def _ask_about_absentees(self) -> None:
        session, board = self._session, self._session.board
        votes, awaited = board.votes(), frozenset(board.awaited)
        mine = votes.get(board.seat)
        others_voted = any(
            absent and board.seat not in absent
            for seat, absent in votes.items()
            if seat != board.seat
        )
        due = bool(awaited) and awaited != mine and session.waited >= ABSENCE
        # A question that was waved away is put again after as long a wait.
        times = due and session.waited // ABSENCE
        is_open = due or mine or (others_voted and awaited)
        question = (awaited, mine, times, others_voted) if is_open else None
        if question == self._question:
            return
        self._question = question
        wait = button("small", say("online.keep_waiting"), partial(session.act, _keep_waiting))
        waits = [wait] if others_voted and mine is None else []
        if question is None:
            self._notices.dismiss("handover")
        elif due:
            vote = partial(session.act, partial(_hand_over, awaited))
            agree = button("small.primary", say("online.hand_over"), vote)
            key = "online.absent_voted" if others_voted and mine is None else "online.absent"
            text = say_of_seats(key, self._match, awaited)
            self._notices.show("handover", text, agree, *waits)
        elif mine:
            self._notices.show("handover", say_of_seats("online.voted", self._match, mine))
        else:
            self._notices.show(
                "handover", say_of_seats("online.others_voted", self._match, awaited), *waits
            )
