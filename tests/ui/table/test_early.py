"""Adopting what the player did before Python arrived."""

import json

import pytest
from typed_games import saved_game

from farkle import Record
from farkle.engine.events import Bank, Keep, Roll
from farkle.ui.table.early import picture_of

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


def test_a_press_plays_exactly_the_dice_that_were_selected(visit):
    you = visit(game=GAME, stored=early(faces=FACES, selected=[0, 2, 3], press="bank"))
    assert you.record().game.events[2:] == (Roll(tuple(FACES)), Keep((4, 4, 4)), Bank())
    you = visit(game=GAME, stored=early(faces=FACES, selected=[1], press="roll"))
    keep, roll = you.record().game.events[3:]
    assert (keep, len(roll.faces)) == (Keep((1,)), 5)


@pytest.mark.parametrize("selected", [[], [0], [1, 4], [1, 9]])
@pytest.mark.parametrize("press", ["roll", "bank"])
def test_a_press_that_is_not_legal_is_dropped(visit, selected, press):
    you = visit(game=GAME, stored=early(faces=FACES, selected=selected, press=press))
    assert (you.faces, you.record().game.events[-1]) == ("414426", Roll(tuple(FACES)))


def test_dice_tapped_in_mid_turn_are_played(visit):
    game = saved_game("512344 keep 5", "31215")
    you = visit(game=game, stored=early(game, selected=[1, 3], press="bank"))
    assert you.record().game.totals[0] == 250


def test_an_early_farkle_is_played_out_without_moving_the_dice(visit):
    you = visit(game=GAME, stored=early(faces=[2, 3, 4, 6, 6, 2], selected=[0], press="roll"))
    assert you.faces == "234662"
    you.wait_until(lambda: you.count("#banner .farkle"))
    assert (you.faces, you.page.screen.state.tumbles) == ("234662", 1)
    assert you.record().game.throws == 1


@pytest.mark.parametrize(
    "stored",
    [
        early(None, faces=FACES),
        early(saved_game("score 50"), faces=FACES),
        early(faces=[1, 1], press="roll"),
        early(faces=[7] * 6),
        early(faces="111111"),
        early(faces=FACES, selected=3),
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


def dice_in(view):
    found = []

    def walk(node):
        if isinstance(node, list):
            if str(node[1].get("id")).startswith("die-"):
                found.append(node)
            for child in node[2]:
                walk(child)

    walk(json.loads(view))
    return found


@pytest.mark.usefixtures("visit")
def test_a_die_differs_from_its_template_only_in_what_the_script_fills_in():
    facts, _, template = picture_of(Record.from_text(GAME)).split("\n")
    rolled = Record.from_text(saved_game("score 500", "farkle", "414426"))
    dice = dice_in(template)
    for die, face, label in zip(dice, FACES, json.loads(facts)["labels"], strict=True):
        die[1] |= {"data_face": face, "aria_label": label.replace("{face}", str(face))}
    assert dice == dice_in(picture_of(rolled).split("\n")[2])
