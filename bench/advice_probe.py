"""Times the advice in whichever Python runs it. bench.advice serves this as the page's script."""

import json
import random
import sys
from collections.abc import Callable, Iterator
from functools import lru_cache
from inspect import unwrap
from math import fsum
from operator import itemgetter, mul
from statistics import median
from time import perf_counter
from typing import Any

from farkle import Game, Rules
from farkle.engine.hand import Hand
from farkle.engine.scoring import DICE, STEP, Faces, Scoring
from farkle.strategy import win_table
from farkle.strategy.advice import advise, prepare
from farkle.strategy.aims import FARTHEST
from farkle.strategy.chances.endings import Situation
from farkle.strategy.chances.plan import plan
from farkle.strategy.slices import finish
from farkle.strategy.turn import Worth
from farkle.strategy.turn.table import NEVER, throw_table

TABLE = b""
"""Standard's table, which bench.advice fills in."""

TURNS = 24
HOUSE = {"of_a_kind": "adding", "entry": 500, "farkle_penalty": 500, "three_pairs": 750}


def place(points: int, dice: int) -> int:
    return points // STEP * DICE + dice - 1


@lru_cache(maxsize=12)
def plain_throw(scoring: Scoring, dice: int) -> tuple[float, list[float], list[Any]]:
    throw = finish(throw_table(Hand.fresh(scoring))).throws[dice - 1]
    found: dict[tuple[int, ...], float] = {}
    for moves, chance in throw.groups().items():
        most = tuple(sorted({move % DICE: move for move in reversed(moves)}.values()))
        found[most] = found.get(most, 0.0) + chance
    picks = [itemgetter(*(each * 2 if len(each) == 1 else each)) for each in found]
    return throw.farkle, list(found.values()), picks


def plain_sweep(game: Game, bank: Worth, farkle: Worth) -> dict[tuple[Faces, bool], float]:
    """Each choice's chance, by weighing every group at every level as far as a turn is followed."""
    scoring = game.rules.scoring
    top = max(FARTHEST, game.rules.target + FARTHEST // 2 - game.totals[game.seat])
    reach = finish(throw_table(Hand.fresh(scoring))).reach * STEP
    worths = [NEVER] * place(top, 1)
    worths += [
        bank(points, dice) for points in range(top, top + reach, STEP) for dice in range(1, 7)
    ]
    thrown = {}
    for points in range(top - STEP, -STEP, -STEP):
        ahead = worths[place(points, 1) : place(points + reach, 1)]
        for dice in range(1, DICE + 1):
            risk, chances, picks = plain_throw(scoring, dice)
            best = [max(pick(ahead)) for pick in picks]
            mean = risk * farkle(points, dice) + fsum(map(mul, chances, best))
            thrown[points, dice] = mean
            worths[place(points, dice)] = max(mean, bank(points, dice))
    found = {}
    for each in game.selections:
        state = each.points, DICE - len(each.faces) or DICE
        found[each.faces, False], found[each.faces, True] = thrown[state], bank(*state)
    return found


def plain_advice(game: Game, table: win_table.WinTable | None) -> dict[tuple[Faces, bool], float]:
    """The plain sweep from nothing: like the first advice, it must value the turn's endings."""
    bank, turn = finish(unwrap(plan)(Situation.of(game), table))
    return plain_sweep(game, bank, turn.farkle)


def timed(work: Callable[..., Any], *args: object) -> tuple[float, Any]:
    start = perf_counter()
    result = work(*args)
    return (perf_counter() - start) * 1000, result


def slices(work: Iterator[None]) -> list[float]:
    times, more = [], True
    while more:
        took, result = timed(next, work, "done")
        times.append(took)
        more = result != "done"
    return times


def first_throws(rules: Rules, seats: int) -> Iterator[Game]:
    """Turns spread from the start of a game to its end, each after its first throw."""
    dice = random.Random(1)
    for index in range(TURNS):
        middle, spread = rules.target * index / TURNS, 15 * rules.target**0.5
        totals = [
            min(max(0, int(dice.gauss(middle, spread)) // STEP * STEP), rules.target - STEP)
            for _ in range(seats)
        ]
        totals[0] = totals[0] or STEP * index
        yield Game.position(rules, totals, roll=[1, *dice.choices(range(1, 7), k=5)])


def measure(rules: Rules, seats: int) -> dict[str, float]:
    prepared = slices(prepare(Game.new(rules, seats)))
    for dice in range(1, DICE + 1):
        plain_throw(rules.scoring, dice)
    table = win_table.table_for(rules) if seats == 2 else None
    first, plain, helped, later, errors, losses = [], [], [], [], [], []
    for game in first_throws(rules, seats):
        took, advice = timed(advise, game)
        first.append(took)
        bank, turn = finish(plan(Situation.of(game), table))
        helped.append(timed(plain_sweep, game, bank, turn.farkle)[0])
        took, expected = timed(plain_advice, game, table)
        plain.append(took)
        errors += [abs(each.win_chance - expected[each.keep, each.bank]) for each in advice]
        losses.append(max(expected.values()) - expected[advice[0].keep, advice[0].bank])
        later.append(timed(advise, game.keep([1]).roll([1, 5, 2, 3, 3]))[0])
    return {
        "prepare_ms": sum(prepared),
        "longest_slice_ms": max(prepared),
        "first_ms": sum(first) / TURNS,
        "plain_ms": sum(plain) / TURNS,
        "speed_up": sum(plain) / sum(first),
        "speed_up_given_worths": sum(helped) / sum(first),
        "least_speed_up": min(slow / quick for slow, quick in zip(plain, first, strict=True)),
        "later_ms": median(later),
        "largest_difference": max(errors),
        "largest_loss": max(losses),
        "wasm_mb": wasm_bytes() / 1e6,
    }


def wasm_bytes() -> int:
    if sys.platform != "emscripten":
        return 0
    import pyodide_js

    return int(pyodide_js._module.HEAPU8.length)


def main() -> None:
    win_table.install(Rules(), TABLE)
    cases = {
        "standard, solved": (Rules(), 2),
        "standard, four seats": (Rules(), 4),
        "zilch": (Rules.preset("zilch"), 2),
        "greed": (Rules.preset("greed"), 2),
        "house, 10,000": (Rules.from_dict(HOUSE), 2),
        "house, 50,000": (Rules.from_dict({**HOUSE, "straight": 1000, "target": 50_000}), 2),
    }
    print("ADVICE", json.dumps({name: measure(*case) for name, case in cases.items()}))


if __name__ == "__main__":
    main()
