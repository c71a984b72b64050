"""Starting the hub behind any screen, if a stored game needs it."""

from contextlib import suppress

from farkle.play.online.saved import load_all
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import import_in_slices

_MODULES = ("logs", "replay", "session", "courier")


async def keep_up(services: Services) -> None:
    """Follow the stored games that go on, have just ended, or have news still to send."""
    if not any(saved.needs_relays(services.browser.now()) for saved in load_all(services.shelf)):
        return
    await import_in_slices(*(f"farkle.play.online.{name}" for name in _MODULES))
    from farkle.ui.core.transport import Unreachable
    from farkle.ui.online.hub import load_hub

    with suppress(Unreachable):  # Opening a game says why, and tries again.
        (await load_hub(services)).catch_up()
