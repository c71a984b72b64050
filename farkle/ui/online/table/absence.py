"""Notices about the people at a table: who has left or changed device, and who is awaited."""

from collections.abc import Callable, Iterator
from functools import partial

from farkle.play.online.absence import COVER, GONE
from farkle.play.online.session import Session
from farkle.ui.core.buttons import button
from farkle.ui.core.notices import Notices
from farkle.ui.online.filing import recalled, remember, seats_of
from farkle.ui.text import say
from farkle.ui.text.phrases import Voice

_NEWS, _QUESTION = "online-news", "online-question"


def say_left(session: Session, seat: int) -> str:
    """How a person came to leave the game."""
    how = "resigned" if seat in session.view.absences.resigned() else "gone"
    return Voice(seats_of(session), session.seat).of(seat, f"online.left.{how}")


class AbsenceNotices:
    """Tells each piece of news once, and puts each question once a visit to the table."""

    def __init__(self, notices: Notices, session: Session) -> None:
        self._notices, self._session = notices, session
        self._asked = ""

    def update(self) -> None:
        """Catch up with the game."""
        told = recalled(self._session, "told", list[str]())
        news = dict(self._news())
        if untold := [words for key, words in news.items() if key not in told]:
            self._notices.show(_NEWS, " ".join(dict.fromkeys(untold)))
        if told != list(news):
            remember(self._session, told=list(news))
            if not untold:
                self._notices.dismiss(_NEWS)
        words, label, act = self._question()
        if words != self._asked:
            self._asked = words
            self._notices.dismiss(_QUESTION)
            if words:
                actions = [button("small", label, act)] if act else []
                self._notices.show(_QUESTION, words, *actions)

    def close(self) -> None:
        """Take the notices away."""
        self._notices.dismiss(_NEWS, _QUESTION)

    def _name(self, seat: int) -> str:
        return seats_of(self._session)[seat].name

    def _news(self) -> Iterator[tuple[str, str]]:
        session, view = self._session, self._session.view
        if view.game.over:  # The result says who left.
            return
        for seat in view.left:
            yield f"left {seat}", f"{say_left(session, seat)} {say('online.plays_on')}"
        for seat, device in view.claims:
            if device != session.saved.me and session.seat is not None:
                yield device, Voice(seats_of(session), session.seat).of(seat, "online.moved")
        for seat in sorted(view.board.covered - {session.seat, *view.left}):
            if view.absences.is_covered(seat):
                yield f"covered {seat}", say("online.covered.named", name=self._name(seat))

    def _question(self) -> tuple[str, str, Callable[[], object] | None]:
        session, absences = self._session, self._session.view.absences
        up, mine = session.view.game.seat, session.seat
        if mine is not None and session.may_come_back:
            key = "online.covered.you" if absences.is_computers(mine) else "online.awaited"
            return say(key), say("online.here"), session.come_back
        for kind in GONE, COVER:
            has_voted = mine in absences.voters(kind, up)
            if session.may_vote(kind):
                about = "ignored" if has_voted else kind
                words = say(f"online.absent.{about}", name=self._name(up))
                return words, say(f"online.vote.{kind}"), partial(session.vote, kind)
            if has_voted and session.is_playing and not absences.is_computers(up):
                return say("online.voted"), "", None
        return "", "", None
