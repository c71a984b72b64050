"""`farkle solve`."""

import json
import sys
import time
from argparse import ArgumentParser, Namespace
from pathlib import Path

from farkle.engine.scoring import STEP
from farkle.strategy.win_table import rules_key
from farkle.tools import ToolError
from farkle.tools.rule_files import add_rules_option, load_rules
from farkle.tools.solver import check_solvable

SUMMARY = "Solve the two-seat game exactly. The throw cap is ignored."


def add_arguments(parser: ArgumentParser) -> None:
    add_rules_option(parser)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.add_argument("--out", type=Path, metavar="FILE", help="write the table of chances")


def _check_out(out: Path, source: str) -> None:
    if out.is_dir():
        raise ToolError(f"{out} is a folder. Give --out the name of a file.")
    if not out.parent.is_dir():
        raise ToolError(f"There is no folder {out.parent} to write {out.name} in.")
    if out.resolve() == Path(source).resolve() and out.exists():
        raise ToolError(f"{out} holds the rules. Give --out another file.")


def run(arguments: Namespace) -> None:
    rules = load_rules(arguments.rules)
    check_solvable(rules)
    if arguments.out:
        _check_out(arguments.out, arguments.rules)
    began = time.perf_counter()
    try:
        from tqdm import tqdm

        from farkle.tools.solver.encode import encode
        from farkle.tools.solver.game import solve
    except ImportError as error:
        raise ToolError(
            f"The solver needs the `solve` extra ({error}). "
            "In the project's folder, run: pip install '.[solve]'"
        ) from error

    positions = (rules.target // STEP) ** 2
    with tqdm(total=positions, desc="Solving", unit=" positions", file=sys.stderr) as bar:
        solution = solve(rules, bar.update)
    first = float(solution.start[0, 0])
    seconds = time.perf_counter() - began
    if arguments.json:
        result = {
            "first_seat_wins": first,
            "mean_turn": solution.mean_turn,
            "positions": positions,
            "roll_cap_ignored": rules.roll_cap > 0,
            "seconds": round(seconds, 2),
            "rules_key": rules_key(rules),
            "rules": rules.to_dict(),
        }
        print(json.dumps(result, indent=2))
    else:
        print(f"Under the best play the first seat wins {first:.6f}, a draw counting half.")
        print(f"The turn that scores most has a mean of {solution.mean_turn:.5f} points.")
        print(f"Solved {positions:,} positions in {seconds:.1f} s.")
    notes = sys.stderr if arguments.json else sys.stdout
    if rules.roll_cap:
        print(f"The cap of {rules.roll_cap:,} throws is ignored.", file=notes)
    if arguments.out:
        size = arguments.out.write_bytes(encode(solution))
        print(f"Wrote {size:,} bytes to {arguments.out}.", file=notes)
