"""Copying and sharing text, and buttons that say whether it worked."""

from collections.abc import Awaitable, Callable, Coroutine
from functools import partial

from farkle.ui.core.browser import Browser
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Node, h
from farkle.ui.text import say

_Fallback = Callable[[], object]


class Clipboard:
    """Remembers the last text that the player tried to copy."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._last: tuple[str, bool] | None = None
        self._is_sharing_refused = False

    def forget(self) -> None:
        """Give every button its own label again."""
        self._last, self._is_sharing_refused = None, False

    def label(self, label: str, text: str) -> str:
        """A button's label, or how copying its text has gone."""
        if self._last and self._last[0] == text:
            return say("app.copied" if self._last[1] else "app.not_copied")
        return label

    def button(self, classes: str, label: str, text: str, fallback: _Fallback) -> Node:
        """A button that copies a text. `fallback` is called if the browser will not."""
        return button(classes, self.label(label, text), partial(self._copy, text, fallback))

    def share_button(
        self, classes: str, label: str, text: str, url: str, picture: object | None = None
    ) -> Node:
        """A button that does as `share` does."""
        share = partial(self.share, text, url, picture)
        return button(classes, self.label(label, f"{text}\n{url}"), share)

    def share(
        self, text: str, url: str, picture: object | None = None
    ) -> Coroutine[None, None, None]:
        """Open the share sheet. Failing that, copy the words, or save them. Call it in a tap."""
        browser, words = self._browser, f"{text}\n{url}"
        save = partial(browser.download, "farkle.txt", words)
        if self._is_sharing_refused or not browser.can_share:
            return self._copy(words, save)

        async def copy_if_refused(sharing: Awaitable[bool]) -> None:
            if not await sharing:
                self._is_sharing_refused = True
                await self._copy(words, save)

        return copy_if_refused(browser.share(text, url, picture))

    def field(self, name: str, label: str, text: str) -> Node:
        """A text to pass on, with a button that copies it."""
        return h(
            "div.copy-field",
            h("label", label, for_=name),
            h("input.field", id=name, value=text, readonly=True),
            self.button("plain", say("app.copy"), text, partial(self._browser.focus, f"#{name}")),
        )

    def _copy(self, text: str, fallback: _Fallback) -> Coroutine[None, None, None]:
        # Not itself a coroutine, which would start too late for WebKit to count it as the tap's.
        return self._note(text, self._browser.copy(text), fallback)

    async def _note(self, text: str, copying: Awaitable[bool], fallback: _Fallback) -> None:
        copied = await copying
        self._last = text, copied
        self._browser.redraw()
        if not copied:
            fallback()
