"""After an online game: the rematch, and the endings that the table cannot show."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pyscript import window

from farkle.engine.errors import FarkleError
from farkle.engine.rules import Rules
from farkle.play.online.board import Board
from farkle.play.online.code import read_code, show_code
from farkle.web.dom import Element, button, el, set_text
from farkle.web.notices import notify
from farkle.web.online import link as links
from farkle.web.online.link import Link
from farkle.web.online.transport import Unreachable
from farkle.web.phrases import review_link
from farkle.web.tasks import spawn
from farkle.web.wording import listed, say

if TYPE_CHECKING:
    from farkle.web.app import App

NOTICE_LASTS = 6
_INVITATION_LASTS = 120


class Rematch:
    """The first seat that is still there sets up the next board, so that there is only one."""

    def __init__(self, app: App, link: Link) -> None:
        self._app, self._link = app, link
        self._going = self._followed = False
        self._note = el("small")

    def button(self) -> Element:
        """Made only when it is shown, since a handler is forgotten if its node is off the page."""
        node = button("primary", el("span", say("table.rematch")), self._press, id="rematch")
        node.append(" ", self._note)
        return node

    @property
    def _here(self) -> list[str]:
        board = self._link.board
        present = board.round.present if board.round else ()
        return [board.roster[seat] for seat in present if seat not in board.resigned] or [board.key]

    @property
    def _next_code(self) -> str | None:
        said = self._link.board.messages[self._here[0]].said("rematch")
        try:
            return read_code(said[-1][0]) if said else None
        except FarkleError:
            return None

    def update(self) -> None:
        """Say who else wants one, and follow them to it once this player has asked."""
        board, host = self._link.board, self._here[0]
        keen = [key for key in self._here if key != board.key and board.messages[key].said("again")]
        if self._next_code and host != board.key:
            note = say("online.rematch_ready")
            if board.mine.said("again") and not self._followed:
                self._followed = True
                spawn(self._press())
        elif board.mine.said("again"):
            note = say("online.rematch_asked")
        else:
            note = say("online.rematch_wanted", count=len(keen)) if keen else ""
        set_text(self._note, note)

    async def _press(self) -> None:
        app, link, board = self._app, self._link, self._link.board
        hosting, code, terms = self._here[0] == board.key, self._next_code, board.terms
        if self._going or terms is None:
            return
        if not (hosting or code):
            link.session.act(Board.want_rematch)
            return
        self._going = True
        offer = (Rules.from_dict(terms.rules), terms.seats, terms.level) if hosting else None
        try:
            saved = await links.introduce(app, board.mine.hello.name, code or "", offer)
            await links.connect(app, saved, linger=_INVITATION_LASTS)
        except Unreachable as error:
            notify("left", say(str(error)), lasts=NOTICE_LASTS)
            self._going = False
            return
        if hosting:
            link.session.act(partial(Board.want_rematch, code=saved.code))
        # Back must not lead to the old board, which would be taken for an invitation.
        window.history.replaceState(None, "", f"#online/{show_code(saved.code)}")
        app.open_route()


class Ending:
    """A game that ended by resignation, absence or cheating."""

    def __init__(self, app: App, link: Link) -> None:
        board, phase = link.board, link.board.phase
        self._link, self._rematch = link, Rematch(app, link)
        self._again = self._rematch.button()
        played = link.match if link.match and link.match.game.events else None
        if phase == "void":
            name = board.rewriter
            text = say("online.rewrote", name=name) if name else say("online.disagreed")
        else:
            names = listed(
                [board.messages[board.roster[seat]].hello.name for seat in board.resigned]
            )
            text = say(f"online.ended.{phase}", names=names)
            if phase != "conceded" or not played:
                text += " " + say("online.ended.lost" if played else "online.ended.unplayed")
        self._text, self._sending = el("p", text, role="status"), el("small")
        actions = el(
            "div.row",
            self._again,
            review_link(played.record) if played else None,
            el("a.button.ivory", say("online.new_board"), href="#online"),
        )
        app.show_page(
            "narrow.online",
            say(f"online.heading.{phase}"),
            el("section.card", self._text, self._sending, actions),
        )
        self.update()

    def update(self) -> None:
        """Proof of who cheated may come after the game is already void."""
        board = self._link.board
        conceded = board.terms and len(board.resigned) == board.terms.seats - 1
        self._again.hidden = not (conceded and board.phase in ("conceded", "resigned"))
        if not self._again.hidden:
            self._rematch.update()
        if name := board.rewriter:
            set_text(self._text, say("online.rewrote", name=name))
        set_text(
            self._sending,
            "" if self._link.session.relays.delivered else say("online.still_sending"),
        )
