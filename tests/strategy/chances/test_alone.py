"""Advice and the review for one seat, which go by mean points."""

import random

import pytest
from engine.playing import FARKLE, at, new, play

from farkle import Game, Rules, advise, win_chances
from farkle.strategy.review import review
from farkle.tools.arena import play_game

ROUNDS = Rules(ending="rounds")


def test_ten_rounds_for_the_most_points():
    game, par = Game.new(ROUNDS, 1), 0
    while not game.over:
        par += advise(game)[0].mean_points
        game = play(game, FARKLE)
    assert round(par, 2) == 6015.59


def test_advice_says_what_it_goes_by():
    best = advise(at(0, turn_points=450, dice_left=3))[0]
    assert (best.by_points, best.bank, best.mean_points, best.win_chance) == (True, True, 450, 1)
    assert not advise(at(0, turn_points=400, dice_left=3))[0].bank
    assert not advise(new())[0].by_points
    assert win_chances(new(1)) == (1,)


@pytest.mark.parametrize("ending", ["last_round", "exact"])
def test_a_bank_that_finishes_the_game_comes_first(ending):
    best = advise(at(9900, roll="123346", ending=ending))[0]
    assert (best.keep, best.bank, best.mean_points) == ((1,), True, 100)


def test_a_looming_penalty_lowers_the_mean():
    rules = Rules.preset("ten-rounds")
    safe, exposed = (advise(Game.position(rules, [2000], farkles=[n]))[0] for n in (0, 2))
    assert safe.mean_points - 500 < exposed.mean_points < safe.mean_points


def test_a_review_counts_each_decision_in_points():
    result = review(play(new(1), "111234 keep 1 bank"))
    ((_, decision),) = result.errors([0])
    assert (result.by_points, decision.grade, decision.lost) == (True, "blunder", 0)
    assert decision.lost_points == result.seats[0].lost_points == 900


@pytest.mark.parametrize("level", ["tortoise", "hard"])
def test_a_total_is_par_and_luck_less_errors(level):
    game = play_game(ROUNDS, [level], random.Random(1))
    (sums,) = review(game).seats
    assert game.totals[0] == pytest.approx(6015.59 + sums.luck_points - sums.lost_points, abs=0.01)
    assert (sums.lost_points == 0) == (level == "hard")
