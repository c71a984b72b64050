"""Farkle, the press-your-luck dice game."""

from importlib import import_module
from typing import TYPE_CHECKING

from farkle.engine.errors import IllegalMove, RecordError, RulesError
from farkle.engine.game import Game
from farkle.engine.record import Record, Seat
from farkle.engine.rules import Rules

__all__ = [
    "Choice",
    "Game",
    "IllegalMove",
    "Record",
    "RecordError",
    "Rules",
    "RulesError",
    "Seat",
    "advise",
]

_IN_STRATEGY = {"advise": "advice", "Choice": "choice"}

if TYPE_CHECKING:
    from farkle.strategy.advice import advise
    from farkle.strategy.choice import Choice
else:

    def __getattr__(name: str) -> object:
        # The engine starts without the strategy, so that is imported on first use.
        if name not in _IN_STRATEGY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"farkle.strategy.{_IN_STRATEGY[name]}"), name)
