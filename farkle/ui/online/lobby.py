"""Looking for a board, and waiting at it for the others."""

from functools import partial
from typing import NamedTuple

from farkle.engine.rules import Rules
from farkle.play.online.board import Board
from farkle.play.online.code import show_code
from farkle.play.online.message import Terms
from farkle.play.store import TABLE
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.playing import remember_playing
from farkle.ui.core.services import Services
from farkle.ui.online.following import BoardScreen
from farkle.ui.online.link import Link
from farkle.ui.parts.controls import card
from farkle.ui.table import sheets
from farkle.ui.text import say
from farkle.ui.text.names import animal
from farkle.ui.text.phrases import rules_title

# Seconds before the lobby says that a search has failed. It is sooner once every relay is tried.
_PATIENCE, _QUICK_PATIENCE = 6, 2


class LobbyState(NamedTuple):
    """The board as the lobby shows it."""

    terms: Terms | None
    """None until the board is found."""
    people: tuple[tuple[str, bool], ...]
    """For each seat that is taken: the name, and whether it is this player's."""
    creating: bool
    news: str


def _news(link: Link) -> str:
    board, relays = link.board, link.session.relays
    tried_enough = link.age > (_QUICK_PATIENCE if relays.all_tried else _PATIENCE)
    if not relays.connected:
        return say("online.still_trying" if tried_enough else "online.connecting")
    if board.creator is None:
        if board.inbox.other_version:
            return say("online.other_version")
        return say("online.not_found" if tried_enough else "online.seeking")
    if board.creator == board.key:
        return say("online.start_when_ready")
    key = "online.waiting_to_start" if board.key in board.roster else "online.knocking"
    return say(key, name=board.messages[board.creator].hello.name)


class Lobby(BoardScreen[LobbyState]):
    """The code and the seats. Before the board is found, only how the search is going."""

    def __init__(self, services: Services, link: Link) -> None:
        super().__init__(services, link)
        self.title = say("online.lobby" if self.state.terms else "online.title")
        self._code, self._address = show_code(link.board.code), services.browser.link_to(link.route)
        self._qr = link.transport.qr_image(self._address) if self.state.terms else ""

    def look(self) -> LobbyState:
        board, messages = self.link.board, self.link.board.messages
        people = tuple(
            (messages[key].hello.name if key in messages else "…", key == board.key)
            for key in board.roster
        )
        return LobbyState(board.terms, people, board.creator == board.key, _news(self.link))

    def view(self) -> Node:
        state, terms = self.state, self.state.terms
        status = h("p", state.news, role="status")
        leave = button("plain", say("online.leave_board"), self._leave)
        if terms is None:
            code = h("p.board-code", self._code)
            return self.page("narrow.online", h("section.card", code, status, h("div.row", leave)))
        rules = Rules.from_dict(terms.rules)
        show_rules = partial(sheets.show_rules, self.services.dialogs, rules)
        actions = h("div.row", button("plain", rules_title(rules), show_rules), leave)
        seats = card(say("seats.title"), self._seats(terms), status, actions)
        if not state.creating:
            return self.page("online", h("div.columns", seats, self._invitation()))
        start = button(
            "primary.large", say("online.start"), partial(self.link.session.act, Board.start)
        )
        columns = h("div.columns", self._invitation(), seats)
        return self.page("online", columns, h("div.footer", start))

    def _seats(self, terms: Terms) -> Node:
        you = h("span.tag", say("seats.you"))
        taken = [
            h("li", h("span.name", name, dir="auto"), you if mine else None)
            for name, mine in self.state.people
        ]
        vacant = h("li.empty", say("online.vacant", level=animal(terms.level)))
        return h("ol.lobby", *taken, *[vacant] * (terms.seats - len(taken)))

    def _invitation(self) -> Node:
        browser = self.services.browser
        share = partial(browser.share, say("online.share_text"), self._address)
        words = h(
            "div.stack.tight",
            h("h2", say("online.code")),
            h("p.board-code", self._code),
            button("plain", say("online.share"), share) if browser.can_share else None,
        )
        return h(
            "section.card",
            h("div.invite", words, h("img.qr", src=self._qr, alt=say("online.qr"))),
            self.services.clipboard.field("invite-link", say("online.invite_link"), self._address),
        )

    def _leave(self) -> None:
        self.link.leave()
        remember_playing(self.services.settings, TABLE)
        self.services.browser.go("online")
