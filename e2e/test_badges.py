"""A badge, from the result to My Stats, and its loss when its game is deleted."""

from player import PHONE, Player
from playwright.sync_api import expect
from typed_games import saved_game


def test_a_badge_is_earned_announced_once_and_goes_with_its_game(new_page, site):
    page = new_page(**PHONE)
    player = Player(page, site, game=saved_game("farkle", "score 10000"))
    player.roll("123456")
    player.bank("123456")
    ribbon = page.locator(".new-badges")
    expect(ribbon).to_contain_text("Straight and Hot dice")
    expect(ribbon).to_be_in_viewport(ratio=1)
    ribbon.tap()
    earned = page.locator(".badge-tile[data-earned]")
    expect(earned).to_have_count(2)
    player.press("Straight")
    expect(page.locator("dialog")).to_contain_text("Roll 1 to 6")
    page.keyboard.press("Escape")

    player.go("table")
    player.reload()
    page.locator(".result-card[data-done]").wait_for()
    expect(ribbon).to_have_count(0)

    player.go("stats")
    player.press("Delete games")
    page.locator(".past-games button").click()
    page.get_by_role("button", name="Delete", exact=True).click()
    expect(page.locator("[data-done=all]")).to_contain_text("Finish a game")
    assert player.stored_keys("game:") == []
