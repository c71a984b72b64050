"""Sheets and questions, which lie over the page one at a time."""

import asyncio
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from farkle.ui.core.browser import Browser
from farkle.ui.core.buttons import button, icon_button
from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.text import say


class _Sheet(NamedTuple):
    title: str
    content: Callable[[], Iterable[Child]]
    kind: str
    serial: int


class Dialogs:
    """The sheet that is open, if there is one."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._sheet: _Sheet | None = None
        self._opened = 0
        self._answer: asyncio.Future[bool | None] | None = None

    @property
    def is_open(self) -> bool:
        """Whether a sheet covers the page."""
        return self._sheet is not None

    def show(self, title: str, content: Callable[[], Iterable[Child]], kind: str = "sheet") -> None:
        """Open a sheet. `content` is called for every drawing, so the sheet stays up to date."""
        self.close()
        self._opened += 1
        self._sheet = _Sheet(title, content, kind, self._opened)

    def retitle(self, title: str, kind: str) -> None:
        """Give the open sheet a new title if it is of this kind, and close any other."""
        if self._sheet and self._sheet.kind == kind:
            self._sheet = self._sheet._replace(title=title)
        else:
            self.close()

    def close(self, answer: bool | None = None) -> None:
        """Put the sheet away."""
        if self._answer and not self._answer.done():
            self._answer.set_result(answer)
        self._sheet = self._answer = None
        self._browser.redraw()

    async def ask(self, title: str, text: str, *, yes: str, no: str) -> bool | None:
        """Ask before doing something. `no` is the safe answer, and None is no answer at all."""
        answers = h(
            "div.row.answers",
            button("plain", yes, partial(self.close, True)),
            button("primary", no, partial(self.close, False), autofocus=True),
        )
        return await self.answer_to(title, lambda: (h("p", text), answers))

    async def answer_to(self, title: str, content: Callable[[], Iterable[Child]]) -> bool | None:
        """Open a question, and wait for the answer that it is closed with."""
        self.show(title, content, kind="question")
        self._browser.guard_taps()
        self._answer = asyncio.get_running_loop().create_future()
        answer = await self._answer
        self._browser.guard_taps()
        return answer

    def view(self) -> Node | None:
        """The open sheet."""
        if self._sheet is None:
            return None
        title, content, kind, serial = self._sheet
        closer = icon_button("close", say("app.close"), self.close)
        return h(
            f"dialog.{kind}",
            h("header", h("h2", title, id="dialog-title"), closer),
            h("section.content", *content(), tabindex=0),
            id="dialog",
            key=serial,
            aria_labelledby="dialog-title",
            on_close=self.close,
        )
