"""Each option that changes the play, alone."""

import pytest
from engine.playing import FARKLE, at, new, play

from farkle import IllegalMove
from farkle.engine.game.state import Offer, Outcome

BANK_100 = "122346 keep 1 bank"
BANK_500 = "555234 keep 555 bank"


def test_no_score_keeps_all_six_as_hot_dice():
    game = play(new(three_pairs=0, no_score=500), "223366 keep 223366")
    assert (game.turn_points, game.hot_dice) == (500, True)
    assert play(game, "122346 keep 1", "22346").seat == 1


def test_entry_holds_for_the_first_bank_only():
    assert not play(new(entry=500), "444236 keep 444").can_bank
    assert play(new(entry=500), BANK_500, FARKLE, BANK_100).totals == (600, 0)


def test_a_seat_that_a_penalty_empties_need_not_enter_again():
    game = play(new(entry=500, farkle_penalty=1000), BANK_500, *[FARKLE] * 7)
    assert game.totals == (0, 0)
    assert play(game, BANK_100).totals == (100, 0)


def test_min_bank_holds_for_a_winning_bank():
    assert not play(at(9950, 0, min_bank=300), "112346 keep 11").can_bank
    assert play(at(9950, 0, min_bank=300), "333246 keep 333").can_bank


def test_hot_dice_that_must_be_thrown_can_be_banked_a_throw_later():
    game = play(new(must_roll_hot_dice=True), "123456 keep 123456")
    assert not game.can_bank
    assert play(game, BANK_100).totals == (1600, 0)


def test_every_third_farkle_running_costs_the_penalty():
    game = play(at(2000, 200, farkle_penalty=500), *[FARKLE] * 4)
    assert (game.totals, game.farkles) == ((2000, 200), (2, 2))
    game = play(game, FARKLE, FARKLE)
    assert (game.totals, game.farkles, game.last_turn.penalty) == ((1500, 0), (0, 0), 200)
    assert play(game, *[FARKLE] * 4).totals == (1500, 0)
    assert play(game, *[FARKLE] * 5).totals == (1000, 0)


def test_a_bank_resets_the_farkles():
    assert play(new(farkle_penalty=500), *[FARKLE] * 4, BANK_100).farkles == (0, 2)


def test_allow_negative():
    assert play(new(farkle_penalty=500, allow_negative=True), *[FARKLE] * 5).totals == (-500, 0)


def test_piggybacking():
    game = play(new(carry_over="after_bank"), BANK_500)
    assert game.offer == Offer(500, 3)
    assert play(game, "carry", "123 keep 1 bank").totals == (500, 600)
    assert play(game, BANK_100).totals == (500, 100)
    assert play(game, "123456 keep 123456 bank").offer == Offer(1500, 6)
    assert play(game, FARKLE).offer is None


def test_only_an_entered_seat_is_offered_a_turn():
    assert play(new(carry_over="after_bank", entry=500), BANK_500).offer is None


def test_stealing():
    game = new(carry_over="after_farkle")
    assert play(game, FARKLE).offer is None
    assert play(game, BANK_500).offer is None
    assert play(game, "555234 keep 555", "234", "carry", "123 keep 1 bank").totals == (0, 600)


def test_a_throw_that_could_only_pass_an_exact_target_is_a_farkle():
    assert play(at(9950, 0, ending="exact"), "112346").seat == 1


def test_an_exact_landing_may_always_be_banked():
    game = at(8500, 0, ending="exact", must_roll_hot_dice=True, min_bank=2000)
    assert play(game, "123456 keep 123456 bank").outcome == Outcome((0,), "exact")


def test_a_turn_that_fills_the_exact_gap_is_not_offered():
    assert play(at(0, 9500, ending="exact", carry_over="after_bank"), BANK_500).offer is None


def test_the_earliest_wins_a_tie():
    game = play(at(9900, 9900, tie="earliest"), FARKLE, BANK_100, BANK_100)
    assert (game.totals, game.winners) == ((10_000, 10_000), (1,))


def test_five_dice_begin_every_turn_and_hot_dice():
    game = play(new(base="five-dice"), "11123 keep 111", "15 keep 15")
    assert (game.turn_points, game.dice_left, game.hot_dice) == (1150, 5, True)
    assert game.bank().dice_left == play(game, "22346").dice_left == 5
    assert play(new(dice=5, no_score=500), "22346 keep 22346").hot_dice
    assert not play(new(dice=5, must_roll_hot_dice=True), "11155 keep 11155").can_bank


def test_a_full_house():
    assert play(new(full_house=1500), "333442 keep 33344").turn_points == 1500


def test_must_keep_all():
    game = play(new(must_keep_all=True), "115234")
    assert [each.faces for each in game.selections] == [(1, 1, 5)]
    with pytest.raises(IllegalMove, match="Every scoring die"):
        game.keep([1, 1])
    assert play(at(9900, 0, must_keep_all=True, ending="exact"), "115234").seat == 1


def test_must_confirm():
    game = play(new(must_confirm=True), "444236 keep 444")
    assert (game.unconfirmed, game.bank_refusal.code) == (True, "must_confirm")
    assert play(game, "126 keep 1 bank").totals == (500, 0)
    assert not play(game, "222 keep 222").can_bank
    assert play(new(must_confirm=True), "115234 keep 115").bank_refusal is None
    assert play(at(9600, 0, must_confirm=True, ending="exact"), "444236 keep 444 bank").over


def test_an_instant_win():
    won = Outcome((0,), "instant_win")
    assert play(at(0, 9500, instant_win="ones"), "111111").outcome == won
    assert not play(at(0, 9500, instant_win="ones"), "222222").over
    assert not play(new(instant_win="any"), "523346 keep 5", "11111").over
    assert play(new(instant_win="any"), "123456 keep 123456", "222222").outcome == won
    assert play(at(9950, 0, instant_win="any", ending="exact", dice=5), "22222").outcome == won


def test_typed_turns_follow_the_same_rules():
    game = new(8, target=1000).tally(1000)
    for _ in range(6):
        game = game.tally(0)
    assert game.tally(1050).winners == (7,)
