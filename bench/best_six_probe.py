"""Times Best six in whichever Python runs it. bench.best_six serves this as the page's script."""

import json
from itertools import pairwise
from time import perf_counter

from farkle import Rules
from farkle.engine.dice import read_die
from farkle.strategy.bags import best_six

CASES = "[]"
"""Rules and dice as JSON, which bench.best_six fills in."""


def timed(rules: Rules, dice: str) -> dict[str, float]:
    work = best_six(rules, map(read_die, dice.split(",")))
    times = [perf_counter(), *(perf_counter() for _ in work), perf_counter()]
    slices = sorted(1000 * (end - start) for start, end in pairwise(times))
    return {
        "seconds": times[-1] - times[0],
        "slice_ms_99th": slices[len(slices) * 99 // 100],
        "longest_slice_ms": slices[-1],
    }


if __name__ == "__main__":
    found = {
        f"{index}: {options}": timed(Rules.from_dict(options), dice)
        for index, (options, dice) in enumerate(json.loads(CASES))
    }
    print("ADVICE", json.dumps(found))
