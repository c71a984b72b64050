"""The estimate where games are decided. The true chances are the solver's, or from played games."""

import random

import pytest
from engine.playing import throw
from soak import size

from farkle import Game, Rules, advise, win_chances
from farkle.strategy.bots import BOTS

GREED, TEN_ROUNDS = Rules.preset("greed"), Rules.preset("ten-rounds")
HARSH = Rules(farkle_penalty=10_000, allow_negative=True)

STRICT_BANKS = {"entry": 500, "min_bank": 500, "must_roll_hot_dice": True, "dice": 6}


def banking(game):
    return next(each.win_chance for each in advise(game) if each.bank)


def test_a_bank_short_of_the_target_leaves_the_rival_to_go_for_it():
    rules = Rules(base="classic", min_bank=300, target=5000)
    game = Game.position(rules, (4400, 4450), 200, (2, 5, 5))
    best = advise(game)[0]
    assert (best.keep, best.bank) == ((5, 5), False)
    assert banking(game) == pytest.approx(0.427, abs=0.005)
    assert best.win_chance - banking(game) == pytest.approx(0.095, abs=0.005)


@pytest.mark.parametrize(
    ("rules", "totals", "points", "dice", "farkles", "truth"),
    [
        (Rules(), (9800, 9950, 7000), 150, 3, None, 0.42),
        (GREED, (9650, 9950), 300, 3, None, 0.46),
        (HARSH, (8000, 8000), 500, 1, (0, 2), 0.57),
    ],
)
def test_a_bank_is_worth_what_follows_it(rules, totals, points, dice, farkles, truth):
    game = Game.position(rules, totals, points, dice_left=dice, farkles=farkles)
    assert banking(game) == pytest.approx(truth, abs=0.03)
    assert banking(game) == pytest.approx(win_chances(game.bank())[0], abs=0.03)


@pytest.mark.parametrize(
    ("rules", "totals", "points", "dice", "more"),
    [
        (GREED, (8850, 9800), 1000, 1, {}),
        (GREED, (9150, 9000, 9500), 2000, 4, {}),
        (GREED, (8350, 8750, 7850), 1000, 2, {}),
        (GREED, (2550, 2900, 2000), 2000, 4, {}),
        (GREED, (8950, 8750, 8950, 8900), 2000, 4, {}),
        (HARSH, (9400, 9900), 400, 2, {"farkles": (2, 2)}),
        (HARSH, (9300, 9750), 300, 2, {"farkles": (2, 2)}),
        (Rules(farkle_penalty=3000), (8900, 9550), 1000, 2, {"farkles": (1, 2)}),
        (TEN_ROUNDS, (9150, 9900, 9850), 400, 3, {"round_number": 9, "first_seat": 1}),
        (TEN_ROUNDS, (8600, 9250, 8700), 1000, 4, {"round_number": 9, "first_seat": 2}),
    ],
)
def test_the_chance_does_not_jump_at_a_bank(rules, totals, points, dice, more):
    game = Game.position(rules, totals, points, dice_left=dice, **more)
    assert banking(game) == pytest.approx(win_chances(game.bank())[0], abs=0.03)


@pytest.mark.parametrize(
    ("options", "totals", "truth"),
    [
        ({"base": "ten-thousand", "target": 2000}, (0, 1000), 0.280),
        ({"base": "five-dice", "target": 3000, **STRICT_BANKS}, (0, 2100), 0.265),
    ],
)
def test_an_exact_target_is_judged_well_from_before_entry(options, totals, truth):
    rules = Rules.from_dict({**options, "ending": "exact", "tie": "earliest"})
    assert win_chances(Game.position(rules, totals))[0] == pytest.approx(truth, abs=0.02)


@pytest.mark.slow
def test_a_free_throw_is_taken_however_large_the_lead():
    keys = "three_ones straight low_straight high_straight three_pairs four_and_pair two_triplets"
    rules = Rules.from_dict(dict.fromkeys([*keys.split(), "no_score"], 10_000))
    game = Game.position(rules, (0, 0), 20_550)
    assert not advise(game)[0].bank
    assert banking(game) == pytest.approx(0.93, abs=0.02)


def test_under_equal_turns_only_later_seats_reply():
    rules = Rules(ending="equal_turns")
    first, last = (
        Game.position(rules, (9500, 9900), 500, dice_left=2, first_seat=seat) for seat in (0, 1)
    )
    assert banking(last) == 1
    assert banking(first) == pytest.approx(win_chances(first.bank())[0], abs=1e-4)
    assert banking(first) < 0.2


def test_a_lead_counts_for_more_as_the_rounds_run_out():
    rules = Rules.preset("ten-rounds")
    games = [Game.position(rules, (12_000, 11_000), round_number=number) for number in range(1, 11)]
    chances = [win_chances(game)[0] for game in games]
    assert chances == sorted(chances)
    assert 0.6 < chances[0] < 0.7 < 0.8 < chances[-1]


def test_only_the_tied_leaders_have_a_chance_in_a_play_off():
    game = Game.position(Rules(tie="play_off"), (9900, 10_200, 500), 300, dice_left=2).bank()
    assert game.play_off == (0, 1)
    chances = win_chances(game)
    assert chances[2] == 0
    assert 0.35 < chances[0] < 0.5
    assert sum(chances) == pytest.approx(1)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(size(3, 40)))
def test_hard_finishes_games_under_any_options(seed):
    rng = random.Random(seed)
    options = {
        "dice": [5, 6],
        "ending": ["equal_turns", "rounds", "last_round", "exact"],
        "tie": ["play_off", "draw", "earliest"],
        "instant_win": ["none", "any"],
        "must_keep_all": [False, True],
        "must_confirm": [False, True],
        "carry_over": ["none", "after_bank", "after_farkle"],
        "farkle_penalty": [0, 500],
        "entry": [0, 500],
    }
    chosen = {key: rng.choice(values) for key, values in options.items()}
    game = Game.new(Rules(target=1500, rounds=2, **chosen), rng.randint(2, 6))
    while not game.over:
        chances = win_chances(game)
        assert sum(chances) == pytest.approx(1)
        assert min(chances) >= 0
        choice = BOTS["hard"](game)
        game = choice.apply(game) if choice.bank else throw(choice.apply(game), rng)


@pytest.mark.parametrize(
    ("options", "totals", "truth"),
    [
        ({"base": "standard", "target": 2000}, (0, 600), 0.41),
        ({"base": "five-dice", "target": 2000, "ending": "first_to_bank"}, (750, 0), 0.804),
        ({"base": "five-dice", "target": 1500, "ending": "exact"}, (0, 400), 0.378),
    ],
    ids=str,
)
def test_a_high_entry_in_a_short_game_is_judged_as_the_solver_does(options, totals, truth):
    rules = Rules.from_dict({**options, "entry": 1000})
    assert win_chances(Game.position(rules, totals))[0] == pytest.approx(truth, abs=0.015)


def test_more_points_are_better_when_the_least_bank_is_more_than_is_needed():
    game = Game.position(Rules(target=5000, min_bank=3000), (0, 2350, 0), 3550, (1, 1, 3))
    assert [each.keep for each in advise(game) if each.bank] == [(1, 1), (1,)]


def test_a_leader_with_a_turn_to_come_may_lose_the_lead_to_a_penalty():
    more = {"farkles": (1, 2, 0), "round_number": 10, "first_seat": 2}
    game = Game.position(TEN_ROUNDS, (8900, 9750, 9100), 800, dice_left=2, **more)
    assert banking(game) == pytest.approx(win_chances(game.bank())[0], abs=1e-4)
    assert banking(game) > 0.1
