"""How often the race model alone beats optimal play with two seats, computed exactly."""

import sys
from argparse import ArgumentParser


from bench.solver_duel import Policy, duel, trusting
from farkle.engine.rules import Rules
from farkle.engine.scoring import STEP
from farkle.strategy.win_table import WinTable, table_for

TARGET = 0.498


def optimal(rules: Rules, table: WinTable) -> Policy:
    return trusting(rules, lambda mine, theirs: table.start(mine * STEP, theirs * STEP))


def main() -> int:
    from farkle.strategy.race import Race

    parser = ArgumentParser(description=__doc__)
    parser.add_argument("presets", nargs="*", default=["standard", "classic"])
    names = parser.parse_args().presets
    met = True
    for name in names:
        rules = Rules.preset(name)
        race, table = Race(rules), table_for(rules)
        assert table
        estimate = trusting(rules, lambda mine, theirs: race.start(mine * STEP, theirs * STEP))
        first, second = duel(rules, estimate, optimal(rules, table))
        mean = (first + second) / 2
        print(f"{name}: wins {mean:.4%} ({first:.4%} throwing first, {second:.4%} second)")
        met &= mean >= TARGET
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
