"""The computer players."""

from collections.abc import Callable

from farkle.engine.game import Game
from farkle.strategy.choice import Choice
from farkle.strategy.easy import Easy
from farkle.strategy.hard import Hard
from farkle.strategy.medium import Medium

Bot = Callable[[Game], Choice]
"""Gives a legal choice for any game that is not over, and always the same one."""

BOTS: dict[str, Bot] = {"easy": Easy(), "medium": Medium(), "hard": Hard()}
