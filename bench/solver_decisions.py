"""Two-seat decisions drawn from all over the game, with the worth of every choice in each."""

import random
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from farkle.engine.game import Game
from farkle.engine.hand import Hand
from farkle.engine.scoring import FACES, STEP
from farkle.strategy.choice import Choice, choices
from farkle.strategy.slices import finish
from farkle.strategy.turn.table import NEVER, throw_table
from farkle.tools.solver.sweep import BARRED, PAST
from farkle.tools.solver.turns import Swept, Turns

_PAST_THE_GOAL = 100
"""How many steps beyond the target, or the total to beat, decisions are drawn."""

Known = dict[tuple[int, int], float]
"""The worths of throws by (steps, hand), kept from one decision of a turn to the next."""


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


def worths(game: Game, turn: Swept, lost: float, known: Known) -> dict[Choice, float]:
    """The worth of each choice, by a solved turn in which a farkle is worth `lost`."""
    table = finish(throw_table(Hand.fresh(game.rules.scoring, game.hand.bag)))
    top, width = len(turn.worth) - 1, len(table.hands)

    def worth(choice: Choice) -> float:
        held = choice.held(game)
        level, state = held.turn_points // STEP, table.state(held.hand)
        if choice.bank:
            return float(turn.bank[min(level, top), 0])
        if (level, state) not in known:
            throw = table.throws_to_win[state]
            steps, after = np.divmod(np.array(throw.moves, int), width)
            ahead = turn.worth[np.minimum(level + steps, top), after, 0]
            by_move = zip(throw.moves, np.where(ahead == PAST, NEVER, ahead).tolist(), strict=True)
            known[level, state] = throw.weigh(dict(by_move), lost) + throw.wins
        return known[level, state]

    return {choice: worth(choice) for choice in choices(game)}


def decision(game: Game, turn: Swept, lost: float, known: Known) -> SolvedThrow:
    """The throw on the felt, valued by `worths`."""
    found = worths(game, turn, lost, known)
    best = max(found.values())
    return SolvedThrow(
        game, lambda made: best - found[Choice(made.keep, made.bank, places=made.places)], best
    )


def decisions(turns: Turns, pairs: int, each: int, seed: int = 0) -> Iterator[SolvedThrow]:
    """Up to `each` decisions for so many pairs of totals, valued by `turns.after`."""
    rules, dice = turns.rules, random.Random(seed)
    for _ in range(pairs):
        mine, theirs = _totals(turns, dice)
        turn, lost = solved_turn(turns, mine, theirs)
        known: Known = {}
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
