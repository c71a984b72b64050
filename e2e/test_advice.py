"""Advice when the host refuses its solved table. test_offline.py has one that arrives."""

from player import Player
from playwright.sync_api import expect
from typed_games import saved_game

from farkle import Seat

YOU_AND_HARD = (Seat("You"), Seat("Computer", "hard"))
FAR_BEHIND = saved_game("score 9500", "farkle", seats=YOU_AND_HARD)


def test_without_its_table_hard_says_so_and_plays_on(new_page, own_site):
    own_site.faults["standard.bin"] = 404
    player = Player(new_page(allow_errors=True), own_site, game=FAR_BEHIND, hurry=True)
    player.roll("223466", "111234", "234")
    player.page.wait_for_function("() => localStorage['farkle:table'].includes('111234 keep')")
    assert player.wait_for_my_move()
    # Hard is far behind, and goes on where a player of points would bank.
    assert player.stored("table").splitlines()[-2:] == ["111234 keep 111", "234"]
    expect(player.page.get_by_text("Part of the game did not load")).to_be_visible()
    player.roll("152336")
    player.expect_throw("152336")
    player.press("Hint")
    player.press("Show the hint")
    player.expect_status("Keep just the 1")
