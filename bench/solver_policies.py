"""How often three plain ways of playing beat optimal play on Standard, computed exactly."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from bench.solver_duel import Moves, Policy, duel, follow, optimal
from farkle.engine.rules import Rules
from farkle.engine.scoring import DICE, STEP
from farkle.tools.solver.turns import Totals, Turns

RULES = Rules.preset("standard")
_DICE_LEFT = np.arange(1, DICE + 1)[:, None]


def keeping_all(turns: Turns, stops: Callable[[Totals], NDArray[np.bool_]]) -> Policy:
    """Keeps the most points, and banks where `stops(points)`, or in a last turn once ahead."""

    def moves(top: int, lanes: int, banks: Callable[[Totals], NDArray[np.bool_]]) -> Moves:
        points = np.arange(top + 1)[:, None, None] * STEP + np.zeros((DICE, lanes), np.int64)
        return Moves(points.astype(float), banks(points))

    goal = turns.farthest
    last = moves(goal + 1, 1, lambda points: points > goal * STEP)
    won = np.heaviside(np.arange(goal + 2)[:, None] - goal, 0.0)
    chase = follow(turns.plan, last, won)[0][goal::-1, 0]
    return Policy(lambda mine, theirs, top: moves(top, len(mine), stops), chase)


def most_points(turns: Turns) -> Policy:
    """Plays for the most points, banks on reaching the target, and chases as well as can be."""
    steps = np.arange(2 * turns.farthest)[:, None]
    worth = turns.swept(steps.astype(float), np.zeros(1)).worth

    def moves(mine: Totals, theirs: Totals, top: int) -> Moves:
        likes, held = worth[: top + 1].repeat(len(mine), axis=2), steps[: top + 1, None]
        return Moves(likes, (likes == held) | (mine + held >= turns.target))

    return Policy(moves, turns.chase)


def main() -> None:
    turns, rival = Turns(RULES), optimal(RULES)
    policies = {
        "Keep the most, bank at 300": keeping_all(turns, lambda points: points >= 300),
        "The same, but always throw four or more dice": keeping_all(
            turns, lambda points: (points >= 300) & (_DICE_LEFT < 4)
        ),
        "Most points each turn, bank on reaching the target": most_points(turns),
    }
    for name, policy in policies.items():
        print(f"{name}: {sum(duel(RULES, policy, rival)) / 2:.2%}", flush=True)


if __name__ == "__main__":
    main()
