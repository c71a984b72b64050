"""The exact solver of the two-seat game. Its modules need the `solve` extra."""

from farkle.engine.rules import Rules
from farkle.strategy.win_table import solvable
from farkle.tools import ToolError


def check_solvable(rules: Rules) -> None:
    """Raise ToolError, naming the rule, if more than the two totals lasts between turns."""
    if not solvable(rules):
        key = "farkle_penalty" if rules.farkle_penalty else "carry_over"
        raise ToolError(
            f"The solver does not apply to rules with {key} on: it needs a game in which "
            "only the two totals last from one turn to the next. "
            "`farkle advise` gives estimates for these rules."
        )
