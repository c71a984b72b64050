"""`farkle dice`."""

import json
from argparse import ArgumentParser, Namespace

from farkle.engine.game import Game
from farkle.strategy.slices import finish
from farkle.tools import ToolError
from farkle.tools.choice_text import BAG_HELP
from farkle.tools.rule_files import add_rules_option, load_rules

SUMMARY = "Measure a bag of dice: its mean turn, its farkle risk and its chance against another."

_MOST_WORK = 3e10
"""About a minute of the solver. A longer game is estimated."""

_LEAST_CAP = 150
"""The solver ignores the throw cap, so a game with a lower one is estimated."""


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("bag", nargs="?", metavar="BAG", help=f"{BAG_HELP}. By default, fair dice")
    add("--against", metavar="BAG", help="the bag of a rival who throws second")
    add_rules_option(parser)
    add("--json", action="store_true", help="print JSON")


def _solved(game: Game) -> float | None:
    """The first seat's exact chance, if the solver is installed, applies and is quick enough."""
    try:
        from tqdm import tqdm

        from farkle.tools.solver.game import seats_for, solve_seats, work

        seats = seats_for(game.rules, game.bags)
    except (ImportError, ToolError):
        return None
    if work(seats) > _MOST_WORK:
        return None
    with tqdm(total=seats[0].target ** 2, desc="Solving", unit=" positions", delay=2) as bar:
        return float(solve_seats(seats, bar.update)[0, 0, 0])


def _first_seat_wins(game: Game) -> tuple[float, bool]:
    """The chance, and whether it is exact."""
    from farkle.strategy.advice import is_exact, win_chances

    solved = _solved(game) if not (is_exact(game) or 0 < game.rules.roll_cap < _LEAST_CAP) else None
    return (win_chances(game)[0], is_exact(game)) if solved is None else (solved, True)


def run(arguments: Namespace) -> None:
    from farkle.strategy.bags import bag_figures

    game = Game.new(load_rules(arguments.rules), 2, [arguments.bag, arguments.against])
    _, mean, risk = finish(bag_figures(game.rules, arguments.bag))
    result = {"mean_turn": mean, "farkle_chance": risk}
    lines = [f"Mean turn: {mean:,.4f} points.", f"Chance to farkle with all the dice: {risk:.2%}."]
    if arguments.against is not None:
        wins, exact = _first_seat_wins(game)
        result |= {"first_seat_wins": wins, "exact": exact}
        capped = " but for the throw cap" if game.rules.roll_cap else ""
        chance = f"{wins:.4%}, exact{capped}" if exact else f"{wins:.1%}, estimated"
        lines.append(f"Chance to win, throwing first: {chance}.")
    print(json.dumps(result) if arguments.json else "\n".join(lines))
