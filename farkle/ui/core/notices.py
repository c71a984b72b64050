"""Messages at the top of the page."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from farkle.ui.core.buttons import icon_button
from farkle.ui.core.nodes import Handler, Node, h
from farkle.ui.core.tasks import Tasks
from farkle.ui.text import say


class _Notice(NamedTuple):
    text: str
    actions: tuple[Node | Callable[[], Node], ...]
    on_dismiss: Handler | None


class Notices:
    """The notices on show, at most one on each topic."""

    def __init__(self, redraw: Callable[[], None], tasks: Tasks) -> None:
        self._redraw, self._tasks = redraw, tasks
        self._notices: dict[str, _Notice] = {}
        self.tab_flag = ""
        """Words that take the screen's place in the tab's title."""

    def flag_tab(self, words: str) -> None:
        """Catch the eye of a player who is in another tab. No words end that."""
        self.tab_flag = words
        self._redraw()

    def show(
        self,
        topic: str,
        text: str,
        *actions: Node | Callable[[], Node],
        lasts: float | None = None,
        on_dismiss: Handler | None = None,
    ) -> None:
        """Show a notice until it is dismissed, or for `lasts` seconds.

        An action is a button, or a function that gives one whose label can change.
        """
        notice = self._notices[topic] = _Notice(text, actions, on_dismiss)
        self._redraw()
        if lasts is not None:
            self._tasks.later(lasts, partial(self._lapse, topic, notice))

    @property
    def is_quiet(self) -> bool:
        """Whether no notice is on show."""
        return not self._notices

    def dismiss(self, *topics: str) -> None:
        """Take away any notices on these topics."""
        for topic in topics:
            if self._notices.pop(topic, None):
                self._redraw()

    def _lapse(self, topic: str, notice: _Notice) -> None:
        if self._notices.get(topic) is notice:  # A later notice on the topic has its own time.
            self.dismiss(topic)

    def _closed(self, topic: str, notice: _Notice) -> None:
        self.dismiss(topic)
        if notice.on_dismiss:
            notice.on_dismiss()

    def view(self) -> list[Node]:
        """Every notice."""
        return [self._view_one(topic, notice) for topic, notice in self._notices.items()]

    def _view_one(self, topic: str, notice: _Notice) -> Node:
        actions = [action() if callable(action) else action for action in notice.actions]
        return h(
            "div.notice",
            h("div", h("p", notice.text), h("div.row", *actions) if actions else None),
            icon_button("close", say("app.dismiss"), partial(self._closed, topic, notice)),
            id=f"notice-{topic}",
            role="alert",
        )
