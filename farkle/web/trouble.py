"""What the player sees of an unexpected error."""

import traceback

from pyscript import window

from farkle.web.browser import copy_text
from farkle.web.dom import button
from farkle.web.notices import notify
from farkle.web.wording import say


def report(error: BaseException) -> None:
    """Offer to carry on from the saved game, and to copy the details."""
    details = "".join(traceback.format_exception(error)) + window.navigator.userAgent
    window.console.error(details)

    async def copy() -> None:
        copier.textContent = say("app.copied" if await copy_text(details) else "app.not_copied")

    copier = button("small", say("app.copy_details"), copy)
    carry_on = button("small.primary", say("app.carry_on"), window.location.reload)
    notify("trouble", say("app.trouble"), carry_on, copier)
