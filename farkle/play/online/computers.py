"""The computers' play online. Every device works out their moves, and again after each reload.

So a version of their play must never change. To improve an opponent, add a version and keep the
older ones: a game's terms say which it uses.
"""

from collections.abc import Generator

from farkle.engine.game import Game
from farkle.strategy.bots import BOTS
from farkle.strategy.choice import Choice

PLAY = 2
"""The version for new games. Hard plays by the race model in 1, and by the estimate in 2."""


def choosing(game: Game, level: str, play: int) -> Generator[None, None, Choice]:
    """A computer's choice under a version of their play, worked out in slices."""
    yield
    if level == "fox":
        from farkle.strategy.bots import fox

        yield from fox.prepare(game)
    if level != "hard":
        return BOTS[level](game)
    if not (game.dice or game.offer or game.turn_points):
        return Choice()  # There is only the first throw to make.
    from farkle.strategy.advice import advising_by_estimate, advising_by_race

    # Never by a solved table, which one device may have and another lack.
    advising = advising_by_race if play == 1 else advising_by_estimate
    return (yield from advising(game))[0].choice
