"""The estimate near the end: against the solver, against played-out games, and its speed."""

import json
import random
import sys
import tempfile
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean

import numpy as np

from bench.advice import probing_site, run
from bench.chromium import serving
from bench.levels import luck, mean_and_margin
from bench.solver_decisions import decision, solved_turn
from farkle import Game, Rules
from farkle.engine.errors import RulesError
from farkle.engine.options import PRESETS
from farkle.engine.scoring import STEP
from farkle.strategy.advice import advise, win_chances
from farkle.strategy.bots import BOTS
from farkle.strategy.win_table import rules_key, solvable
from farkle.tools.solver.game import solve
from farkle.tools.solver.turns import Turns

MEAN_LOSS, WORST_LOSS, WORST_ERROR = 0.0002, 0.02, 0.03
WORST_JUMP, WORST_PLAYED = 0.03, 0.05
MOST_PREPARE_MS, MOST_SIX_KINDS_MS, MOST_FIRST_MS = 2000, 5000, 100
NEAR = 1_500

HOUSE: dict[str, Sequence[object]] = {
    "base": list(PRESETS),
    "target": [2000, 3000, 4000, 5000, 5000, 10_000],
    "ending": ["last_round", "last_round", "first_to_bank", "exact"],
    "tie": ["draw", "earliest"],
    "entry": [0, 0, 500, 1000],
    "min_bank": [0, 0, 300, 500],
    "must_roll_hot_dice": [False, False, True],
    "dice": [6, 6, 6, 5],
    "must_keep_all": [False] * 4 + [True],
    "must_confirm": [False] * 4 + [True],
    "instant_win": ["none"] * 4 + ["ones", "any"],
    "roll_cap": [0],
}
TABLES = {
    "three seats": (Rules(roll_cap=0), 3),
    "four seats": (Rules(roll_cap=0), 4),
    "greed": (Rules.preset("greed"), 2),
    "greed, three seats": (Rules.preset("greed"), 3),
    "greed, four seats": (Rules.preset("greed"), 4),
    "zilch, three seats": (Rules.preset("zilch"), 3),
    "zilch, four seats": (Rules.preset("zilch"), 4),
    "penalty 10,000": (Rules(farkle_penalty=10_000, allow_negative=True, roll_cap=0), 2),
    "penalty 3,000": (Rules(farkle_penalty=3000, roll_cap=0), 2),
    "equal turns, three seats": (Rules(ending="equal_turns", tie="play_off", roll_cap=0), 3),
    "ten rounds, three seats": (Rules.preset("ten-rounds"), 3),
}


def house_rules(seed: int) -> Rules:
    """Random rules that the solver applies to."""
    rng = random.Random(seed)
    while True:
        try:
            rules = Rules.from_dict({key: rng.choice(each) for key, each in HOUSE.items()})
        except RulesError:
            continue
        if solvable(rules):
            return rules


def solved(rules: Rules) -> Turns:
    """The solver's turns. Solutions are kept in the temporary folder between runs."""
    path = Path(tempfile.gettempdir(), "farkle-solved", f"{rules_key(rules)}.npy")
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        np.save(path, solve(rules).start)
    turns = Turns(rules)
    turns.after[:, : turns.target] = 1 - np.load(path)
    return turns


def totals(rules: Rules, seats: int, near: bool, rng: random.Random) -> list[int]:
    """Totals in the last NEAR points, or anywhere."""
    lowest = max(0, rules.target - NEAR) if near else 0
    return [rng.randrange(lowest, rules.target, STEP) for _ in range(seats)]


def thrown(game: Game, rng: random.Random) -> Game:
    return game.roll(rng.choices(range(1, 7), k=game.dice_left))


def turn_from(game: Game, rng: random.Random) -> Iterator[Game]:
    """The throws of one turn that the estimate plays, each waiting for a choice."""
    while (game := thrown(game, rng)).dice and not game.over:
        yield game
        choice = advise(game, estimate=True)[0]
        if choice.bank:
            return
        game = choice.apply(game)


