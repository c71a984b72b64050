"""Calling a player back, on whichever screen, when the others are waiting for them."""

from math import ceil

from farkle.play.online.session import ABSENCE, Session
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.services import Services
from farkle.ui.text import say

_DAYDREAM = 30
"""Seconds after which even a player who has the table in view is called."""
_COUNTDOWN = 45


class Attention:
    """The sound, the tab's title and the countdown to being replaced."""

    def __init__(self, services: Services, session: Session) -> None:
        self._services, self._session = services, session
        self._called = False
        self._seconds_left: int | None = None

    def update(self, *, on_screen: bool) -> None:
        """Catch up with the board."""
        board, waited = self._session.board, self._session.keeping_waiting
        has_company = board.round is not None and len(board.round.present) > 1
        to_move = has_company and board.my_move
        looking = on_screen and not self._services.browser.hidden
        is_late = to_move and waited >= _DAYDREAM
        self._call(is_late or (not looking and (to_move or self._is_asked_to_vote)))
        is_near = to_move and waited >= ABSENCE - _COUNTDOWN
        self._count_down(max(0, ceil(ABSENCE - waited)) if is_near else None)

    def stop(self) -> None:
        """Take the title and the countdown away."""
        self._call(False)
        self._count_down(None)

    @property
    def _is_asked_to_vote(self) -> bool:
        board = self._session.board
        return bool(board.undecided) and board.seat in board.undecided

    def _call(self, calling: bool) -> None:
        if calling != self._called:
            self._called = calling
            self._services.notices.flag_tab(say("online.calling") if calling else "")
            if calling:
                self._chime()

    def _chime(self) -> None:
        if self._services.settings.get("sound", True):
            self._services.browser.play_sound("call")

    def _count_down(self, seconds: int | None) -> None:
        before, self._seconds_left = self._seconds_left, seconds
        notices = self._services.notices
        if seconds == before:
            return
        if seconds is None:
            notices.dismiss("countdown")
        elif before is None:
            actions = [button("small.primary", say("online.here"), self._session.say_here)]
            can_answer = self._session.board.mine.version > 1
            notices.show("countdown", say("online.awaited"), self._timer, *actions * can_answer)
            self._chime()
        else:
            self._services.browser.redraw()

    def _timer(self) -> Node:
        seconds = self._seconds_left
        words = say("online.countdown", count=seconds) if seconds else say("online.countdown_over")
        return h("span.countdown", words, role="timer", aria_live="off")
