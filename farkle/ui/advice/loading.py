"""Importing the advice when it is first wanted, without holding up the page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from farkle.engine.game import Game
from farkle.strategy.choice import Choice
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import import_in_slices, in_slices

if TYPE_CHECKING:
    from farkle.ui.advice.advisor import Advisor


async def load_advisor(services: Services) -> Advisor:
    """The advisor, with its modules imported one at a time."""
    await services.second_part.arrival()
    await import_in_slices(
        "farkle.strategy.turn",
        "farkle.strategy.win_table",
        "farkle.strategy.aims",
        "statistics",
        "farkle.strategy.chances.estimate.duel",
        "farkle.strategy.chances.estimate",
        "farkle.strategy.chances.plan",
        "farkle.strategy.advice",
        "farkle.strategy.review",
        "farkle.strategy.reasons",
    )
    from farkle.ui.advice.advisor import advisor_for

    return advisor_for(services)


async def computer_choice(services: Services, level: str, game: Game) -> Choice:
    """What a computer of this level does."""
    await services.second_part.arrival()
    await import_in_slices("farkle.strategy.bots")
    from farkle.strategy.bots import BOTS

    if level == "hard":
        await (await load_advisor(services)).get_ready(game)
    elif level == "fox":
        await import_in_slices("farkle.strategy.turn", "farkle.strategy.bots.fox")
        from farkle.strategy.bots.fox import prepare

        await in_slices(prepare(game))
    return BOTS[level](game)
