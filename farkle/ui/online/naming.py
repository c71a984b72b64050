"""Asking for the name that the others will see."""

from farkle.engine.names import LONGEST_NAME, tidy_name
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.services import Services
from farkle.ui.parts.controls import text_field
from farkle.ui.text import say

_SETTING = "online_name"


class NameField:
    """The field, which begins with the name that was last used."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._typed = services.settings.get(_SETTING, "")

    def view(self) -> Node:
        """The field with its label."""
        field = text_field(
            "online-name",
            self._typed,
            self._type,
            on_change=self._remember,
            dir="auto",
            maxlength=LONGEST_NAME,
            autocomplete="nickname",
        )
        return h("label.setting.wide", h("span", say("online.name")), field)

    def take(self) -> str:
        """The name. If there is none, the field gets the focus."""
        self._remember()
        if not (name := tidy_name(self._typed)):
            self._services.browser.focus("#online-name")
        return name

    def _type(self, text: str) -> None:
        self._typed = text
        self._services.browser.redraw()

    def _remember(self) -> None:
        self._services.settings.adopt({_SETTING: tidy_name(self._typed)})
