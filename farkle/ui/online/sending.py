"""Passing a game on by link, and saying when nothing else will carry it."""

from farkle.play.online.session import Session
from farkle.ui.core.nodes import Node, h
from farkle.ui.online.hub import Hub
from farkle.ui.text import say

IN_REACH = ("connected", "connecting")


def say_reach(reach: str) -> str:
    """What `Hub.reach` gives, in words."""
    return say(f"online.reach.{reach}")


class GameLink:
    """A game's link, which is made afresh only when the game has changed."""

    def __init__(self, hub: Hub, session: Session) -> None:
        self._hub, self._session, self._clipboard = hub, session, hub.services.clipboard
        self._made: tuple[object, str] = None, ""

    @property
    def link(self) -> str:
        """The address that carries the game as it stands."""
        if self._made[0] is not (logs := self._session.saved.logs):
            self._made = logs, self._hub.link(self._session)
        return self._made[1]

    def button(self, classes: str, label: str, message: str) -> Node:
        """Opens the share sheet with the link and a message, or else copies them."""
        return self._clipboard.share_button(classes, label, message, self.link)

    def field(self, label: str, name: str = "turn-link") -> Node:
        """The link, with a button that copies it."""
        return self._clipboard.field(name, label, self.link)

    def under_the_thumb(self, message: str) -> Node:
        """The link and Send your turn, in the place of Roll and Bank."""
        field = h("input.field", id="turn-link", value=self.link, readonly=True)
        return h(
            "div.turn-link",
            self.button("primary", say("online.send"), message),
            h("div", h("label", say("online.turn_link"), for_="turn-link"), field),
        )
