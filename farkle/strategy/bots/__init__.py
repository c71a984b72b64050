"""The computer players."""

from collections.abc import Callable

from farkle.engine.game import Game, check_game
from farkle.strategy.bots.badger import Badger
from farkle.strategy.bots.hare import Hare
from farkle.strategy.bots.magpie import Magpie
from farkle.strategy.bots.tortoise import Tortoise
from farkle.strategy.choice import Choice

Bot = Callable[[Game], Choice]
"""A computer player: a function from an unfinished game to a legal choice, always the same one."""


def _advised(game: Game, estimate: bool) -> Choice:
    check_game(game)
    if not (game.dice or game.offer or game.turn_points):
        return Choice()  # There is only the first throw to make.
    from farkle.strategy.advice import advise

    return advise(game, estimate=estimate)[0].choice


def hard(game: Game) -> Choice:
    """The hard computer, which plays the first choice of `advise`."""
    return _advised(game, estimate=False)


def estimate(game: Game) -> Choice:
    """The hard computer without the solved tables."""
    return _advised(game, estimate=True)


def _fox(game: Game) -> Choice:
    """The computer that plays every turn for the most points."""
    from farkle.strategy.bots.fox import Fox

    return Fox()(game)


def _points(game: Game) -> Choice:
    """A bot that plays each turn for the most points, and only its last turn for the win."""
    from farkle.strategy.bots.scorer import Scorer

    return Scorer()(game)


BOTS: dict[str, Bot] = {
    "tortoise": Tortoise(),
    "easy": Magpie(),
    "hare": Hare(),
    "medium": Badger(),
    "fox": _fox,
    "hard": hard,
}
"""The computer players by level, from the weakest to the strongest."""

YARDSTICKS: dict[str, Bot] = {"points": _points, "estimate": estimate}
"""Players that benchmarks compare others with. The page does not offer them."""
