"""Hints, the chance to win, the coach and the computer that plays from a table."""

from typed_games import saved_game

from farkle import Seat
from farkle.strategy.advice import advise, win_chances

BEHIND = saved_game("score 4000", "score 6500", "152336")
FAR_BEHIND = saved_game("score 9500", "farkle", seats=(Seat("You"), Seat("Computer", "hard")))


def test_a_hint_selects_the_best_dice_marks_the_game_and_can_list_every_choice(visit):
    you = visit(game=BEHIND)
    ranking = advise(you.record().game)
    assert "Assisted" not in you.record().notes
    you.press("Hint")
    assert f"throw 5 dice: 8% to farkle, {ranking[0].win_chance:.0%} to win against" in you.status
    assert you.pressed == [True, False, False, False, False, False]
    assert "Assisted, not rated" in you.text("#assistant")
    assert you.record().notes["Assisted"] == "yes"

    you.type("h")
    assert you.texts("dialog tbody td:last-child") == [f"{a.win_chance:.2%}" for a in ranking]
    assert "Win, exact" in you.text("dialog")


def test_the_coach_stops_only_a_serious_mistake_and_the_bar_follows_the_game(visit):
    you = visit(game=BEHIND)
    assert you.text("#assistant strong") == ""
    you.press("Menu")
    you.press("Show the chance to win")
    you.press("Coach")
    you.press("Close")
    assert you.text("#assistant strong") == f"{win_chances(you.record().game)[0]:.0%}"
    assert "Assisted" in you.record().notes

    you.select("1")
    you.roll("11115")
    you.wait_for_my_move()
    assert you.text("#assistant strong") == f"{win_chances(you.record().game)[0]:.0%}"

    you.bank("5")
    assert "You chose: Keep only one 5 and bank 150." in you.text("dialog")
    you.press("Rethink")
    assert you.record().game.dice == (1, 1, 1, 1, 5)
    you.bank()
    you.press("Play on")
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
    assert "table for perfect play could not be loaded" in you.text(".notice")
