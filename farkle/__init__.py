"""Farkle, the press-your-luck dice game."""

from typing import TYPE_CHECKING

from farkle.engine.errors import IllegalMove, RecordError, RulesError
from farkle.engine.game import Game
from farkle.engine.record import Record, Seat
from farkle.engine.rules import Rules
from farkle.strategy.choice import Choice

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

if TYPE_CHECKING:
    from farkle.strategy.advice import advise
else:

    def __getattr__(name: str) -> object:
        # The page starts without advice, so it is imported on first use.
        if name != "advise":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from farkle.strategy.advice import advise

        return advise
