"""The end of a game by resignation, absence or cheating, which the table cannot show."""

from typing import NamedTuple

from farkle.engine.record import Record
from farkle.play.games.placings import departures, placings
from farkle.play.online.message import Message
from farkle.ui.core.buttons import link_button
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.services import Services
from farkle.ui.online.following import BoardScreen
from farkle.ui.online.link import Link
from farkle.ui.online.rematch import Rematch
from farkle.ui.online.series import latest_series, say_series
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
    series: str


def _explain(link: Link, played: bool) -> str:
    board = link.board
    if board.rewriter:
        return say("online.rewrote", name=board.rewriter)
    if board.phase == "void":
        return say("online.disagreed")
    if played and link.match and board.phase == "resigned":
        record = link.match.record
        winners = placings(record.game, departures(record)).winners
        if board.seat in winners:
            return say("online.ended.together" if len(winners) > 1 else "online.ended.outlasted")
    names = [board.messages[board.roster[seat]].hello.name for seat in board.resigned]
    key = f"online.ended.{board.phase}" if played else f"online.unplayed.{board.phase}"
    return say(key, names=listed(names), count=len(names))


class Ending(BoardScreen[EndingState]):
    """Says how the game ended, and whether it counts."""

    def __init__(self, services: Services, link: Link) -> None:
        self._rematch = Rematch(services, link)
        self._delivered: Message | None = None
        self._wins: dict[str, int] = {}
        super().__init__(services, link)
        self.title = say(f"online.heading.{link.board.phase}")

    def look(self) -> EndingState:
        link, board = self.link, self.link.board
        played = link.match.record if link.match and link.match.game.events else None
        note = self._rematch.note() if self._rematch.is_possible else None
        # While the relays are being probed, they seem for a moment to have lost the message.
        if link.session.settled:
            self._delivered = board.mine
        sent = link.session.relays.delivered and not link.session.held
        delivered = sent or board.mine is self._delivered
        series = say_series(board, self._wins) if note is not None else ""
        return EndingState(_explain(link, bool(played)), played, delivered, note, series)

    def start(self) -> None:
        self.services.browser.guard_taps(until_quiet=True)
        super().start()
        self.tasks.spawn(self._find_series())

    async def _find_series(self) -> None:
        self._wins = await latest_series(self.services)
        self.update()

    def update(self) -> None:
        before = self.state
        super().update()
        if self.state.played != before.played:
            self.tasks.spawn(self._find_series())
        if self.state.rematch_note is not None:
            self._rematch.follow()

    def view(self) -> Node:
        explanation, played, delivered, note, series = self.state
        actions = h(
            "div.row",
            None if note is None else self._rematch.button(note),
            review_link(played) if played else None,
            link_button("ivory", say("online.new_board"), "online"),
        )
        sending = h("small", "" if delivered else say("online.still_sending"))
        told = h("p", explanation, role="status"), h("p.series-line", series)
        card = h("section.card", *told, sending, actions)
        return self.page("narrow.online", card)
