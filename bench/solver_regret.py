"""The most that Hard gives up on a two-seat decision, against the full-precision solution."""

import sys
from argparse import ArgumentParser

import numpy as np

from bench.solver_decisions import decisions
from farkle.engine.options import PRESETS
from farkle.engine.rules import Rules
from farkle.engine.scoring import STEP
from farkle.strategy.bots import BOTS
from farkle.strategy.win_table import solvable, table_for
from farkle.tools.solver.game import solve
from farkle.tools.solver.turns import Turns

TARGET = 0.0001


def measure(name: str, pairs: int, each: int) -> bool:
    rules = Rules.preset(name)
    table, turns = table_for(rules), Turns(rules)
    if table is None:
        sys.exit(f"The table for {name} is missing, or was made for other rules.")
    turns.after[:, : turns.target] = 1 - solve(rules).start
    size = turns.target
    width = size if rules.ending == "exact" else turns.after.shape[1]
    stored = [[table.start(a * STEP, b * STEP) for b in range(width)] for a in range(size)]
    errors = np.array(stored) - (1 - turns.after[:, :width])
    # A choice's worth is a mean of table entries, so two choices can be misjudged by the spread.
    bound = errors.max() - errors.min()
    count, worst, where = 0, 0.0, ""
    for game, loss, _ in decisions(turns, pairs, each):
        choice = BOTS["hard"](game)
        count += 1
        if (lost := loss(choice)) > worst:
            worst = lost
            where = f"totals {game.totals}, {game.turn_points} points, {game.dice}: {choice}"
    print(f"{name}: the table's rounding costs at most {bound:.7f}; ", end="")
    print(f"Hard's worst loss in {count:,} decisions is {worst:.7f}", flush=True)
    if worst >= TARGET:
        print(f"  at {where}")
    return bool(max(bound, worst) < TARGET)


def main() -> int:
    solved = [name for name in PRESETS if solvable(Rules.preset(name))]
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("presets", nargs="*", default=solved)
    parser.add_argument("--pairs", type=int, default=200, help="pairs of totals for each preset")
    parser.add_argument("--each", type=int, default=150, help="throws for each pair")
    arguments = parser.parse_args()
    met = [measure(name, arguments.pairs, arguments.each) for name in arguments.presets]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
