"""Having the animals play a day's dice, without holding up the page."""

from collections.abc import Iterator
from datetime import date

from farkle.play.daily.animals import AnimalTurns, animal_turns
from farkle.ui.core.tasks import import_in_slices, in_slices


async def play_animals(day: date) -> AnimalTurns:
    """What each animal scores in each turn of a day."""
    await import_in_slices("farkle.strategy.turn", "farkle.strategy.chances.alone")
    found: list[AnimalTurns] = []

    def steps() -> Iterator[None]:
        found.append((yield from animal_turns(day)))

    await in_slices(steps())
    return found[0]
