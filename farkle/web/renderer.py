"""Python's side of the renderer, which is static/js/page/renderer.js."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy, is_none

from farkle.ui.core.nodes import Encoder, Node
from farkle.ui.page import Page
from farkle.web.platform.files import ChosenFile


class Renderer:
    """Draws a page after every event, and whenever it is asked to."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._encoder = Encoder()
        self._commands: list[tuple[str, ...]] = []
        self._due = False
        self._title = ""
        self._script = window.farkleRenderer
        self._draw_if_due = create_proxy(self.draw_if_due)
        self._script.onEvent(create_proxy(self._event))

    def redraw(self) -> None:
        """Draw as soon as the running Python has returned."""
        if not self._due:
            self._due = True
            window.queueMicrotask(self._draw_if_due)

    def after_drawing(self, *command: str) -> None:
        """Have the script carry out one of its COMMANDS after the next drawing."""
        self._commands.append(command)
        self.redraw()

    def handle(self, handler: Callable[[], object]) -> None:
        """Call the handler of a browser event, and draw the result before returning."""
        self._due = True
        self._page.services.tasks.run(handler)
        self.draw_if_due()

    def draw_if_due(self) -> None:
        """Draw now, if anything has asked for it."""
        if self._due:
            self._due = False
            self._page.draw(self._render)

    def _render(self, view: Node) -> None:
        commands, self._commands = self._commands, []
        if (title := self._page.title) != self._title:
            document.title = self._title = title
        self._script.render(self._encoder.encode(view), json.dumps(commands))

    def _event(self, index: int, value: Any = None) -> None:
        handler = self._encoder.handlers[index]
        if not is_none(value):
            handler = partial(handler, value if isinstance(value, str) else ChosenFile(value))
        self.handle(handler)
