"""Two-seat decisions drawn from all over the game, with the worth of every choice in each."""

import random
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from farkle.engine.game import Game
from farkle.engine.scoring import DICE, FACES, STEP
from farkle.strategy.choice import Choice
from farkle.strategy.groups import groups
from farkle.tools.solver.sweep import BARRED, PAST
from farkle.tools.solver.turns import Swept, Turns

_PAST_THE_GOAL = 100
"""How many steps beyond the target, or the total to beat, decisions are drawn."""


class Decision(NamedTuple):
    """A throw on the felt. `loss(choice)` is the chance given up against the best choice."""

    game: Game
    loss: Callable[[Choice], float]


def _totals(turns: Turns, dice: random.Random) -> tuple[int, int]:
    """Half are anywhere, and the rest at the start, near the target or in the last round."""
    size = turns.target
    mine, theirs = (
        dice.choice([dice.randrange(size)] * 3 + [0, size - 1, size - dice.randint(1, 20)])
        for _ in range(2)
    )
    if turns.rules.ending == "last_round" and dice.random() < 0.15:
        theirs = size + dice.randrange(60)
    return mine, theirs


def _turn(turns: Turns, mine: int, theirs: int) -> tuple[Swept, float]:
    """The best turn, followed as far as the solver ever looks, and the worth of a farkle."""
    if theirs < turns.target:
        lost = turns.after[theirs, mine : mine + 1]
        return turns.best(np.array([mine]), np.array([theirs]), lost, turns.farthest), lost[0]
    rules, steps = turns.rules, np.arange(theirs - mine + turns.farthest)[:, None]
    bank = np.heaviside(mine + steps - theirs, 0.5 if rules.tie == "draw" else 0.0)
    least = max(STEP, rules.min_bank, 0 if mine else rules.entry)
    return turns.swept(np.where(steps * STEP < least, BARRED, bank), np.zeros(1)), 0.0


def _decision(game: Game, turn: Swept, lost: float) -> Decision:
    top = len(turn.worth) - 1

    def held(points: int, dice: int) -> float:
        return float(turn.worth[min(points // STEP, top), dice - 1, 0])

    def worth(choice: Choice) -> float:
        choice.apply(game)  # An illegal choice raises.
        kept = game.keep(choice.keep)
        points, mean = kept.turn_points, 0.0
        if choice.bank:
            return float(turn.bank[min(points // STEP, top), 0])
        for chance, results in groups(game.rules.scoring, kept.dice_left, True):
            best = max((held(points + gain, left) for gain, left in results), default=PAST)
            mean += chance * (lost if best == PAST else best)
        return mean

    best = max(
        held(game.turn_points + each.points, game.dice_left - len(each.faces) or DICE)
        for each in game.selections
    )
    return Decision(game, lambda choice: best - worth(choice))


def decisions(turns: Turns, pairs: int, each: int, seed: int = 0) -> Iterator[Decision]:
    """Up to `each` decisions for so many pairs of totals, valued by `turns.after`."""
    rules, dice = turns.rules, random.Random(seed)
    for _ in range(pairs):
        mine, theirs = _totals(turns, dice)
        turn, lost = _turn(turns, mine, theirs)
        goal = max(turns.target, theirs) - mine
        most = goal if rules.ending == "exact" else goal + _PAST_THE_GOAL
        for _ in range(each):
            near_goal = goal + dice.randint(-12, 4)
            steps = dice.choice([dice.randrange(30), dice.randrange(most), near_goal])
            steps = max(0, min(steps, most - 1))
            faces = dice.choices(FACES, k=dice.randint(1, DICE) if steps else DICE)
            game = Game.position(rules, (mine * STEP, theirs * STEP), steps * STEP, faces)
            if game.dice:
                yield _decision(game, turn, lost)
