"""`farkle arena`."""

import json
from argparse import ArgumentParser, Namespace

from farkle.tools import ToolError
from farkle.tools.rule_files import add_rules_option, load_rules

SUMMARY = "Play bots against each other, and give each one's share of the wins."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "bots",
        nargs="*",
        default=["hard", "medium"],
        metavar="BOT",
        help="two to eight of tortoise, easy, hare, medium, fox, hard, points, estimate"
        " and module:function",
    )
    add_rules_option(parser)
    parser.add_argument("--games", type=int, default=1000, help="how many (default 1000)")
    parser.add_argument("--seed", type=int, default=0, help="the same seed throws the same dice")
    parser.add_argument("--jobs", type=int, help="processes to use (default: one for each core)")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(arguments: Namespace) -> None:
    from farkle.tools import arena

    for option in ("games", "jobs"):
        if (value := getattr(arguments, option)) is not None and value < 1:
            raise ToolError(f"--{option} must be at least 1, not {value}.")
    rules = load_rules(arguments.rules)
    standings = arena.play(rules, arguments.bots, arguments.games, arguments.seed, arguments.jobs)
    if arguments.json:
        bots = [each._asdict() for each in standings]
        print(json.dumps({"games": arguments.games, "seed": arguments.seed, "bots": bots}))
        return
    width = max(len(each.bot) for each in standings)
    print(f"{arguments.games:,} games, seats rotating, seed {arguments.seed}. Draws are shared.")
    print(f"{'Bot':{width}}   Share      95% interval    Wins   Draws")
    for bot, wins, draws, share, low, high in standings:
        print(f"{bot:{width}}  {share:6.1%}  {low:6.1%} to {high:6.1%}  {wins:6,}  {draws:6,}")
