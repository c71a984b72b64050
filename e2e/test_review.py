"""What My Stats, its badges and the review need a browser for. tests/ui has the rest."""

from bot_games import as_stored, bot_game
from player import PHONE, Player
from playwright.sync_api import expect
from typed_games import saved_game


def earn_badges_and_delete_their_game(player):
    page = player.page
    player.sit_down(saved_game("farkle", "score 10000"))
    player.roll("123456")
    player.bank("123456")
    ribbon = page.locator(".new-badges")
    expect(ribbon).to_contain_text("Straight and Hot dice")
    expect(ribbon).to_be_in_viewport(ratio=1)
    ribbon.tap()
    expect(page.locator(".badge-tile[data-earned]")).to_have_count(2)
    player.press("Straight")
    expect(page.locator("dialog")).to_contain_text("Roll 1 to 6")
    page.keyboard.press("Escape")

    player.press("Delete games")
    page.locator(".past-games button").click()
    page.get_by_role("button", name="Delete", exact=True).click()
    expect(page.locator("[data-done=all]")).to_contain_text("Finish a game")
    assert player.stored_keys("game:") == []


def test_games_are_rated_backed_up_deleted_imported_and_reviewed(new_page, site):
    page = new_page(**PHONE)
    games = [bot_game(1, rules="tavern"), bot_game(2, opponents=["easy"], rules="tavern")]
    player = Player(page, site, stored=as_stored(games), route="#stats")
    stats = page.locator("[data-done=all]")
    expect(stats).to_contain_text("after 2 rated games")
    before = stats.inner_text()
    with page.expect_download() as download:
        player.press("Download a backup")

    page.evaluate("localStorage.clear(); localStorage.seeded = 'yes'")
    player.reload()
    expect(stats).to_contain_text("Finish a game")
    earn_badges_and_delete_their_game(player)
    with page.expect_file_chooser() as chooser:
        player.press("Import a file")
    # UTF-16 needs the library that the page fetches to read files.
    saved = download.value.path().read_text("utf-8").encode("utf-16-le")
    chooser.value.set_files({"name": "backup.json", "mimeType": "text/plain", "buffer": saved})
    expect(stats.locator("a.line")).to_have_count(2)
    assert stats.inner_text() == before

    stats.locator("a.line").first.click()
    slider, place = page.get_by_role("slider"), page.locator(".stepper p")
    expect(place).not_to_contain_text("Roll 0:")
    slider.tap(position={"x": 1, "y": 50})
    expect(place).to_contain_text("Roll 0:")
    slider.press("ArrowRight")
    expect(place).to_contain_text("Roll 1:")
