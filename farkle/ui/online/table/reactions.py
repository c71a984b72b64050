"""A few things to say to friends with one tap."""

from collections.abc import Callable
from functools import partial

from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import Tasks
from farkle.ui.parts.controls import switch
from farkle.ui.text import say

_REACTIONS = ("nice", "ouch", "go_on", "bank_it", "good_game")
_SHOWN_FOR, _PAUSE = 4, 3
_SETTING = "reactions"


class Reactions:
    """A part of the online table: the buttons, and what somebody last said."""

    def __init__(self, services: Services, tasks: Tasks, send: Callable[[str], object]) -> None:
        self._services, self._tasks, self._send = services, tasks, send
        self._said: tuple[str, str] | None = None
        self._is_pausing = False

    @property
    def is_on(self) -> bool:
        """Whether the player wants reactions."""
        return self._services.settings.get(_SETTING, True)

    def hear(self, name: str, reaction: str) -> None:
        """Show what somebody has said, if it is one of the reactions. One's own has no name."""
        if reaction in _REACTIONS and self.is_on:
            self._said = said = name, say(f"online.reaction.{reaction}")
            if name:
                self._services.browser.announce(say("online.says", name=name, words=said[1]))
            self._services.browser.redraw()
            self._tasks.later(_SHOWN_FOR, partial(self._fade, said))

    def _fade(self, said: tuple[str, str]) -> None:
        if self._said is said:
            self._said = None
            self._services.browser.redraw()

    def bubble(self) -> Node | None:
        """What was just said."""
        if self._said is None:
            return None
        name, words = self._said
        return h(
            "p.said",
            h("bdi", name) if name else None,
            " ",
            h("strong", words),
            aria_hidden=True,
            key=words,
        )

    def buttons(self) -> Node:
        """One for each reaction."""
        buttons = (
            button(
                "plain",
                say(f"online.reaction.{each}"),
                partial(self._say, each),
                aria_disabled=self._is_pausing or not self.is_on,
            )
            for each in _REACTIONS
        )
        return h("div.reactions", *buttons, role="group", aria_label=say("online.react"))

    def switch(self) -> Node:
        """The switch that turns them off."""
        return switch(_SETTING, say("online.reactions"), self.is_on, self._turn)

    def _turn(self, on: bool) -> None:
        self._services.settings.adopt({_SETTING: on})

    def _say(self, reaction: str) -> None:
        self._is_pausing = True
        self._tasks.later(_PAUSE, self._resume)
        self._send(reaction)
        self.hear("", reaction)
        self._services.dialogs.close()

    def _resume(self) -> None:
        self._is_pausing = False
        self._services.browser.redraw()
