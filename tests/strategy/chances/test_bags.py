"""Advice with special dice and with sets to add to. The true chances are the solver's."""

import random

import pytest
from soak import size

from farkle import Game, Rules, advise, win_chances
from farkle.engine.dice import draw
from farkle.strategy.advice import is_exact
from farkle.strategy.choice import choices

TAVERN = Rules.preset("tavern")
SHORT = TAVERN.but(target=2000)
HEAVY, ODD, WILD, SURE = "10:1:1:1:1:1", "4:1:4:1:4:1", "1w:1:1:1:1:1", "1:0:0:0:1:0"


def bag(*dice):
    return ",".join([*dice, *["fair"] * (6 - len(dice))])


def played_out(game, rng):
    while not game.over:
        ranking = advise(game)
        assert {each.choice for each in ranking} == set(choices(game))
        figures = [each.win_chance for each in ranking]
        assert figures == sorted(figures, reverse=True)
        game = ranking[0].apply(game)
        if not ranking[0].bank:
            game = game.roll(draw(game.in_hand, rng.randbytes))
        assert game.throws < 500
    return game


@pytest.mark.parametrize(
    ("bags", "truth"),
    [
        ((bag(WILD), None), 0.653815),
        ((bag(HEAVY, HEAVY, ODD, ODD, WILD), bag(*[ODD] * 6)), 0.683574),
    ],
)
def test_each_seat_has_its_own_bag(bags, truth):
    assert win_chances(Game.new(SHORT, 2, bags))[0] == pytest.approx(truth, abs=0.01)


def test_the_plain_die_is_kept_and_the_heavy_one_thrown_again():
    game = Game.position(SHORT, (0, 0), roll=(1, 1, 2, 3, 4, 6), bags=(bag(HEAVY), None))
    best = advise(game)[0]
    assert (best.places, best.bank) == ((1,), False)


@pytest.mark.parametrize(
    "game",
    [
        Game.new(TAVERN, 2, (None, bag(HEAVY))),
        Game.new(SHORT.but(add_to_set=True), 2),
        Game.new(SHORT.but(three_twos=1000), 2),
    ],
    ids=["bags", "add_to_set", "three_twos"],
)
def test_no_table_for_fair_dice_and_plain_scoring_is_used(game):
    assert not is_exact(game)
    assert advise(game) == advise(game, estimate=True)


def test_a_set_that_can_be_added_to_makes_a_throw_better():
    def best(rules):
        return advise(Game.position(rules, (0, 0), 200, roll=(4, 4, 4, 2, 3)))[0]

    assert best(TAVERN).bank
    assert not best(TAVERN.but(add_to_set=True, of_a_kind="flat")).bank


@pytest.mark.parametrize("ending", ["first_to_bank", "last_round", "equal_turns", "rounds"])
def test_the_better_bag_is_the_favourite_from_either_seat(ending):
    rules, bags = TAVERN.but(target=1500, rounds=2, ending=ending), (bag(*[ODD] * 6), None)
    for seat in (0, 1):
        game = Game.position(rules, (0, 0), bags=bags[:: 1 - 2 * seat])
        assert win_chances(game)[seat] > 0.65
        # The rival's turn is played on its own dice, so this holds only if they were assumed.
        game = Game.position(rules, (0, 0), 600, bags=game.bags)
        banked = next(each.win_chance for each in advise(game) if each.bank)
        assert banked == pytest.approx(win_chances(game.bank())[0], abs=0.02)


@pytest.mark.parametrize("ending", ["first_to_bank", "last_round"])
def test_bags_that_never_farkle_still_end_their_turns(ending):
    game = Game.new(TAVERN.but(target=1000, ending=ending), 2, [bag(*[SURE] * 6)] * 2)
    assert played_out(game, random.Random(0)).winners


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(size(2, 40)))
def test_advice_plays_out_games_with_bags_under_any_options(seed):
    rng = random.Random(seed)
    options = {
        "ending": ["equal_turns", "rounds", "last_round", "exact", "first_to_bank"],
        "tie": ["play_off", "draw", "earliest"],
        "instant_win": ["none", "any"],
        "must_keep_all": [False, False, True],
        "must_confirm": [False, False, True],
        "must_roll_hot_dice": [False, True],
        "add_to_set": [False, False, True],
        "farkle_penalty": [0, 1000],
        "entry": [0, 500],
        "roll_cap": [0, 12],
    }
    chosen = {key: rng.choice(values) for key, values in options.items()}
    dice = [HEAVY, ODD, WILD, SURE, "0:1:1:1:0:1"]
    bags = [bag(*[rng.choice(dice)] * rng.randint(1, 3)) for _ in range(2)]
    played_out(Game.new(TAVERN.but(target=1000, rounds=2, **chosen), 2, bags), rng)
