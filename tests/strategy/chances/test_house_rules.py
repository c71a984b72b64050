"""Whole games under each option alone, and under seeded random combinations of them."""

import random
from contextlib import suppress

import pytest
from engine.playing import at
from plain_farkle import best_turn
from soak import size

from farkle import Choice, Record, Rules, RulesError, Seat, advise
from farkle.engine.options import OFF
from farkle.play.text.rule_links import from_link, to_link
from farkle.strategy import aims
from farkle.strategy.bots import BOTS, YARDSTICKS
from farkle.strategy.choice import choices
from farkle.strategy.review import review
from farkle.tools.arena import play_game

PLAYERS = BOTS | YARDSTICKS
SHORT = {"target": 1000, "rounds": 2}
ON = {
    "dice": [5],
    "four_alike": ["plus100", 1500],
    "five_alike": ["x10"],
    "six_alike": [5000, "x4"],
    "full_house": [1500, 250],
    "must_keep_all": [True],
    "must_confirm": [True],
    "instant_win": ["any", "ones"],
    "add_to_set": [True],
    "three_twos": [1000, 0],
    "three_threes": [150],
    "three_fours": [2000],
    "three_fives": [100],
    "three_sixes": [1200],
    "ending": ["rounds", "equal_turns", "exact", "first_to_bank"],
    "tie": ["play_off", "earliest"],
}
OTHERS = {
    "entry": [500],
    "min_bank": [300],
    "must_roll_hot_dice": [True],
    "no_score": [500],
    "farkle_penalty": [500],
    "allow_negative": [True],
    "carry_over": ["after_bank", "after_farkle"],
    "roll_cap": [0, 12],
}


def random_rules(rng):
    while True:
        some = {key: rng.choice(each) for key, each in (ON | OTHERS).items() if rng.random() < 0.4}
        with suppress(RulesError):
            return Rules(**SHORT, **some)


def check_a_game(rules, seats, rng):
    game = play_game(rules, rng.sample(list(PLAYERS), seats), rng)
    record = Record(game, (Seat("Ann"),) * seats)
    assert Record.from_text(record.to_text()) == record
    assert from_link(to_link(rules)) == Rules.from_dict(rules.to_dict()) == rules
    for moment in review(game).moments:
        legal = choices(moment.game)
        assert sum(moment.chances) == pytest.approx(1)
        assert all(0 <= chance <= 1 for chance in moment.chances)
        assert {each.choice for each in advise(moment.game)} == set(legal)
        assert not legal or all(bot(moment.game) in legal for bot in PLAYERS.values())


def test_every_later_option_is_tried():
    assert OFF.keys() <= (ON | SHORT).keys()


@pytest.mark.parametrize(
    "change", [*({key: ON[key][0]} for key in ON), {"ending": "equal_turns"}], ids=str
)
def test_each_option_alone(change):
    check_a_game(Rules(**SHORT, **change), 2, random.Random(str(change)))


@pytest.mark.parametrize("seed", range(size(4, 400)))
def test_options_in_random_combinations(seed):
    rng = random.Random(seed)
    check_a_game(random_rules(rng), seed % 4 + 1, rng)


@pytest.mark.parametrize(
    "options",
    [
        {"dice": 5, "instant_win": "any"},
        {"must_keep_all": True},
        {"must_confirm": True},
        {"dice": 5, "must_confirm": True, "must_roll_hot_dice": True, "full_house": 500},
    ],
    ids=str,
)
def test_a_chase_agrees_with_plain_recursion(options):
    rules = Rules(**options)
    turn = aims.reaching(rules.scoring, rules.must_roll_hot_dice, 1.0)
    expected = best_turn(rules, 50, lambda total: float(total >= 850), 0.0, far=9000)
    assert turn.throw(aims.place_in_chase(800), rules.dice) == pytest.approx(expected, abs=1e-6)


def test_the_mean_under_must_confirm_agrees_with_plain_recursion():
    rules = Rules(dice=5, must_confirm=True, min_bank=500)
    turn = aims.most_points(rules.scoring, False, 500, 300)
    assert turn.throw(0, 5) == pytest.approx(best_turn(rules, 0, float, -300, far=20_000))


@pytest.mark.parametrize("name", PLAYERS)
def test_a_sure_win_is_taken_rather_than_a_combination_to_confirm(name):
    game = at(9900, 0, roll="144423", must_confirm=True, ending="first_to_bank")
    assert PLAYERS[name](game) == Choice((1,), bank=True)


@pytest.mark.parametrize("name", ["medium", "fox", "hard"])
def test_a_large_turn_is_not_risked_on_confirming_a_small_triplet(name):
    game = at(0, 0, turn_points=2000, roll="12223", must_confirm=True)
    assert PLAYERS[name](game) == Choice((1,), bank=True)


@pytest.mark.parametrize("name", ["hare", "medium", "fox", "points"])
def test_the_target_means_nothing_in_a_game_of_rounds(name):
    game = at(12_000, 11_000, turn_points=100, dice_left=4, ending="rounds")
    assert not PLAYERS[name](game).bank
