"""What tells the animals apart. `python -m bench.levels` measures their strength closely."""

import random
from collections import Counter

import pytest
from engine.playing import at

from farkle import Rules, advise
from farkle.engine.record import LEVELS
from farkle.play.stats.rating import LEVEL_RATINGS
from farkle.strategy import aims
from farkle.strategy.bots import BOTS, fox
from farkle.strategy.slices import finish
from farkle.strategy.turn import Turn
from farkle.tools.arena import play_game


@pytest.fixture(scope="module")
def losses():
    """The chance to win that each level gives up in the same positions, by kind of error."""
    game = play_game(Rules(), ["hare", "medium"], random.Random(1))
    lost = {level: Counter() for level in LEVELS}
    for spot in (before for before, _, _ in game.replay() if before.dice):
        ranking = advise(spot)
        chances, best = {each.choice: each.win_chance for each in ranking}, ranking[0]
        for level in LEVELS:
            choice = BOTS[level](spot)
            kind = "keep" if choice.bank == best.choice.bank else "soon" if choice.bank else "far"
            lost[level][kind] += best.win_chance - chances[choice]
    return lost


def test_the_ladder_is_in_order_of_strength(losses):
    assert sorted(LEVELS, key=lambda level: -losses[level].total()) == list(LEVELS)
    assert sorted(LEVEL_RATINGS, key=LEVEL_RATINGS.get) == list(LEVELS) == list(BOTS)


@pytest.mark.parametrize(("level", "habit"), [("tortoise", "soon"), ("hare", "far")])
def test_the_worst_habit_is_in_character(losses, level, habit):
    assert losses[level].most_common(1)[0][0] == habit


@pytest.mark.parametrize(
    "game",
    [
        at(0, 0, roll="152346", base="zilch"),
        at(4000, 10_000, roll="115346"),
        at(9000, 8000, 10_000, roll="115346"),
        at(8500, 0, roll="115346", base="dix-mille"),
    ],
)
def test_fox_has_nothing_left_to_solve_once_prepared(game, monkeypatch):
    for aim in (aims._most_points, aims.landing, aims.reaching, aims.outlasting):
        aim.cache_clear()
    finish(fox.prepare(game))
    monkeypatch.setattr(Turn, "_solve", lambda *_: pytest.fail("solved outside a slice"))
    assert BOTS["fox"](game).keep
