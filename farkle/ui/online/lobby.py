"""Looking for a board, and waiting at it for the others."""

from functools import partial
from typing import NamedTuple

from farkle.engine.names import LONGEST_NAME
from farkle.engine.record import Seat
from farkle.engine.rules import Rules
from farkle.play.online.board import Board
from farkle.play.online.code import show_code
from farkle.play.online.message import Terms
from farkle.play.storage.store import TABLE
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.playing import remember_playing
from farkle.ui.core.services import Services
from farkle.ui.core.updating import update_button
from farkle.ui.online.following import BoardScreen
from farkle.ui.online.link import Link
from farkle.ui.online.series import latest_series, say_series
from farkle.ui.parts.controls import card
from farkle.ui.table import sheets
from farkle.ui.text import listed, say
from farkle.ui.text.names import animal, display_names
from farkle.ui.text.phrases import rules_title

# Seconds before the lobby says that a search has failed. It is sooner once every relay is tried.
_PATIENCE, _QUICK_PATIENCE = 6, 2


TYPED_CODE = "online_code"
"""The setting that keeps a typed code in its field, until its board is found."""


class Person(NamedTuple):
    """Somebody who has a seat."""

    key: str
    name: str
    is_you: bool
    is_away: bool


class LobbyState(NamedTuple):
    """The board as the lobby shows it."""

    terms: Terms | None
    """None until the board is found."""
    people: tuple[Person, ...]
    creating: bool
    news: str
    connected: bool
    series: str


def _news(link: Link) -> str:
    board, relays = link.board, link.session.relays
    tried_enough = link.age > (_QUICK_PATIENCE if relays.all_tried else _PATIENCE)
    if relays.trouble:
        return say(f"online.trouble.{relays.trouble}")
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
        self._wins: dict[str, int] = {}
        super().__init__(services, link)
        self.title = say("online.lobby" if self.state.terms else "online.title")
        self._code, self._address = show_code(link.board.code), services.browser.link_to(link.route)
        self._qr = link.transport.qr_image(self._address) if self.state.terms else ""

    def start(self) -> None:
        super().start()
        settings, terms = self.services.settings, self.state.terms
        if terms and settings.get(TYPED_CODE, ""):
            settings.adopt({TYPED_CODE: ""})
        if terms:
            self.tasks.spawn(self._find_series())

    async def _find_series(self) -> None:
        self._wins = await latest_series(self.services)
        self.update()

    def look(self) -> LobbyState:
        session, board, messages = self.link.session, self.link.board, self.link.board.messages
        known = [key for key in board.roster if key in messages]
        shown = display_names([Seat(messages[key].hello.name) for key in known], LONGEST_NAME)
        names = dict(zip(known, shown, strict=True))
        people = tuple(
            Person(key, names.get(key, "…"), key == board.key, session.is_away(key))
            for key in board.roster
        )
        creating, connected = board.creator == board.key, session.relays.connected > 0
        series = say_series(board, self._wins)
        return LobbyState(board.terms, people, creating, _news(self.link), connected, series)

    def view(self) -> Node:
        state, terms = self.state, self.state.terms
        status = h("p", state.news, role="status")
        is_typed = terms is None and self.services.settings.get(TYPED_CODE, "")
        label = say("online.change_code") if is_typed else say("online.leave_board")
        leave = button("plain", label, self._leave)
        if terms is None:
            code = h("p.board-code", self._code)
            is_newer = state.news == say("online.other_version")
            actions = h("div.row", update_button(self.services) if is_newer else None, leave)
            return self.page("narrow.online", h("section.card", code, status, actions))
        rules = Rules.from_dict(terms.rules)
        show_rules = partial(sheets.show_rules, self.services.dialogs, rules)
        actions = h("div.row", button("plain", rules_title(rules), show_rules), leave)
        series = h("p.series-line", state.series) if state.series else None
        stay = None if state.creating else h("small", say("online.stay"))
        seats = card(say("seats.title"), self._seats(terms), series, stay, actions)
        status = h("p.lobby-news", state.news, role="status", data_connected=state.connected)
        if not state.creating:
            return self.page("online", status, h("div.columns", seats, self._invitation()))
        start = button(
            "primary.large", say("online.start"), self._start, aria_disabled=not state.connected
        )
        # At a rematch the friends need no invitation, so who has come matters more.
        cards = (seats, self._invitation()) if terms.order else (self._invitation(), seats)
        return self.page("online", status, h("div.columns", *cards), h("div.footer", start))

    def _seats(self, terms: Terms) -> Node:
        taken = [self._seat(person) for person in self.state.people]
        vacant = h("li.empty", say("online.vacant", level=animal(terms.level)))
        return h("ol.lobby", *taken, *[vacant] * (terms.seats - len(taken)))

    def _seat(self, person: Person) -> Node:
        tag = say("seats.you") if person.is_you else say("online.gone") if person.is_away else ""
        free = button(
            "small",
            say("online.free"),
            partial(self._free, person),
            aria_label=say("online.free_named", name=person.name),
        )
        return h(
            "li",
            h("span.name", person.name, dir="auto"),
            h("span.tag", tag) if tag else None,
            free if self.state.creating and not person.is_you else None,
            data_away=person.is_away,
        )

    def _free(self, person: Person) -> None:
        self.link.session.act(lambda board: board.free(person.key))
        self.services.browser.guard_taps()

    async def _start(self) -> None:
        people = self.state.people
        away = [person.name for person in people if person.is_away]
        if away or len(people) == 1:
            text = say("online.start_alone")
            if away:
                text = say("online.start_away", names=listed(away), count=len(away))
            yes, no = say("online.start_anyway"), say("online.keep_waiting")
            if not await self.services.dialogs.ask(say("online.start_title"), text, yes=yes, no=no):
                return
        self.link.session.act(Board.start)

    def _invitation(self) -> Node:
        share = self.services.clipboard.share_button(
            "plain", say("online.share"), say("online.share_text"), self._address
        )
        words = h(
            "div.stack.tight",
            h("h2", say("online.code")),
            h("p.board-code", self._code),
            share if self.services.browser.can_share else None,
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
