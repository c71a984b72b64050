"""Farkle, the press-your-luck dice game."""

from farkle.engine.errors import IllegalMove, RecordError, RulesError
from farkle.engine.game import Game
from farkle.engine.record import Record, Seat
from farkle.engine.rules import Rules
from farkle.strategy.choice import Choice

__all__ = ["Choice", "Game", "IllegalMove", "Record", "RecordError", "Rules", "RulesError", "Seat"]
