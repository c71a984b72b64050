"""Adopting what the player did before Python arrived."""

import json

import pytest
from typed_games import saved_game

from farkle.engine.events import Bank, Keep, Roll

GAME = saved_game("score 500", "farkle")
FACES = [4, 1, 4, 4, 2, 6]


def early(game=GAME, **moves):
    return {"early": json.dumps({"game": game, **moves})}


@pytest.mark.parametrize("game", [None, GAME])
def test_the_roll_and_selection_are_adopted_once(visit, game):
    you = visit(game=game, stored=early(game, faces=FACES, selected=[0, 1]))
    for _ in range(2):
        assert (you.faces, you.pressed) == ("414426", [True, True, False, False, False, False])
        assert (you.record().game.throws, you.stored("early")) == (1, None)
        you.reload()


def test_a_set_that_was_begun_before_python_arrived_is_finished_after(visit):
    you = visit(game=GAME, stored=early(faces=FACES, selected=[0], tapped=[0]))
    you.type("3 4")
    assert you.pressed == [True, False, True, True, False, False]
    you.type("1")
    assert not any(you.pressed)


def test_a_whole_turn_is_replayed(visit):
    then = [[[0, 1, 2, 3], [5, 1]], [[0, 1], [1, 2, 3, 3, 4, 6]]]
    you = visit(game=GAME, stored=early(faces=FACES, then=then, selected=[0], press="bank"))
    assert you.record().game.events[2:] == (
        *(Roll(tuple(FACES)), Keep((1, 4, 4, 4)), Roll((5, 1)), Keep((1, 5))),
        *(Roll((1, 2, 3, 3, 4, 6)), Keep((1,)), Bank()),
    )
    assert (you.totals, you.stored("early")) == ([1250, 0], None)


@pytest.mark.parametrize(
    "moves",
    [
        *({"selected": places, "press": "bank"} for places in ([], [0], [1, 4], [1, 9], [1, -1])),
        {"then": [[[0], [1] * 5]], "selected": [0], "press": "bank"},
        {"then": [[[1], [1] * 6]], "selected": [1], "press": "bank"},
        {"selected": [1], "press": "roll"},
    ],
    ids=str,
)
def test_the_turn_stops_before_a_move_that_is_not_legal(visit, moves):
    you = visit(game=GAME, stored=early(faces=FACES, **moves))
    assert (you.faces, you.record().game.events[-1]) == ("414426", Roll(tuple(FACES)))


def test_a_bank_that_the_rules_forbid_leaves_the_dice_selected(visit):
    game = saved_game(entry=500)
    you = visit(game=game, stored=early(game, faces=FACES, selected=[1], press="bank"))
    assert (you.totals, you.pressed[1]) == ([0, 0], True)


def test_dice_tapped_in_mid_turn_are_played(visit):
    game = saved_game("512344 keep 5", "31215")
    you = visit(game=game, stored=early(game, selected=[1, 3], press="bank"))
    assert you.record().game.totals[0] == 250


def test_moves_are_played_once_though_the_table_selects_an_only_keep_as_it_opens(visit):
    game = saved_game("223344")
    you = visit(game=game, stored=early(game, then=[[[*range(6)], [1, 2, 3, 4, 5, 6]]]))
    assert (you.record().game.throws, you.record().game.turn_points) == (2, 1500)


def test_an_earlier_releases_bank_of_the_dice_that_the_game_has_selected_is_played(visit):
    game = saved_game("155234").replace("\n\n", "\nSelected: 1 2\n\n")
    assert visit(game=game, stored=early(game, press="bank")).record().game.totals[0] == 150


def test_an_early_farkle_lies_still_for_a_moment_before_the_computer_rolls(visit):
    you = visit(game=GAME, stored=early(faces=[2, 3, 4, 6, 6, 2], selected=[]))
    you.wait(1)
    assert (you.faces, you.page.screen.state.tumbles) == ("234662", 1)
    assert "You farkled." in you.status
    you.wait_until(lambda: you.record().game.throws > 1, at_most=1)


@pytest.mark.parametrize(
    "stored",
    [
        early(None, faces=FACES),
        early(saved_game("score 50"), faces=FACES),
        early(faces=[1, 1], press="roll"),
        early(faces=[7] * 6),
        early(faces="111111"),
        early(faces=FACES, selected=3),
        early(faces=FACES, then=[3]),
        {"early": "[]"},
        {"early": "{"},
    ],
)
def test_moves_that_are_damaged_or_follow_another_game_are_dropped(visit, stored):
    you = visit(game=GAME, stored=stored)
    assert (you.stored("table"), you.stored("early")) == (GAME, None)


def test_a_running_tab_cannot_roll_over_the_roll_of_one_that_is_loading(visit):
    you = visit(game=GAME)
    you.device.storage.items["farkle:early"] = early(faces=FACES)["early"]
    you.will_throw("555234")
    you.tap("#roll")
    assert (you.faces, you.record().game.throws) == ("414426", 1)


def test_the_picture_is_left_on_hiding_from_any_screen_and_only_once(visit):
    you = visit("home", game=saved_game("score 500", "farkle", rules="zilch"))
    you.do(you.page.hidden)
    label, picture = map(json.loads, you.stored("cache:early-picture").split("\n"))
    assert (label["game"], picture["turn"]["hand"]) == (you.stored("table"), 6)
    assert you.stored("cache:early-throws").startswith(f"{label['throws']}\n")
    for key in ("picture", "throws"):
        you.device.storage.items[f"farkle:cache:early-{key}"] += " "
    you.do(you.page.hidden)
    assert [you.stored(f"cache:early-{key}")[-1] for key in ("picture", "throws")] == [" "] * 2


def test_the_usual_scoring_needs_no_table_of_its_own(visit):
    you = visit(game=saved_game(target=5000, entry=500))
    you.do(you.page.hidden)
    assert you.stored("cache:early-picture")
    assert you.stored("cache:early-throws") is None
