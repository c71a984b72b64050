"""Looking for a board, and waiting at it for the others."""

from __future__ import annotations

import time
from contextlib import suppress
from typing import TYPE_CHECKING

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from farkle.engine.rules import Rules
from farkle.play.online.board import Board
from farkle.play.online.code import show_code
from farkle.play.store import TABLE
from farkle.web.browser import link_to
from farkle.web.controls import card, copy_field
from farkle.web.dom import Element, button, el, fill, set_text
from farkle.web.online.link import Link
from farkle.web.phrases import rules_title
from farkle.web.table import sheets
from farkle.web.wording import say

if TYPE_CHECKING:
    from farkle.web.app import App

_PATIENCE = 6
_QUICK_PATIENCE = 2


def show_message(app: App, text: str, *actions: Element) -> None:
    """A screen with one thing to say."""
    row = el("div.row", *actions) if actions else None
    app.show_page(
        "narrow.online", say("online.title"), el("section.card", el("p", text, role="status"), row)
    )


class Lobby:
    """The code and the seats. Before the board is found, only how the search is going."""

    def __init__(self, app: App, link: Link) -> None:
        self._app, self._link = app, link
        self._status, self._seats = el("p", role="status"), el("ol.lobby")
        self._listed: object = None
        board, terms = link.board, link.board.terms
        leave = button("plain", say("online.leave_board"), self._leave)
        if terms is None:
            code = el("p.board-code", show_code(board.code))
            app.show_page(
                "narrow.online",
                say("online.title"),
                el("section.card", code, self._status, el("div.row", leave)),
            )
        else:
            rules = Rules.from_dict(terms.rules)
            about = button("plain", rules_title(rules), lambda: sheets.show_rules(rules))
            start = button(
                "primary.large", say("online.start"), lambda: link.session.act(Board.start)
            )
            seats = card(say("seats.title"), self._seats, self._status, el("div.row", about, leave))
            creating = board.creator == board.key
            cards = (self._invitation(), seats) if creating else (seats, self._invitation())
            footer = el("div.footer", start) if creating else None
            app.show_page("online", say("online.lobby"), el("div.columns", *cards), footer)
        self.update()

    def _invitation(self) -> Element:
        code = show_code(self._link.board.code)
        address = link_to(f"online/{code}")

        async def share() -> None:
            with suppress(JsException):  # Closing the share sheet counts as an error.
                await window.navigator.share(
                    to_js({"text": say("online.share_text"), "url": address})
                )

        sharer = (
            button("plain", say("online.share"), share)
            if hasattr(window.navigator, "share")
            else None
        )
        picture = el("img.qr", src=self._link.script.qrImage(address), alt=say("online.qr"))
        return el(
            "section.card",
            el(
                "div.invite",
                el(
                    "div.stack.tight",
                    el("h2", say("online.code")),
                    el("p.board-code", code),
                    sharer,
                ),
                picture,
            ),
            copy_field("invite-link", say("online.invite_link"), address),
        )

    def _leave(self) -> None:
        self._link.leave()
        self._app.playing(TABLE, self._app.rules_in_play)
        self._app.go("online")

    def update(self) -> None:
        """Bring the seats and the line under them up to date."""
        board, terms = self._link.board, self._link.board.terms
        set_text(self._status, self._news())
        messages = board.messages
        listed = [
            (key, messages[key].hello.name if key in messages else "…") for key in board.roster
        ]
        if terms and listed != self._listed:
            self._listed = listed
            people = (
                el(
                    "li",
                    el("span.name", name, dir="auto"),
                    el("span.tag", say("seats.you")) if key == board.key else None,
                )
                for key, name in listed
            )
            vacant = say("online.vacant", level=say(f"seats.level.{terms.level}"))
            fill(
                self._seats,
                *people,
                *(el("li.empty", vacant) for _ in range(terms.seats - len(listed))),
            )

    def _news(self) -> str:
        board, relays = self._link.board, self._link.session.relays
        waited = time.monotonic() - self._link.began
        done_trying = waited > (_QUICK_PATIENCE if relays.all_tried else _PATIENCE)
        if not relays.connected:
            return say("online.unreachable_retrying" if done_trying else "online.connecting")
        if board.creator is None:
            if board.inbox.other_version:
                return say("online.other_version")
            return say("online.not_found" if done_trying else "online.seeking")
        if board.creator == board.key:
            return say("online.start_when_ready")
        key = "online.waiting_to_start" if board.key in board.roster else "online.knocking"
        return say(key, name=board.messages[board.creator].hello.name)
