"""Turns and whole games at the table."""

import re

import pytest
from typed_games import saved_game

from farkle import Seat
from farkle.engine.events import Bank, Roll

FOUR = (Seat("You"), Seat("Ivory", "easy"), Seat("Jade", "medium"), Seat("Onyx", "hard"))
TWO_PEOPLE = (Seat("Ann"), Seat("Ben"))


def test_a_first_visit_is_one_tap_from_a_throw_and_a_turn_can_be_banked(visit):
    you = visit()
    assert you.attribute("#rules", "title") == "Standard · 10,000"
    assert "Medium" in you.text("#seats")
    assert (you.faces, you.is_enabled("Bank")) == ("", False)
    you.type("1 b")
    assert you.stored("table") is None

    you.roll("112456")
    assert (you.is_enabled("Keep & roll"), you.is_enabled("Bank")) == (False, False)
    you.select("2")
    assert "The 2 does not score" in you.status
    you.select("11")
    assert "The 2 does not score" in you.status
    assert you.attributes("[data-spoiled]", "data-face") == ["2"]
    assert not you.is_enabled("Bank")
    you.tap('[data-face="2"]')
    assert "Two 1s score 200" in you.status
    assert you.text("#roll") == "Keep & roll 4 dice · 16% farkle"

    you.roll("1666")
    you.select("1666")
    assert "Three 6s and one 1 score 700 Hot dice" in you.status
    assert you.text("#stake") == "900 at risk"
    assert you.count("#tray .pips") == 2
    you.will_throw("223466")
    you.bank()
    you.wait_for_status("Badger farkled. Your turn.")
    assert you.totals == [900, 0]
    you.wait(1)
    assert "+900 → 900" in you.texts("#log li")[-1]


def test_a_double_tap_throws_once(visit):
    you = visit(game=saved_game("152346 keep 1", "15234"))
    you.select("15")
    you.will_throw("135", "111")
    you.tap("#roll")
    you.tap("#roll")
    you.wait_for_my_move()
    assert (you.faces, you.record().game.throws) == ("135", 3)


def test_a_farkle_stays_in_view_long_enough_to_read_even_at_speed(visit):
    you = visit(game=saved_game("123346"), speed="fast")
    you.select("1")
    you.will_throw("23346", "523346")
    you.tap("#roll")
    you.wait_for_status("You farkled and lost 100.")
    assert (you.text("#stake"), you.count("#tray .pips"), you.faces) == ("100 lost", 1, "23346")
    assert you.wait_until(lambda: "Computer rolled" in you.status) >= 1.15


def test_tapping_the_computers_dice_changes_nothing_and_the_felt_skips(visit):
    you = visit(game=saved_game("farkle", "666234"))
    you.wait_for_status("Computer keeps three 6s for 600.")
    before = you.stored("table")
    you.type("5")
    assert (you.pressed, you.stored("table")) == ([True] * 3 + [False] * 3, before)
    you.tap("#tray")
    assert "Computer banks 600 rather than risk 3 dice." in you.status


def test_the_computers_last_turn_is_played_in_view_before_the_result(visit):
    you = visit(game=saved_game("score 9500", "score 9000", "666234"))
    you.will_throw("112346", "2346")
    you.bank("666")
    for line in ("1,150 needed to take the lead", "Computer keeps", "Computer farkled"):
        you.wait_for_status(line)
        assert not you.count(".result-card")
    assert not you.wait_for_my_move()
    assert "You win!" in you.text(".result-card")
    assert you.browser.focused == "#outcome"


def test_a_draw_is_named(visit):
    assert "A draw" in visit(game=saved_game("score 10000", "score 10000")).text(".result-card")


def test_a_player_called_you_is_spoken_of_by_name_like_anybody_else(visit):
    you = visit(game=saved_game("score 500", seats=(Seat("You"), Seat("Ben"))))
    assert "Your" not in you.status
    assert visit(game=saved_game(seats=(Seat("Ann"), Seat("You", "easy")))).status == "Your turn."