def against_solver(sets: int, pairs: int, first: int) -> bool:
    losses: list[tuple[float, str]] = []
    errors: list[tuple[float, str]] = []
    for seed in range(first, first + sets):
        rules, rng = house_rules(seed), random.Random(seed)
        turns, begun = solved(rules), len(losses)
        for number in range(pairs):
            pair = totals(rules, 2, number % 2 == 0, rng)
            turn, lost = solved_turn(turns, pair[0] // STEP, pair[1] // STEP)
            known: dict[tuple[int, int], float] = {}
            for game in (g for _ in range(8) for g in turn_from(Game.position(rules, pair), rng)):
                truth, best = decision(game, turn, lost, known), advise(game, estimate=True)[0]
                where = f"set {seed}, {pair}, {game.turn_points} in hand, {game.dice}"
                losses.append((truth.loss(best), where))
                errors.append((abs(best.win_chance - truth.best + losses[-1][0]), where))
        print(
            f"  set {seed}: gives up {fmean(each for each, _ in losses[begun:]):.5f}, at worst "
            f"{max(losses[begun:])[0]:.4f}; off by {max(errors[begun:])[0]:.3f} at worst; "
            f"{json.dumps({'base': rules.base, **rules.changes()})}",
            flush=True,
        )
    usual = fmean(each for each, _ in losses)
    print(f"{len(losses):,} decisions give up {usual:.6f} on average (target {MEAN_LOSS})")
    print(f"  at worst {max(losses)[0]:.4f} (target {WORST_LOSS}): {max(losses)[1]}")
    print(f"The chance is off by {fmean(each for each, _ in errors):.4f} on average")
    print(f"  at worst {max(errors)[0]:.4f} (target {WORST_ERROR}): {max(errors)[1]}")
    return usual <= MEAN_LOSS and max(losses)[0] <= WORST_LOSS and max(errors)[0] <= WORST_ERROR


def before_bank(rules: Rules, seats: int, near: bool, rng: random.Random) -> Game:
    """A random position that may bank: near the end, or in a close game anywhere."""
    while True:
        behind = 0 if near else rng.randrange(0, rules.target - NEAR, STEP)
        scores = [total - behind for total in totals(rules, seats, True, rng)]
        game = Game.position(
            rules,
            scores,
            rng.choice([100, 150, 200, 300, 300, 350, 400, 500, 600, 800, 1000, 1500, 2000]),
            dice_left=rng.choice([1, 2, 2, 3, 3, 4]),
            farkles=[rng.choice([0, 0, 1, 2]) for _ in scores],
            round_number=rules.rounds - rng.randrange(2 if near else 9)
            if rules.ending == "rounds"
            else 1,
            first_seat=rng.randrange(seats),
        )
        if game.can_bank:
            return game


def stated(game: Game) -> float:
    """The chance that the advice states for banking."""
    return next(each.win_chance for each in advise(game) if each.bank)


def played(game: Game, rng: random.Random) -> float:
    """Seat 0's share of the game that Hard plays from here, less its luck."""
    lucky = 0.0
    while not game.over:
        choice = BOTS["hard"](game)
        game = choice.apply(game)
        if not choice.bank:
            before, game = game, thrown(game, rng)
            lucky += luck(before, game, 0)
    return win_chances(game)[0] - lucky


def across_banks(name: str, positions: int) -> bool:
    rng, jumps = random.Random(name), []
    for number in range(positions):
        game = before_bank(*TABLES[name], number % 2 == 0, rng)
        jump = stated(game) - win_chances(game.bank())[0]
        jumps.append(
            (
                abs(jump),
                f"{jump:+.3f} at {game.totals}, {game.turn_points} in hand",
            )
        )
    over = sum(jump > WORST_JUMP for jump, _ in jumps)
    print(
        f"{name}: a bank jumps by {fmean(jump for jump, _ in jumps):.4f} on average, and by "
        f"over {WORST_JUMP} in {over} of {positions}; at worst {max(jumps)[1]}",
        flush=True,
    )
    return not over


def against_games(name: str, positions: int, games: int) -> bool:
    rng, misses = random.Random(name), []
    for number in range(positions):
        game = before_bank(*TABLES[name], number % 2 == 0, rng)
        share, margin = mean_and_margin([played(game.bank(), rng) for _ in range(games)])
        misses.append((abs(stated(game) - share), margin))
    print(
        f"{name}: off played-out games by", *(f"{a:.3f} (± {b:.3f})" for a, b in misses), flush=True
    )
    return max(misses)[0] <= WORST_PLAYED


def speed() -> bool:
    with serving(probing_site("endgame_probe.py")) as url:
        cases, _ = run(url)
    for name, found in cases.items():
        print(f"{name}:", ", ".join(f"{key} {value:.0f}" for key, value in found.items()))
    return all(
        each["prepare_ms"] <= (MOST_SIX_KINDS_MS if "six kinds" in name else MOST_PREPARE_MS)
        and ("kinds" in name or each["slowest_first_ms"] <= MOST_FIRST_MS)
        for name, each in cases.items()
    )


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["solver", "banks", "games", "speed"])
    parser.add_argument("tables", nargs="*", default=list(TABLES), help="; ".join(TABLES))
    parser.add_argument("--sets", type=int, default=24, help="sets of house rules")
    parser.add_argument("--seed", type=int, default=0, help="the number of the first set")
    parser.add_argument("--positions", type=int, help="for each set or table")
    parser.add_argument("--games", type=int, default=30, help="from each position")
    args = parser.parse_args()
    if args.part == "solver":
        met = [against_solver(args.sets, args.positions or 40, args.seed)]
    elif args.part == "banks":
        met = [across_banks(name, args.positions or 100) for name in args.tables]
    elif args.part == "games":
        met = [against_games(name, args.positions or 4, args.games) for name in args.tables]
    else:
        met = [speed()]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
