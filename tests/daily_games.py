"""Daily games and friends' links, made without a screen."""

import random
from dataclasses import replace
from datetime import date, timedelta
from functools import cache

from farkle import Game
from farkle.play.daily.friends.link import Challenge, write_route
from farkle.play.daily.friends.sender import Sender
from farkle.play.daily.game import RULES, after_choice, daily_record
from farkle.play.games.modes import DAILY_GAME
from farkle.strategy.choice import choices

DAY = date(2027, 1, 5)
ANN, BO = Sender("a" * 12, "Ann"), Sender("b" * 12, "Bo")


@cache
def daily_game(day, seed=0):
    """A day's dice, played at random."""
    game, chance = Game.new(RULES, 1), random.Random(f"{day} {seed}")
    while not game.over:
        game = after_choice(day, game, chance.choice(choices(game)))
    return game


def finished_record(day, seed=0, *, mode=DAILY_GAME, now=1e9, **notes):
    record, game = daily_record(day, mode, "You", now), daily_game(day, seed)
    return replace(record, game=game, notes={**record.notes, "Total": str(game.totals[0]), **notes})


def route_from(sender, day=DAY, *, seed=0, days=1):
    """The route of a link to a day, with the games of so many days up to it."""
    played = [day - timedelta(back) for back in range(days)]
    return write_route(Challenge(sender, day, day, {d: daily_game(d, seed) for d in played}))