def test_a_whole_game_is_announced_once_kept_and_followed_by_a_rematch(visit):
    you = visit()
    game = you.play_to_the_end().game
    assert max(game.totals) >= 10_000
    assert you.totals == list(game.totals)
    assert ("You win" if game.winners == (0,) else "Computer wins") in you.text(".result-card")
    assert {"throw", "select", "bank", "farkle", "last"} <= set(you.browser.sounds)
    you.wait(1)
    assert you.count("#log li") == game.turns

    heard = you.heard()
    throws = [", ".join(map(str, each.faces)) for each in game.events if isinstance(each, Roll)]
    assert re.findall(r"rolled ([\d, ]+)\.", " ".join(heard)) == throws
    banks = sum(isinstance(event, Bank) for event in game.events)
    for pattern, times in [
        (r"\w+ bank(s|ed)", banks),
        (r"\w+ farkled", game.turns - banks),
        (r"\S+ (last )?turn", game.turns),
        (r"\w+ wins? with", 1),
    ]:
        assert sum(bool(re.match(pattern, line)) for line in heard) == times

    you.reload()
    assert you.count(".result-card") == 1
    you.press("Rematch")
    assert (you.totals, you.count(".result-card")) == ([0, 0], 0)
    (kept,) = you.stored_keys("game:")
    assert you.record(kept).game == game


def test_four_seats_each_get_one_turn_in_the_last_round(visit):
    totals = ("score 8000", "score 7000", "score 9900", "score 6000")
    you = visit(game=saved_game(*totals, "farkle", "farkle", "score 300", seats=FOUR))
    you.wait_for_my_move()
    assert re.fullmatch(r"Last round · [\d,]+ more to lead", you.text("#ribbon"))
    game = you.play_to_the_end().game
    assert (game.closer, game.turns, game.outcome.reason) == (2, 10, "last_round")
    assert you.count(".result-card li") == 4


def test_the_keys_play_a_turn_and_can_be_turned_off(visit):
    you = visit(game=saved_game("score 8800", "farkle", rules="classic"))
    you.type("?")
    assert "Take all that score" in you.text("dialog")
    you.type("r")
    you.press("Close")
    assert you.faces == ""
    you.will_throw("152344", "11123")
    you.type("R a 2 2")
    assert you.pressed == [True, False, False, False, False, False]
    you.type("c r")
    you.wait_for_my_move()
    you.press("Menu")
    you.press("Keyboard shortcuts")
    you.press("Close")
    you.type("a")
    assert not any(you.pressed)


def test_the_log_sheet_follows_the_game(visit):
    you = visit(game=saved_game("farkle"))
    you.press("Game log")
    you.wait_for_my_move()
    you.wait(1)
    assert you.count("dialog .log li") == 2


@pytest.mark.parametrize("how", ["button", "key"])
def test_a_piggyback_is_offered_with_its_points_and_odds(visit, how):
    you = visit(game=saved_game("score 500", "666234 keep 666 bank", rules="greed"))
    assert "Continue from 600 with 3 dice, or start fresh?" in you.status
    assert you.text("#bank") == "Continue 600 3 dice · 28% farkle"
    you.will_throw("146")
    you.tap("#bank") if how == "button" else you.type("b c")
    you.wait_for_my_move()
    you.select("1")
    assert "Bank 700" in you.text("#bank")
    you.bank()
    you.wait_until(lambda: you.totals == [1200, 600], at_most=2)


def test_two_farkles_are_marked_and_the_third_costs_points(visit):
    turns = ("score 800", "score 300", "farkle", "score 300", "farkle", "score 300", "123346")
    you = visit(game=saved_game(*turns, rules="zilch", seats=TWO_PEOPLE))
    assert you.attributes(".marks", "aria-label") == ["2 farkles in a row"]
    you.select("1")
    assert "Every bank must be at least 300." in you.status
    you.roll("23346")
    you.wait_for_my_move()
    assert "Three farkles in a row cost 500." in you.status
    assert you.totals == [300, 900]


def test_forced_hot_dice_and_an_exact_ending_explain_themselves(visit):
    you = visit(game=saved_game("score 9000", "farkle", "223344", rules="dix-mille"))
    you.select("223344")
    assert "Hot dice must be rolled again." in you.status
    assert not you.is_enabled("Bank")
    you.roll("444166")
    you.select("4441")
    assert "500 would pass the target: you need exactly 400" in you.status
    you.tap('[data-face="1"]')
    assert "Right on the target" in you.status
    you.bank()
    assert not you.wait_for_my_move()
    assert "Exactly 10,000" in you.text(".result-card")
