"""New game, the guide and the menu."""

from player import Player
from playwright.sync_api import expect
from typed_games import saved_game

from farkle import Rules, Seat


def test_new_game_chooses_rules_seats_and_levels_and_asks_before_abandoning(page, site):
    player = Player(page, site, game=saved_game("112456"))
    player.open("New game")
    page.get_by_role("radio", name="Classic").check()
    player.press("Add a player")
    page.get_by_role("radiogroup", name="seat 2").get_by_role("radio", name="Easy").check()
    page.get_by_role("radiogroup", name="seat 3").get_by_role("radio", name="Hard").check()
    player.press("Start game")
    player.press("Keep it")
    assert player.record().game.dice == (1, 1, 2, 4, 5, 6)

    player.press("Start game")
    player.press("Abandon it")
    player.expect_totals(0, 0, 0)
    record = player.record()
    assert record.game.rules == Rules.preset("classic")
    assert record.seats == (Seat("You"), Seat("Ivory", "easy"), Seat("Jade", "hard"))
    (left,) = player.stored_keys("game:")
    assert player.record(left).notes["Abandoned"] == "yes"


def test_the_guide_follows_the_rules_in_play_and_back_returns_to_the_table(page, site):
    player = Player(page, site, game=saved_game("112456", rules="classic"))
    player.open("How to play")
    guide = page.locator("#page")
    expect(guide.get_by_role("row", name="Straight")).to_contain_text("2,500")
    expect(guide.get_by_role("row", name="Two triplets")).to_have_count(0)
    expect(guide.get_by_role("row", name="6 dice")).to_contain_text("2.3%")
    expect(guide).to_contain_text("about 608 a turn")
    page.go_back()
    expect(player.dice.first).to_be_visible()
    assert player.faces() == "112456"


def test_speed_and_sound_are_remembered(page, site):
    player = Player(page, site)
    player.press("Menu")
    page.get_by_role("radio", name="Relaxed").check()
    page.get_by_role("switch", name="Sound").check()
    player.reload()
    player.press("Menu")
    expect(page.get_by_role("radio", name="Relaxed")).to_be_checked()
    expect(page.get_by_role("switch", name="Sound")).to_be_checked()
