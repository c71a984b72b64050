"""Two-seat decisions drawn from all over the game, with the worth of every choice in each."""

import random
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from farkle.engine.game import Game
from farkle.engine.scoring import FACES, STEP
from farkle.strategy.choice import Choice
from farkle.strategy.turn.groups import instant_win_chance, outcomes
from farkle.tools.solver.sweep import BARRED, PAST
from farkle.tools.solver.turns import Swept, Turns

_PAST_THE_GOAL = 100
"""How many steps beyond the target, or the total to beat, decisions are drawn."""


class SolvedThrow(NamedTuple):
    """A throw on the felt. `loss(choice)` is the chance given up against the best choice."""

    game: Game
    loss: Callable[[Choice], float]
    best: float
    """The chance to win after the best choice."""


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


def solved_turn(turns: Turns, mine: int, theirs: int) -> tuple[Swept, float]:
    """The best turn, followed as far as the solver ever looks, and the worth of a farkle."""
    if theirs < turns.target:
        lost = turns.after[theirs, mine : mine + 1]
        return turns.best(np.array([mine]), np.array([theirs]), lost, turns.farthest), lost[0]
    rules, steps = turns.rules, np.arange(theirs - mine + turns.farthest)[:, None]
    bank = np.heaviside(mine + steps - theirs, 0.5 if rules.tie == "draw" else 0.0)
    least = max(STEP, rules.min_bank, 0 if mine else rules.entry)
    return turns.swept(np.where(steps * STEP < least, BARRED, bank), np.zeros(1)), 0.0


def decision(
    game: Game, turn: Swept, lost: float, known: dict[tuple[int, int], float]
) -> SolvedThrow:
    """The throw on the felt, valued by a solved turn in which a farkle is worth `lost`.

    `known` keeps the worths of throws from one decision of the turn to the next.
    """
    top, scoring, wins = len(turn.worth) - 1, game.rules.scoring, game.rules.instant_win != "none"

    def thrown(points: int, dice: int) -> float:
        if (points, dice) in known:
            return known[points, dice]
        mean = instant_win_chance(scoring, dice)
        for chance, results in outcomes(scoring, dice, True, wins):
            best = max((held(points + gain, left) for gain, left in results), default=PAST)
            mean += chance * (lost if best == PAST else best)
        known[points, dice] = mean
        return mean

    def held(points: int, dice: int) -> float:
        """The worth of a keep. `dice` is negative if it must be confirmed."""
        free = float(turn.worth[min(points // STEP, top), abs(dice) - 1, 0])
        lands = game.room is not None and points >= game.turn_points + game.room
        return free if dice > 0 or lands or points // STEP >= top else thrown(points, -dice)

    def worth(choice: Choice) -> float:
        choice.apply(game)  # An illegal choice raises.
        kept = game.keep(choice.keep)
        if choice.bank:
            return float(turn.bank[min(kept.turn_points // STEP, top), 0])
        return thrown(kept.turn_points, kept.dice_left)

    keeps = (game.keep(each.faces) for each in game.selections)
    best = max(held(g.turn_points, -g.dice_left if g.unconfirmed else g.dice_left) for g in keeps)
    return SolvedThrow(game, lambda choice: best - worth(choice), best)


def decisions(turns: Turns, pairs: int, each: int, seed: int = 0) -> Iterator[SolvedThrow]:
    """Up to `each` decisions for so many pairs of totals, valued by `turns.after`."""
    rules, dice = turns.rules, random.Random(seed)
    for _ in range(pairs):
        mine, theirs = _totals(turns, dice)
        turn, lost = solved_turn(turns, mine, theirs)
        known: dict[tuple[int, int], float] = {}
        goal = max(turns.target, theirs) - mine
        most = goal if rules.ending == "exact" else goal + _PAST_THE_GOAL
        for _ in range(each):
            near_goal = goal + dice.randint(-12, 4)
            steps = dice.choice([dice.randrange(30), dice.randrange(most), near_goal])
            steps = max(0, min(steps, most - 1))
            faces = dice.choices(FACES, k=dice.randint(1, rules.dice) if steps else rules.dice)
            game = Game.position(rules, (mine * STEP, theirs * STEP), steps * STEP, faces)
            if game.dice:
                yield decision(game, turn, lost, known)
