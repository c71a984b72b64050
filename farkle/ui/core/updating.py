"""Updating the page, for whatever was made by a newer release."""

from functools import partial

from farkle.engine.errors import FarkleError
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Node
from farkle.ui.core.services import Services
from farkle.ui.text import say

_LONG_ENOUGH_TO_READ = 15
_NEWER = ("newer_format", "newer_backup", "newer_game_link")


def needs_update(error: BaseException | None) -> bool:
    """Whether something was refused because a newer release made it."""
    return isinstance(error, FarkleError) and (
        error.code in _NEWER or needs_update(error.__cause__)
    )


def update_button(services: Services, classes: str = "primary") -> Node:
    """A button that fetches the newest release and opens it, or says why it cannot."""
    return button(classes, say("update.button"), partial(_update, services))


async def _update(services: Services) -> None:
    def tell(words: str, lasts: float | None = _LONG_ENOUGH_TO_READ) -> None:
        services.notices.show("update", words, lasts=lasts)
        services.browser.scroll_to("#notice-update")  # The table has room for one notice.

    tell(say("update.fetching"), lasts=None)
    try:
        is_newer = await services.browser.fetch_update()
    except OSError:
        tell(say("update.failed"))
        return
    if not is_newer:
        tell(say("update.none"))
        return
    services.notices.dismiss("update")
    if not services.shelf.has_unsaved or await services.dialogs.ask(
        say("update.button"), say("update.unsaved"), yes=say("update.anyway"), no=say("app.cancel")
    ):
        services.browser.reload()
