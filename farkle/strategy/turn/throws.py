"""The worth of what the rules do not allow, for modules that do not yet import it from `table`."""

from farkle.strategy.turn.table import NEVER

__all__ = ["NEVER"]
