"""Coming back to a game."""

from player import Player
from playwright.sync_api import expect
from typed_games import saved_game


def test_a_reload_comes_back_to_the_same_dice_and_selection(page, site):
    player = Player(page, site)
    player.roll("512344")
    player.select("5")
    player.roll("31216")
    player.expect_throw("31216")
    player.dice.nth(3).click()
    player.reload()
    assert (player.faces(), player.pressed()) == ("31216", [False, False, False, True, False])
    expect(page.locator(".running")).to_have_text("Turn 50 + 100")


def test_a_throw_is_saved_before_it_is_shown_so_a_reload_cannot_undo_a_farkle(page, site):
    player = Player(page, site, game=saved_game("111234 keep 111", "123"))
    player.select("1")
    player.will_throw("23")
    saved = page.evaluate("""() => {
      document.querySelector("#roll").click();
      return localStorage.getItem("farkle:table");
    }""")
    assert saved.endswith("123 keep 1\n23\n")
    player.reload()
    player.wait_for_my_move()
    expect(page.locator("#log li").last).to_contain_text("Farkle, lost 1,100")


def test_a_reload_in_the_computers_turn_goes_on_from_its_dice(page, site):
    player = Player(page, site, game=saved_game("111234"), speed="relaxed")
    player.will_throw("236664")
    player.bank("111")
    player.expect_status("Computer threw 2, 3, 6, 6, 6, 4.")
    player.reload()
    assert player.faces() == "236664"
    player.wait_for_my_move()
    player.expect_totals(1000, 600)
    assert player.record().game.throws == 2


def test_an_unreadable_save_is_set_aside_and_a_new_game_can_be_played(page, site):
    damaged = saved_game("112456 keep 11", "1666 keep 4")
    player = Player(page, site, game=damaged)
    expect(page.get_by_role("alert")).to_contain_text("set aside, not deleted. Line 7")
    player.roll("112456")
    player.expect_throw("112456")
    (copy,) = player.stored_keys("unreadable:")
    assert player.stored(copy) == damaged


def test_the_scores_and_dice_show_before_python_has_arrived(page, own_site):
    player = Player(page, own_site, game=saved_game("score 1500", "score 350"))
    player.roll("512344")
    player.select("1")
    page.wait_for_function("() => localStorage['farkle:cache:glimpse']?.includes('A 1')")
    own_site.faults[".wasm"] = "held"
    page.route("**/*.wasm", lambda route: route.continue_())  # This turns the HTTP cache off.
    page.reload(wait_until="domcontentloaded")
    player.expect_totals(1500, 350)
    dice = page.locator("#glimpse .die:visible")
    assert "".join(dice.evaluate_all("dice => dice.map(die => die.dataset.pips)")) == "512344"
    expect(page.locator("#glimpse .ringed")).to_have_attribute("data-pips", "1")

    # A picture of some other game is not shown.
    page.evaluate("game => localStorage.setItem('farkle:table', game)", saved_game("score 50"))
    page.reload(wait_until="domcontentloaded")
    expect(page.locator("#seats .total").first).to_be_hidden()
    expect(dice).to_have_count(0)
    assert page.locator("html").get_attribute("data-ready") is None
