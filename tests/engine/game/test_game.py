import copy

import pytest
from engine.playing import CLASSIC, FARKLE, STANDARD, at, faces, new, play

from farkle import Game, IllegalMove
from farkle.engine.errors import FarkleError
from farkle.engine.game.state import Outcome, TurnEnd


def test_a_turn():
    game = new().roll([1, 1, 2, 4, 5, 6]).keep([1, 1])
    assert (game.turn_points, game.dice_left, game.dice, game.totals) == (200, 4, (), (0, 0))
    game = game.roll([1, 6, 6, 6]).keep([1, 6, 6, 6]).bank()
    assert (game.totals, game.seat, game.turn_points, game.dice_left) == ((900, 0), 1, 0, 6)
    assert (game.winners, game.throws, game.turns) == ((), 2, 1)


def test_combinations_do_not_build_across_throws():
    assert play(new(), "112346 keep 11", "1234 keep 1").turn_points == 300


def test_scoring_dice_may_be_left_out():
    assert play(new(), "111555 keep 5").turn_points == 50


def test_a_farkle_passes_the_turn_and_leaves_what_was_lost_in_view():
    game = play(new(), "123346 keep 1", "64322")
    assert (game.totals, game.seat, game.turn_points, game.dice_left) == ((0, 0), 1, 0, 6)
    assert game.last_turn == TurnEnd(0, False, 100, tray=((1,),), dice=faces("64322"))


def test_three_pairs_is_a_farkle_only_when_it_is_off():
    assert play(new(), "223344").seat == 0
    assert play(new(three_pairs=0), "223344").seat == 1


@pytest.mark.parametrize("lines", [["123456 keep 123456"], ["111234 keep 111", "555 keep 555"]])
def test_hot_dice_are_thrown_again_or_banked(lines):
    game = play(new(), *lines)
    assert (game.hot_dice, game.dice_left, game.turn_points) == (True, 6, 1500)
    assert game.bank().totals == (1500, 0)
    assert play(game, "122346 keep 1").turn_points == 1600


def test_banking_from_a_throw_sets_the_dice_aside_first():
    game = play(new(), "152346")
    assert game.bank([5, 1]) == game.keep([1, 5]).bank()
    assert game.bank([5, 1]).totals == (150, 0)


@pytest.mark.parametrize("base", ["standard", "classic"])
def test_passing_the_target_does_not_end_a_turn(base):
    game = play(at(9900, 0, base=base), "111234 keep 111")
    assert (game.over, game.seat, game.closer) == (False, 0, None)
    assert play(game, "234").totals == (9900, 0)


def test_every_other_seat_has_exactly_one_more_turn():
    game = play(at(9000, 9900, 9500, 0), FARKLE, "122346 keep 1 bank")
    assert game.closer == 1
    for seat, line in [(2, "111234 keep 111 bank"), (3, FARKLE), (0, "111555 keep 111555 bank")]:
        assert (game.over, game.seat, game.closer) == (False, seat, 1)
        game = play(game, line)
    assert game.outcome == Outcome((0,), "last_round")


def test_the_closer_wins_unless_passed():
    assert play(at(9000, 10_000), "122346 keep 1 bank").winners == (1,)


def test_equal_highest_totals_are_a_draw():
    assert play(at(9900, 10_000, 500), "122346 keep 1 bank").winners == (0, 1)


def test_first_to_bank_wins_at_once():
    game = play(at(9900, 9950, base="classic"), "122346 keep 1 bank")
    assert game.outcome == Outcome((0,), "first_to_bank")


def test_the_500th_throw_ends_the_game_on_the_banked_totals():
    game = play(new(), "122346 keep 1 bank", *[FARKLE] * 498)
    assert (game.over, game.seat) == (False, 1)
    game = play(game, "111111")
    assert (game.outcome, game.totals) == (Outcome((0,), "roll_cap"), (100, 0))


def test_500_farkles_are_a_draw_only_under_the_cap():
    assert play(new(), *[FARKLE] * 500).outcome == Outcome((0, 1), "roll_cap")
    assert not play(Game.new(CLASSIC), *[FARKLE] * 501).over


