"""Par: what the play that scores most on average makes of a day's dice, unseen in advance."""

from datetime import date

from farkle.engine.game import Game
from farkle.play.daily.game import RULES, after_choice
from farkle.strategy.chances.alone import mean_points
from farkle.strategy.slices import Sliced


def par_game(day: date) -> Sliced[Game]:
    """The day's game as par plays it."""
    game = Game.new(RULES, 1)
    while not game.over:
        (best, _), *_ = yield from mean_points(game)
        game = after_choice(day, game, best)
        yield
    return game


def turn_scores(game: Game) -> tuple[int, ...]:
    """What each finished turn of a game alone has added to the total."""
    return tuple(
        after.totals[0] - before.totals[0]
        for before, _, after in game.replay()
        if after.turns > before.turns
    )
