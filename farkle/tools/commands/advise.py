"""`farkle advise`."""

import json
import re
from argparse import ArgumentParser, Namespace

from farkle.engine.game import Game
from farkle.engine.plain import read_points
from farkle.engine.scoring import Faces
from farkle.tools import ToolError
from farkle.tools.choice_text import BAG_HELP, basis, choice_json, choice_text
from farkle.tools.rule_files import add_rules_option, load_rules

SUMMARY = "Rank every choice in a position by its chance to win."

_EXAMPLES = {
    "--roll": "faces such as 15233",
    "--in-hand": "positions in your bag such as 136",
    "--set": "faces such as 444",
}


def add_arguments(parser: ArgumentParser) -> None:
    add_rules_option(parser)
    add = parser.add_argument
    add("--totals", nargs="+", default=["0", "0"], metavar="N", help="each seat's, yours first")
    add("--turn-points", default="0", metavar="N", help="set aside so far this turn")
    add(
        "--roll",
        nargs="+",
        default=[],
        metavar="FACES",
        help="the throw, such as 15233, in bag order",
    )
    add("--dice-left", type=int, metavar="N", help="instead of --roll: the dice still to throw")
    add("--farkles", nargs="+", type=int, metavar="N", help="each seat's farkles running")
    add("--offer", nargs=2, type=int, metavar=("POINTS", "DICE"), help="a turn you may continue")
    add("--round", type=int, default=1, metavar="N", help="the round being played")
    add("--first-seat", type=int, metavar="N", help="who began the round: 0 is you, 1 the next")
    add("--bags", nargs="+", metavar="BAG", help=f"each seat's, yours first: {BAG_HELP}")
    add(
        "--in-hand", nargs="+", metavar="N", help="which of your bag are left: by default the first"
    )
    add("--set", nargs="+", metavar="FACES", help="the set that you may add to, such as 444")
    add("--json", action="store_true", help="print JSON")


def _totals(words: list[str]) -> list[int]:
    # In one word, commas part the seats (4000,6500) unless it can only be one total (4,000).
    parted = len(words) == 1 and not re.fullmatch(r"-?(?:[1-9]|[1-4][0-9]),[0-9]{3}", words[0])
    words = words[0].split(",") if parted else [word.rstrip(",") for word in words]
    return [-read_points(word[1:]) if word.startswith("-") else read_points(word) for word in words]


def _digits(flag: str, words: list[str]) -> Faces:
    digits = re.sub(r"[\s,]", "", "".join(words))
    if not re.fullmatch("[0-9]*", digits):
        raise ToolError(f"{flag} takes {_EXAMPLES[flag]}, not {' '.join(words)!r}.")
    return tuple(map(int, digits))


def run(arguments: Namespace) -> None:
    from farkle.strategy.advice import advise

    in_hand = arguments.in_hand and [at - 1 for at in _digits("--in-hand", arguments.in_hand)]
    game = Game.position(
        load_rules(arguments.rules),
        _totals(arguments.totals),
        read_points(arguments.turn_points),
        _digits("--roll", arguments.roll),
        dice_left=arguments.dice_left,
        farkles=arguments.farkles,
        offer=arguments.offer,
        round_number=arguments.round,
        first_seat=arguments.first_seat,
        bags=arguments.bags,
        in_hand=in_hand,
        alike=arguments.set and _digits("--set", arguments.set),
    )
    farkled = game.turns > 0
    ranking = [] if farkled else advise(game)
    if arguments.json:
        choices = [choice_json(each, game.dice if arguments.bags else None) for each in ranking]
        print(json.dumps({"farkle": farkled, "choices": choices}))
    elif game.outcome and game.outcome.reason == "instant_win":
        print("That throw wins at once.")
    elif not ranking:
        print("That throw is a farkle." if farkled else "That game is over.")
    elif ranking[0].by_points:
        print("Mean points of the turn:")
        for each in ranking:
            print(f"{each.mean_points:8,.1f}  {choice_text(game, each)}")
    else:
        print(f"Chance to win, {basis(game)}:")
        for each in ranking:
            print(f"{each.win_chance:8.2%}  {choice_text(game, each)}")
