"""Coming back to a game, in the same tab or in another."""

import json

from typed_games import saved_game

from farkle import Seat
from farkle.engine.events import Roll

SEATS = (Seat("You"), *(Seat(name, "easy") for name in ("Ada", "Bot", "Cog")))


def test_a_reload_comes_back_to_the_same_dice_and_selection(visit):
    you = visit(game=saved_game("512344 keep 5", "31216"))
    you.tap("#die-3")
    you.reload()
    assert (you.faces, you.pressed) == ("31216", [False, False, False, True, False])
    assert you.text("#bank").startswith("Bank 150")


def test_a_roll_is_saved_before_it_is_shown_so_a_reload_cannot_undo_a_farkle(visit):
    you = visit(game=saved_game("111234 keep 111", "153"))
    you.select("1")
    you.will_throw("23")
    you.tap("#roll")
    assert you.faces == "153"
    you.reload()
    you.wait(0.2)
    assert "Farkle, lost 1,100" in you.texts("#log li")[-1]


def test_a_reload_in_the_computers_turn_goes_on_from_its_dice(visit):
    you = visit(game=saved_game("score 1000"))
    you.will_throw("236664")
    you.wait_until(lambda: you.faces)
    you.reload()
    assert you.faces == "236664"
    you.wait_for_my_move()
    assert (you.totals, you.record().game.throws) == ([1000, 600], 1)


def test_the_picture_for_the_next_visit_names_its_game_and_release(visit):
    you = visit(game=saved_game("score 1500", "score 350", "512344"))
    you.select("1")
    you.do(you.page.hidden)
    label, view = you.stored("cache:early-picture").split("\n")
    assert json.loads(label)["release"] == you.browser.release
    assert "Selected: 2" in you.stored("table")
    assert "1,500" in view


def test_the_picture_that_an_earlier_release_left_gives_up_its_room(visit):
    you = visit("home")
    you.device.storage.set("farkle:cache:glimpse", "a picture")
    you.reload()
    assert "farkle:cache:glimpse" not in you.device.storage.items


def test_one_tab_at_a_time_runs_the_computers_and_the_other_follows(visit):
    first = visit(game=saved_game("111234", seats=SEATS), chance_bar=True)
    second = visit(beside=first, seed=2)
    assert "It carries on here" in second.text("#notice-other-tab")
    assert "You are watching a game" in first.text("#notice-other-tab")
    # A chance bar marks the record, which would pull the lead back.
    assert (first.count("#assistant"), second.count("#assistant")) == (0, 1)
    drawn = []
    for tab in first, second:

        def noted(count, dice=tab.services.dice, tab=tab):
            drawn.append((tab, dice(count)))
            return drawn[-1][1]

        tab.page.screen.match._dice = tab.services.dice = noted

    second.bank("111")
    second.wait_until(lambda: drawn)
    assert (first.totals[0], drawn[0][0]) == (1000, second)
    for taker, other in [(first, second), (second, first), (first, second)]:
        taker.press("Play here")
        assert "You are watching a game" in other.text("#notice-other-tab")
        assert not taker.count("#notice-other-tab")
        taker.wait(1.5)

    first.browser.close()
    second.wait_for_my_move()
    assert not second.count("#notice-other-tab")
    rolls = [each.faces for each in second.record().game.events if isinstance(each, Roll)]
    assert rolls[1:] == [faces for _, faces in drawn]


def test_a_tab_that_has_not_heard_of_a_roll_cannot_roll_over_it(visit):
    deaf = visit(game=saved_game("score 500", "farkle"))
    deaf.browser.deaf = True
    visit(beside=deaf).roll("112346")
    deaf.will_throw("555234")
    deaf.tap("#roll")
    assert (deaf.faces, deaf.record().game.throws) == ("112346", 1)
