"""Coming back to a game."""

from player import Player
from playwright.sync_api import expect
from typed_games import saved_game


def test_the_scores_and_dice_show_before_python_has_arrived(page, own_site):
    player = Player(page, own_site, game=saved_game("score 1500", "score 350"))
    player.roll("512344")
    player.select("1")
    own_site.faults[".wasm"] = "held"
    page.route("**/*.wasm", lambda route: route.continue_())  # This turns the HTTP cache off.
    page.reload(wait_until="domcontentloaded")
    player.expect_totals(1500, 350)
    dice = page.locator("#dice .die:visible")
    assert "".join(dice.evaluate_all("dice => dice.map(die => die.dataset.face)")) == "512344"
    expect(page.locator("#dice [aria-pressed=true]")).to_have_attribute("data-face", "1")

    # A picture of some other game is not shown.
    page.evaluate("game => localStorage.setItem('farkle:table', game)", saved_game("score 50"))
    page.reload(wait_until="domcontentloaded")
    expect(page.locator("#seats .total").first).to_be_hidden()
    expect(dice).to_have_count(0)
    assert page.locator("html").get_attribute("data-ready") is None
