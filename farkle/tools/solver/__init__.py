"""The exact solver of the two-seat game. Its modules need the `solve` extra."""

from farkle.engine.rules import Rules
from farkle.strategy.win_table import unsolvable_option
from farkle.tools import ToolError


def check_solvable(rules: Rules) -> None:
    """Raise ToolError, naming the rule, if more than the two totals lasts between turns."""
    if key := unsolvable_option(rules):
        rule = f"{key} = {getattr(rules, key)}" if key in ("ending", "tie") else f"{key} on"
        raise ToolError(
            f"The solver does not apply to rules with {rule}: it needs a game in which "
            "only the two totals last from one turn to the next. "
            "`farkle advise` gives estimates for these rules."
        )
