"""A few things to say to friends with one tap."""

from functools import partial

from farkle.play.online.message import REACTIONS
from farkle.play.online.session import Session
from farkle.ui.core.buttons import button, icon_button
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import Tasks
from farkle.ui.parts.controls import switch
from farkle.ui.text import say

_SHOWN_FOR = 4
_SETTING = "reactions"


class Reactions:
    """A part of the online table: the buttons, and what somebody last said."""

    def __init__(self, services: Services, tasks: Tasks, session: Session) -> None:
        self._services, self._tasks, self._session = services, tasks, session
        self._counts = {key: each.signals for key, each in session.board.messages.items()}
        self._said: tuple[str, str] | None = None
        self._ready = session.may_react

    @property
    def _is_on(self) -> bool:
        return self._services.settings.get(_SETTING, True)

    @property
    def _has_company(self) -> bool:
        board = self._session.board
        return board.mine.version > 1 and board.round is not None and len(board.round.present) > 1

    def update(self) -> None:
        """Catch up with the board."""
        board, browser = self._session.board, self._services.browser
        for key, message in board.messages.items():
            is_new = message.signals > self._counts.get(key, message.signals)
            self._counts[key] = message.signals
            if is_new and message.signal in REACTIONS and self._is_on and key in board.roster:
                self._said = said = message.hello.name, say(f"online.reaction.{message.signal}")
                browser.announce(say("online.says", name=said[0], words=said[1]))
                browser.redraw()
                self._tasks.later(_SHOWN_FOR, partial(self._fade, said))
        if self._ready != self._session.may_react:
            self._ready = not self._ready
            browser.redraw()

    def _fade(self, said: tuple[str, str]) -> None:
        if self._said is said:
            self._said = None
            self._services.browser.redraw()

    def bubble(self) -> Node | None:
        """What was just said."""
        if self._said is None:
            return None
        name, words = self._said
        return h("p.said", h("bdi", name), " ", h("strong", words), aria_hidden=True, key=words)

    def opener(self) -> Node | None:
        """The top bar's button, which has the reactions and the mute at any time."""
        show = partial(self._services.dialogs.show, say("online.react"), self._sheet)
        return icon_button("speech", say("online.react"), show) if self._has_company else None

    def under_the_thumb(self) -> Node | None:
        """The buttons, for while a friend is playing."""
        return self._buttons() if self._has_company and self._is_on else None

    def _buttons(self) -> Node:
        buttons = (
            button(
                "plain",
                say(f"online.reaction.{each}"),
                partial(self._send, each),
                aria_disabled=not (self._session.may_react and self._is_on),
            )
            for each in REACTIONS
        )
        return h("div.reactions", *buttons, role="group", aria_label=say("online.react"))

    def _sheet(self) -> list[Node]:
        return [self._buttons(), switch(_SETTING, say("online.reactions"), self._is_on, self._turn)]

    def _turn(self, on: bool) -> None:
        self._services.settings.adopt({_SETTING: on})

    def _send(self, reaction: str) -> None:
        self._session.react(reaction)
        self._services.dialogs.close()
