"""Importing the result before it is shown, without holding up the page."""

from farkle.ui.core.services import Services
from farkle.ui.core.tasks import import_in_slices


async def load_result(services: Services) -> None:
    """Import the result's modules, a few at a time."""
    await services.second_part.arrival()
    await import_in_slices(
        "farkle.ui.result.race", "farkle.ui.result.story", "farkle.ui.result.panel"
    )
