"""Best six from 18 random dice: its mean against the best of every bag, and its time in Chromium.

The best means are kept in the temporary folder, because each takes up to a minute to find.
"""

import hashlib
import json
import random
import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path

from bench.random_dice import any_die, home_made
from farkle import Rules
from farkle.engine.dice import CATALOGUE, Die, bag_text
from farkle.strategy.bags import best_six
from farkle.strategy.slices import finish

LEAST_SHARE = 0.98
MOST_SECONDS = 10

_OWNED = 18
_RULES: tuple[dict[str, object], ...] = ({"base": "tavern"}, {"base": "standard"})
_TIMED = (*_RULES, {"base": "tavern", "add_to_set": True}, {"base": "standard", "add_to_set": True})


def collection(seed: int, index: int) -> list[Die]:
    """In turn: dice of the catalogue, a mixture, and a few home-made kinds with fair dice."""
    luck = random.Random(f"{seed}/{index}")
    if index % 3 == 1:
        return [any_die(luck) for _ in range(_OWNED)]
    kinds = [CATALOGUE["fair"], *(home_made(luck) for _ in range(8))]
    return luck.choices(kinds if index % 3 else list(CATALOGUE.values()), k=_OWNED)


def best_mean(rules: Rules, dice: list[Die]) -> float:
    name = hashlib.sha256(f"{rules.to_dict()} {dice}".encode()).hexdigest()[:16]
    path = Path(tempfile.gettempdir(), f"farkle-best-six-{name}.txt")
    if not path.exists():
        from bench.every_bag import mean_turns

        path.write_text(str(max(mean_turns(rules, dice).values())), "utf-8")
    return float(path.read_text("utf-8"))


def quality(seed: int, count: int) -> bool:
    shares = []
    for index in range(count):
        rules, dice = Rules.from_dict(_RULES[index % 4 == 3]), collection(seed, index)
        found, best = finish(best_six(rules, dice)).mean_turn, best_mean(rules, dice)
        shares.append(found / best)
        print(
            f"{index}: {rules.base}, {len(set(dice))} kinds: {found:.1f} of {best:.1f}", flush=True
        )
    print(f"At worst {min(shares):.2%} of the best mean (target {LEAST_SHARE:.0%})")
    return min(shares) >= LEAST_SHARE


def speed(seed: int, count: int) -> bool:
    from bench.advice import probing_site, run
    from bench.chromium import load_line, serving

    # The mixtures have the most kinds, and so take longest.
    cases = [
        (_TIMED[at % len(_TIMED)], bag_text(collection(seed, 3 * at + 1))) for at in range(count)
    ]
    files = probing_site("best_six_probe.py")
    given = f"CASES = {json.dumps(cases)!r}".encode()
    script = next(name for name in files if name.endswith("/main.py"))
    with serving(files | {script: files[script].replace(b'CASES = "[]"', given)}) as url:
        found, _ = run(url)
    for name, figures in found.items():
        print(f"{name}: {', '.join(f'{key} {value:.3g}' for key, value in figures.items())}")
    print(f"Target: {MOST_SECONDS} s. {load_line()}")
    return all(figures["seconds"] <= MOST_SECONDS for figures in found.values())


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["quality", "speed"])
    parser.add_argument("--seed", type=int, default=0, help="another seed gives other dice")
    parser.add_argument("--sets", type=int, default=8, help="how many sets of 18 dice")
    arguments = parser.parse_args()
    part = quality if arguments.part == "quality" else speed
    return 0 if part(arguments.seed, arguments.sets) else 1


if __name__ == "__main__":
    sys.exit(main())
