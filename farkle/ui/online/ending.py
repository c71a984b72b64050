"""The end of a game by resignation, absence or cheating, which the table cannot show."""

from typing import NamedTuple

from farkle.engine.record import Record
from farkle.play.online.message import Message
from farkle.ui.core.buttons import link_button
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.services import Services
from farkle.ui.online.following import BoardScreen
from farkle.ui.online.link import Link
from farkle.ui.online.rematch import Rematch
from farkle.ui.result.links import review_link
from farkle.ui.text import listed, say


class EndingState(NamedTuple):
    """What is known of the end. Proof of who cheated may come after the game is already void."""

    explanation: str
    played: Record | None
    """The game, if any dice were thrown."""
    delivered: bool
    rematch_note: str | None
    """None where there can be no rematch."""


def _explain(link: Link, played: bool) -> str:
    board = link.board
    if board.rewriter:
        return say("online.rewrote", name=board.rewriter)
    if board.phase == "void":
        return say("online.disagreed")
    names = [board.messages[board.roster[seat]].hello.name for seat in board.resigned]
    key = f"online.ended.{board.phase}" if played else f"online.unplayed.{board.phase}"
    return say(key, names=listed(names), count=len(names))


class Ending(BoardScreen[EndingState]):
    """Says how the game ended, and whether it counts."""

    def __init__(self, services: Services, link: Link) -> None:
        self._rematch = Rematch(services, link)
        self._delivered: Message | None = None
        super().__init__(services, link)
        self.title = say(f"online.heading.{link.board.phase}")

    def look(self) -> EndingState:
        link, board = self.link, self.link.board
        played = link.match.record if link.match and link.match.game.events else None
        one_is_left = board.terms and len(board.resigned) == board.terms.seats - 1
        may_rematch = one_is_left and board.phase in ("conceded", "resigned")
        note = self._rematch.note() if may_rematch else None
        # While the relays are being probed, they seem for a moment to have lost the message.
        if link.session.settled:
            self._delivered = board.mine
        delivered = link.session.relays.delivered or board.mine is self._delivered
        return EndingState(_explain(link, bool(played)), played, delivered, note)

    def start(self) -> None:
        self.services.browser.guard_taps(until_quiet=True)
        super().start()

    def update(self) -> None:
        super().update()
        if self.state.rematch_note is not None:
            self._rematch.follow()

    def view(self) -> Node:
        explanation, played, delivered, note = self.state
        actions = h(
            "div.row",
            None if note is None else self._rematch.button(note),
            review_link(played) if played else None,
            link_button("ivory", say("online.new_board"), "online"),
        )
        sending = h("small", "" if delivered else say("online.still_sending"))
        card = h("section.card", h("p", explanation, role="status"), sending, actions)
        return self.page("narrow.online", card)
