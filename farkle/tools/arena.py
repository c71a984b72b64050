"""The arena: seeded games between bots, with the seats rotating, on every core."""

import os
import random
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import cache, partial
from importlib import import_module
from math import sqrt
from pathlib import Path
from typing import NamedTuple, SupportsIndex

from farkle.engine.errors import FarkleError, IllegalMove, check_type
from farkle.engine.game import SEATS, Game
from farkle.engine.record import Record, Seat
from farkle.engine.rules import Rules
from farkle.strategy import bots
from farkle.strategy.choice import Choice
from farkle.tools import ToolError

Bot = Callable[[Game], Choice]

MOST_THROWS = 10_000
_Z_95 = 1.959964
_GAMES_A_BATCH = 20


class Standing(NamedTuple):
    """One entrant's share of the wins, with its 95% interval. A draw is shared equally."""

    bot: str
    wins: int
    draws: int
    share: float
    low: float
    high: float


@cache
def find_bot(name: str) -> Bot:
    """A built-in bot, or `module:function` from the current folder or the Python path."""
    check_type(name, str, 'the name of a bot, such as "hard" or "module:function"')
    built_in = {**bots.BOTS, **bots.YARDSTICKS}
    if name in built_in:
        return built_in[name]
    module, colon, function = name.rpartition(":")
    if not colon:
        raise ToolError(f"There is no bot {name!r}. Use {', '.join(built_in)} or module:function.")
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    try:
        bot: Bot = getattr(import_module(module.removesuffix(".py")), function)
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # Also SystemExit, which would end the command in silence.
        raise ToolError(f"Cannot load the bot {name}: {type(error).__name__}: {error}") from error
    if not callable(bot):
        raise ToolError(f"Cannot load the bot {name}: {function} is not a function.")
    return bot


def play_game(rules: Rules, seated: Sequence[str], dice: random.Random) -> Game:
    """One game to its end, between the named bots in this order."""
    game = Game.new(rules, len(seated))
    while not game.over:
        if game.throws >= MOST_THROWS:
            raise ToolError(
                f"A game had no end after {MOST_THROWS:,} throws: do the bots ever bank?"
            )
        # With nothing to decide, the bot is not asked.
        choice = _ask(seated[game.seat], game) if game.dice or game.offer else Choice()
        try:
            game = choice.apply(game)
        except IllegalMove as error:
            raise ToolError(_blame(seated[game.seat], f"chose {choice}: {error}", game)) from error
        if not choice.bank:
            game = game.roll(dice.choices(range(1, 7), k=game.dice_left))
    return game


def _ask(name: str, game: Game) -> Choice:
    bot = find_bot(name)
    try:
        choice: object = bot(game)
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # Also SystemExit, which would end the command in silence.
        raise ToolError(_blame(name, f"raised {error!r}", game)) from error
    if not isinstance(choice, Choice):
        raise ToolError(_blame(name, f"returned {choice!r}, not a Choice", game))
    return choice


def _blame(name: str, what: str, game: Game) -> str:
    seats = tuple(Seat(f"Seat {seat + 1}") for seat in range(game.seats))
    return f"{name} {what}\nThe game so far:\n{Record(game, seats).to_text()}"


def _winners(rules: Rules, names: Sequence[str], seed: int, number: int) -> list[int]:
    """The entrants, by their place in `names`, who win the game with this number."""
    order = [(number + seat) % len(names) for seat in range(len(names))]
    game = play_game(rules, [names[each] for each in order], random.Random(f"{seed}/{number}"))
    return [order[seat] for seat in game.winners]


def interval(share: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval. Draws only narrow the true spread, so it errs on the wide side."""
    pull = _Z_95**2 / games
    middle = (share + pull / 2) / (1 + pull)
    spread = _Z_95 * sqrt((share * (1 - share) + pull / 4) / games) / (1 + pull)
    return max(0.0, middle - spread), min(1.0, middle + spread)


def play(
    rules: Rules, names: Sequence[str], games: int, seed: int = 0, jobs: int | None = None
) -> list[Standing]:
    """Play so many games. The result depends on the seed, and not on the number of jobs."""
    check_type(names, Sequence, "a list of bots' names")
    check_type(games, SupportsIndex, "a whole number of games")
    if games < 1:
        raise ToolError(f"An arena needs at least 1 game, not {games}.")
    if len(names) not in SEATS:
        raise FarkleError("seat_count", value=len(names), least=SEATS[0], most=SEATS[-1])
    Game.new(rules, len(names))
    for name in names:
        find_bot(name)
    one_game = partial(_winners, rules, tuple(names), seed)
    jobs = jobs or os.cpu_count() or 1
    if jobs == 1:
        results = list(map(one_game, range(games)))
    else:
        try:
            with ProcessPoolExecutor(jobs) as pool:
                results = list(pool.map(one_game, range(games), chunksize=_GAMES_A_BATCH))
        except BrokenExecutor as error:
            raise ToolError(
                f"A process playing {', '.join(names)} died: did a bot crash it or call os._exit()?"
            ) from error
    standings = []
    for entrant, name in enumerate(names):
        shared = [len(winners) for winners in results if entrant in winners]
        share = sum(1 / each for each in shared) / games
        wins = shared.count(1)
        standings.append(Standing(name, wins, len(shared) - wins, share, *interval(share, games)))
    return standings
