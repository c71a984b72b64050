"""Times the estimate in whichever Python runs it. bench.endgame serves this as a page's script."""

import gc
import json
import random
from itertools import pairwise
from time import perf_counter

from farkle import Game, Rules
from farkle.engine.scoring import STEP
from farkle.strategy.advice import advise, prepare

TURNS = 12
CASES = {
    "standard, four seats": (Rules(), 4),
    "standard, eight seats": (Rules(three_pairs=1000), 8),
    "zilch": (Rules.preset("zilch"), 2),
    "greed": (Rules.preset("greed"), 2),
    "greed, four seats": (Rules(base="greed", straight=1000), 4),
    "ten rounds": (Rules.preset("ten-rounds"), 3),
    "exact, with confirming": (Rules(base="dix-mille", must_confirm=True), 3),
    "50,000 with a penalty": (Rules(target=50_000, farkle_penalty=500, of_a_kind="adding"), 2),
}
TAVERN = Rules.preset("tavern")
THREE_KINDS = ("sun,sun,moon,moon,comet,comet", "ivy,ivy,star,star,jester,jester")
SIX_KINDS = ("sun,star,moon,comet,anvil,jester", "honey,star,moon,pebble,anvil,twin")
BAG_CASES = {
    "tavern, three kinds": (TAVERN, 2, THREE_KINDS),
    "tavern, six kinds": (TAVERN, 2, SIX_KINDS),
    "standard, three kinds": (Rules(), 2, THREE_KINDS),
    "standard, six kinds": (Rules(), 2, SIX_KINDS),
    "adding to a set, six kinds": (TAVERN.but(add_to_set=True), 2, SIX_KINDS),
}


def measure(rules: Rules, seats: int, bags: tuple[str, ...] = ()) -> dict[str, float]:
    times = [perf_counter()]
    times += [perf_counter() for _ in prepare(Game.new(rules, seats, bags))]
    times.append(perf_counter())
    rng, firsts = random.Random(1), []
    for turn in range(TURNS):
        middle = rules.target * turn // TURNS // STEP * STEP
        totals = [middle + rng.randrange(STEP, 800, STEP) for _ in range(seats)]
        game = Game.position(rules, totals, roll=[1, *rng.choices(range(1, 7), k=5)], bags=bags)
        start = perf_counter()
        advise(game)
        firsts.append(1000 * (perf_counter() - start))
    return {
        "prepare_ms": 1000 * (times[-1] - times[0]),
        "longest_slice_ms": 1000 * max(b - a for a, b in pairwise(times)),
        "mean_first_ms": sum(firsts) / TURNS,
        "slowest_first_ms": max(firsts),
    }


if __name__ == "__main__":
    gc.freeze()  # As the page does once it has started.
    gc.enable()
    found = {name: measure(*case) for name, case in BAG_CASES.items()}
    print("ADVICE", json.dumps(found | {name: measure(*case) for name, case in CASES.items()}))
