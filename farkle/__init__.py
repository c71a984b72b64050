"""Farkle, the press-your-luck dice game."""

from importlib import import_module
from typing import TYPE_CHECKING

from farkle.engine.errors import FarkleError, IllegalMove, RecordError, RulesError
from farkle.engine.game import Game
from farkle.engine.record import Record, Seat
from farkle.engine.rules import Rules

__version__ = "0.2.0"

__all__ = [
    "Advice",
    "Choice",
    "FarkleError",
    "Game",
    "IllegalMove",
    "Record",
    "RecordError",
    "Rules",
    "RulesError",
    "Seat",
    "__version__",
    "advise",
    "win_chances",
]

_IN_STRATEGY = {"Advice": "advice", "Choice": "choice", "advise": "advice", "win_chances": "advice"}

if TYPE_CHECKING:
    from farkle.strategy.advice import Advice, advise, win_chances
    from farkle.strategy.choice import Choice
else:

    def __getattr__(name: str) -> object:
        # The engine starts without the strategy, so that is imported on first use.
        if name not in _IN_STRATEGY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"farkle.strategy.{_IN_STRATEGY[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
