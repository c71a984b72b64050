"""Importing the advice when it is first wanted, without holding up the page."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from farkle.engine.game import Game
from farkle.strategy.bots import BOTS
from farkle.strategy.choice import Choice
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import in_slices

if TYPE_CHECKING:
    from farkle.ui.advice.advisor import Advisor

_HEAVY_MODULES = (
    "turn",
    "win_table",
    "race",
    "chases",
    "estimate",
    "plan",
    "advice",
    "review",
    "reasons",
)


async def load_advisor(services: Services) -> Advisor:
    """The advisor, with its modules imported one at a time."""
    await in_slices(import_module(f"farkle.strategy.{name}") for name in _HEAVY_MODULES)
    from farkle.ui.advice.advisor import advisor_for

    return advisor_for(services)


async def computer_choice(services: Services, level: str, game: Game) -> Choice:
    """What a computer of this level does."""
    if level == "hard":
        await (await load_advisor(services)).get_ready(game)
    elif level == "fox":
        await in_slices(import_module(f"farkle.strategy.{name}") for name in ("turn", "fox"))
        from farkle.strategy.fox import prepare

        await in_slices(prepare(game))
    return BOTS[level](game)
