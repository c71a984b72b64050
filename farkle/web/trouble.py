"""What the player sees of an unexpected error."""

from __future__ import annotations

import traceback
from typing import TYPE_CHECKING

from pyscript import document, window

from farkle.web.browser import copy_text, download
from farkle.web.dom import button, by_id, on
from farkle.web.notices import dismiss, notify
from farkle.web.wording import say

if TYPE_CHECKING:
    from farkle.web.app import App


def report(app: App, error: BaseException) -> None:
    """Offer to carry on from the last throw, and to copy the details."""
    details = "".join(traceback.format_exception(error)) + window.navigator.userAgent
    window.console.error(details)

    async def copy() -> None:
        copied = await copy_text(details)
        copier.textContent = say("app.copied" if copied else "app.not_copied")
        if not copied:
            download("farkle-error.txt", details)

    def carry_on() -> None:
        # A reload is the surer cure, but it would lose what storage has refused.
        if app.shelf.has_unsaved:
            dismiss("trouble")
            app.open_route()
        else:
            window.location.reload()

    def close() -> None:
        dismiss("trouble")
        if document.documentElement.dataset.screen == "table":
            app.table.set_out()  # The error may have stopped it in the middle of a turn.

    copier = button("small", say("app.copy_details"), copy)
    text = say("app.trouble_unsaved" if app.shelf.has_unsaved else "app.trouble")
    notify("trouble", text, button("small.primary", say("app.carry_on"), carry_on), copier)
    on(by_id("notice-trouble").querySelector("button.bare"), "click", close)
