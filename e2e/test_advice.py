"""Advice in the browser, where its solved table must be fetched."""

from player import Player
from playwright.sync_api import expect
from typed_games import saved_game

from farkle import Seat

YOU_AND_HARD = (Seat("You"), Seat("Computer", "hard"))


def hards_answer(player):
    """Hard is far behind, and goes on where a player of points would bank."""
    player.will_throw("223466", "111234", "234")
    player.roll_button.click()
    player.page.wait_for_function("() => localStorage['farkle:table'].includes('111234 keep')")
    assert player.wait_for_my_move()
    return player.stored("table").splitlines()[-2:]


FAR_BEHIND = saved_game("score 9500", "farkle", seats=YOU_AND_HARD)


def test_hard_plays_from_its_table_without_marking_the_game(page, own_site):
    player = Player(page, own_site, game=FAR_BEHIND, hurry=True)
    assert hards_answer(player) == ["111234 keep 111", "234"]
    assert sum(name.endswith("standard.bin") for name in own_site.requests) == 1
    expect(page.get_by_text("did not load")).to_have_count(0)
    assert "Assisted" not in player.record().notes


def test_without_its_table_hard_says_so_and_plays_on(new_page, own_site):
    own_site.faults["standard.bin"] = 404
    player = Player(new_page(allow_errors=True), own_site, game=FAR_BEHIND, hurry=True)
    assert hards_answer(player) == ["111234 keep 111", "234"]
    expect(player.page.get_by_text("Part of the game did not load")).to_be_visible()
    player.roll("152336")
    player.expect_throw("152336")
    player.press("Hint")
    player.press("Show the hint")
    player.expect_status("Keep just the 1")
