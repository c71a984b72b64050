"""How often the estimate alone beats optimal play with two seats, computed exactly."""

import sys
from argparse import ArgumentParser

from bench.solver_decisions import decisions
from bench.solver_duel import believing, best_play, duel, optimal
from farkle.engine.rules import Rules
from farkle.strategy.advice import advise
from farkle.strategy.chances.estimate import estimate
from farkle.strategy.slices import finish

TARGET = 0.498
SAME = 1e-5
"""Advice counts as the evaluated policy if, by the model's own chances, it is this close."""


def measure(name: str, pairs: int) -> bool:
    rules = Rules.preset(name)
    beliefs = believing(rules, finish(estimate(rules)).start)
    first, second = duel(rules, best_play(beliefs), optimal(rules))
    mean = (first + second) / 2
    print(f"{name}: wins {mean:.4%} ({first:.4%} throwing first, {second:.4%} second)", flush=True)
    gaps = [loss(advise(game, estimate=True)[0]) for game, loss, _ in decisions(beliefs, pairs, 50)]
    same = sum(gap < 1e-12 for gap in gaps)
    print(f"  advise() makes that policy's choice in {same:,} of {len(gaps):,} decisions, ", end="")
    print(f"and elsewhere one within {max(gaps):.7f} of it")
    return mean >= TARGET and max(gaps) < SAME


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("presets", nargs="*", default=["standard", "classic"])
    parser.add_argument("--pairs", type=int, default=200, help="totals at which to check advise()")
    arguments = parser.parse_args()
    met = [measure(name, arguments.pairs) for name in arguments.presets]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
