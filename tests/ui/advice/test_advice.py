"""Hints, the chance to win, the coach and the computer that plays from a table."""

import pytest
from typed_games import saved_game

from farkle import Seat
from farkle.strategy.advice import advise, win_chances

BEHIND = saved_game("score 4000", "score 6500", "152336")
FAR_BEHIND = saved_game("score 9500", "farkle", seats=(Seat("You"), Seat("Computer", "hard")))


def test_a_hint_selects_the_best_dice_marks_the_game_and_can_list_every_choice(visit):
    you = visit(game=BEHIND)
    ranking = advise(you.record().game)
    you.press("Hint")
    assert "Losing it will still count" in you.text("dialog")
    you.press("No, thanks")
    assert ("Assisted" in you.record().notes, any(you.pressed)) == (False, False)
    you.press("Hint")
    you.press("Show the hint")
    assert you.status.endswith(
        "Keep just the 1. Keeping the 5 too adds only 50, and lifts the farkle risk from 8% to 16%."
    )
    assert you.pressed == [True, False, False, False, False, False]
    assert "A win is not rated" in you.text("#assistant")
    assert you.record().notes["Assisted"] == "late"

    you.type("h")
    assert you.texts("dialog details tbody td:last-child") == [
        f"{a.win_chance:.2%}" for a in ranking
    ]


def test_a_hint_in_the_first_turn_leaves_the_game_unrated(visit):
    you = visit(game=saved_game("152336"))
    you.press("Hint")
    assert "Win or lose, your rating stays" in you.text("dialog")
    you.press("Show the hint")
    assert you.record().notes["Assisted"] == "yes"


@pytest.mark.parametrize("switch", ["coach", "chance_bar"])
def test_help_that_is_on_from_the_start_is_not_late_after_an_opening_farkle(visit, switch):
    you = visit(**{switch: True})
    you.roll("223466", "223466")
    you.wait_until(lambda: you.record().game.turns == 2)
    you.wait_for_my_move()
    you.roll("111234")
    you.wait_for_my_move()
    you.type("a b")
    assert (you.record().notes["Assisted"], you.count("dialog")) == ("yes", 0)


def test_help_that_is_declined_is_turned_off_again(visit):
    you = visit(game=BEHIND, chance_bar=True)
    you.press("No, thanks")
    assert (you.text("#assistant strong"), "Assisted" in you.record().notes) == ("", False)
    assert not you.services.settings.get("chance_bar", False)


def test_the_coach_stops_only_a_serious_mistake_and_the_bar_follows_the_game(visit):
    you = visit(game=BEHIND)
    assert you.text("#assistant strong") == ""
    you.services.settings.set(chance_bar=True, coach=True)
    you.reload()
    assert "Losing it will still count" in you.text("dialog")
    assert you.text("#assistant strong") == ""
    you.press("Turn it on")
    assert you.text("#assistant strong") == f"{win_chances(you.record().game)[0]:.0%}"
    assert "Assisted" in you.record().notes

    you.select("1")
    you.roll("11115")
    you.wait_for_my_move()
    assert you.text("#assistant strong") == f"{win_chances(you.record().game)[0]:.0%}"

    you.bank("5")
    assert "You chose: Keep just one 5 and bank 150." in you.text("dialog")
    assert "leaves 4 dice, which farkle 16% of the time. Is 150 enough" in you.text("dialog")
    assert "1s" not in you.text("dialog")
    you.press("Choose again")
    assert you.record().game.dice == (1, 1, 1, 1, 5)
    you.bank()
    you.press("Play it anyway")
    assert you.record().game.totals == (4150, 6500)


def hards_answer(you):
    """Hard is far behind, and goes on where a player of points would bank."""
    you.roll("223466", "111234", "234")
    you.wait_until(lambda: "111234 keep" in you.stored("table"))
    you.wait_for_my_move()
    return you.stored("table").splitlines()[-2:]


def test_hard_fetches_its_table_once_and_does_not_mark_the_game(visit):
    you = visit(game=FAR_BEHIND)
    assert hards_answer(you) == ["111234 keep 111", "234"]
    assert you.browser.fetched == ["tables/standard.bin"]
    assert not you.count(".notice")
    assert "Assisted" not in you.record().notes


def test_without_its_table_hard_says_so_and_plays_on(visit):
    you = visit(game=FAR_BEHIND)
    you.browser.missing_files.add("tables/standard.bin")
    assert hards_answer(you) == ["111234 keep 111", "234"]
    assert "Part of the game did not load" in you.text(".notice")
