"""The published solution reproduced, and what `farkle solve` costs, compilation included."""

import json
import os
import resource
import subprocess
import sys
import time
from argparse import ArgumentParser

from farkle.engine.rules import Rules
from farkle.tools.rule_files import add_rules_option

MOST_SECONDS = 30
MOST_MEGABYTES = 500
PUBLISHED = "0.536953", "446.57144"
"""Busche and Neller, "Optimal Play of the Farkle Dice Game" (2017)."""


def cost(rules: str) -> bool:
    load, began = os.getloadavg()[0], time.perf_counter()
    command = [sys.executable, "-m", "farkle", "solve", "--rules", rules, "--json"]
    result = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    seconds = time.perf_counter() - began
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    megabytes = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    print(
        f"{rules}: the first seat wins {result['first_seat_wins']:.6f}; {seconds:.1f} s, "
        f"{used.ru_utime + used.ru_stime:.1f} s of CPU, {megabytes:.0f} MB "
        f"({os.cpu_count()} cores, load {load:.1f} beforehand)"
    )
    return rules != "standard" or (seconds <= MOST_SECONDS and megabytes <= MOST_MEGABYTES)


def published() -> bool:
    # Imported late, or the child's peak memory would start from this process's.
    from farkle.tools.solver.game import solve

    classic = Rules.preset("classic")
    solution = solve(classic.but(of_a_kind="none", straight=0, three_pairs=0, four_and_pair=0))
    found = f"{solution.start[0, 0]:.6f}", f"{solution.mean_turn:.5f}"
    for name, ours, theirs in zip(("First seat", "Mean turn"), found, PUBLISHED, strict=True):
        print(f"{name} under Busche and Neller's rules: {ours} (published: {theirs})")
    return found == PUBLISHED


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    add_rules_option(parser)
    return 0 if all([cost(parser.parse_args().rules), published()]) else 1


if __name__ == "__main__":
    sys.exit(main())