def test_position():
    game = Game.position(STANDARD, (4000, 6500), turn_points=300, roll=[1, 5, 2, 3, 3])
    assert (game.seat, game.dice_left, game.dice) == (0, 5, (1, 5, 2, 3, 3))
    assert game.bank([1, 5]).totals == (4450, 6500)
    assert at(0, 500, entry=500).entered == (False, True)
    assert at(0, 10_000, 10_500).closer == 1
    assert at(10_000, 0).winners == (0,)
    assert at(0, 10_000, base="classic").winners == (1,)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ({"totals": []}, "1 to 8 seats"),
        ({"totals": [0] * 9}, "1 to 8 seats"),
        ({"totals": [-50, 0]}, "A total"),
        ({"totals": [0, 75]}, "multiple of 50"),
        ({"turn_points": -50}, "turn's points"),
        ({"roll": [1] * 7}, "number of dice"),
        ({"roll": [0]}, "1 to 6"),
        ({"farkles": [3, 0]}, "count of farkles"),
        ({"offer": (300, 3)}, "no turn to continue"),
    ],
    ids=str,
)
def test_a_bad_position_names_the_cause(arguments, named):
    with pytest.raises(FarkleError, match=named):
        Game.position(STANDARD, **{"totals": [0, 0], **arguments})


THROWN = play(new(), "112346")
KEPT = THROWN.keep([1])
OVER = at(10_000, 0)
CARRIED = play(new(carry_over="after_bank"), "111234 keep 111 bank", "carry")


@pytest.mark.parametrize(
    ("game", "move", "argument", "code", "named"),
    [
        (new(), "roll", [1] * 5, "dice_count", "6 dice, not 5"),
        (KEPT, "roll", [1] * 6, "dice_count", "5 dice, not 6"),
        (new(), "roll", [1, 2, 3, 4, 5, 7], "bad_face", "not 7"),
        (new(), "roll", [1.0] * 6, "bad_face", "not 1.0"),
        (new(), "roll", [True] * 6, "bad_face", "not True"),
        (THROWN, "roll", [1] * 6, "keep_first", "Set aside"),
        (new(), "keep", [1], "throw_first", "Throw"),
        (KEPT, "keep", [1], "throw_first", "Throw"),
        (THROWN, "keep", [], "keep_first", "Set aside"),
        (THROWN, "keep", [2], "spoiled", "The 2"),
        (THROWN, "keep", [1, 1, 4], "spoiled", "The 4"),
        (THROWN, "keep", [5], "not_thrown", "face 5"),
        (THROWN, "keep", [1, 1, 1], "not_thrown", "3 cannot"),
        (new(), "bank", None, "throw_first", "Throw"),
        (THROWN, "bank", None, "keep_first", "Set aside"),
        (THROWN, "bank", [1, 6], "spoiled", "The 6"),
        (CARRIED, "bank", None, "throw_first", "Throw"),
        (play(new(entry=500), "112346"), "bank", [1], "below_entry", "500, not 100"),
        (play(new(min_bank=300), "112346"), "bank", [1], "below_min_bank", "300, not 100"),
        (at(0, 0, turn_points=900, must_roll_hot_dice=True), "bank", None, "must_roll", "Hot"),
        (at(9900, 0, roll="112346", ending="exact"), "keep", [1, 1], "past_target", "100 more"),
        (new(), "carry", None, "no_offer", "no turn"),
        (new(), "tally", 125, "bad_points", "not 125"),
        (KEPT, "tally", 500, "turn_begun", "with dice"),
        (CARRIED, "tally", 1000, "below_carried", "1,000"),
        (new(entry=500), "tally", 450, "below_entry", "500, not 450"),
        (at(9900, 0, ending="exact"), "tally", 150, "past_target", "100 more"),
        (OVER, "roll", [1] * 6, "over", "over"),
        (OVER, "keep", [1], "over", "over"),
        (OVER, "bank", None, "over", "over"),
        (OVER, "carry", None, "over", "over"),
        (OVER, "tally", 50, "over", "over"),
    ],
)
def test_an_illegal_move_names_its_cause_and_changes_nothing(game, move, argument, code, named):
    before = copy.copy(game)
    with pytest.raises(IllegalMove, match=named) as caught:
        getattr(game, move)(*([] if argument is None else [argument]))
    assert caught.value.code == code
    assert game == before
