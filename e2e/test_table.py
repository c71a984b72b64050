"""A turn at the table, with real clicks."""

import re

import pytest
from player import PHONE, SIDEWAYS, Player
from playwright.sync_api import expect
from typed_games import saved_game

from farkle import Seat

FOUR = (Seat("You"), Seat("Ivory", "easy"), Seat("Jade", "medium"), Seat("Onyx", "hard"))
RECORD_STATUS = """() => {
  window.said = [];
  const text = (query) => document.querySelector(query).textContent;
  new MutationObserver(() => said.push([performance.now(), text("#status"), text("#result")]))
    .observe(document.querySelector("#table"), {subtree: true, childList: true});
}"""


def test_a_first_visit_is_one_tap_from_a_throw_and_a_turn_can_be_banked(page, site):
    player = Player(page, site)
    expect(page.locator("#rules-title")).to_have_text("Standard · 10,000")
    expect(page.locator("#seats")).to_contain_text("Medium")
    expect(player.dice).to_have_count(0)
    expect(player.bank_button).to_be_disabled()
    page.keyboard.press("1")
    page.keyboard.press("b")

    player.roll("112456")
    player.expect_throw("112456")
    expect(player.roll_button).to_be_disabled()
    expect(player.bank_button).to_be_disabled()

    player.select("2")
    player.expect_status("The 2 does not score")
    player.select("11")
    player.expect_status("The 2 does not score")
    expect(player.bank_button).to_be_disabled()
    page.locator('[data-face="2"]').click()
    player.expect_status("Two 1s: 200")
    expect(player.roll_button).to_have_text("Keep & roll 4 dice · 16% farkle")

    player.roll("1666")
    player.select("1666")
    player.expect_status("Three 6s and a 1: 700")
    player.expect_status("Hot dice")
    expect(page.locator(".running")).to_have_text("Turn 200 + 700")
    expect(page.locator("#tray .pips")).to_have_count(2)
    player.will_throw("223466")
    player.bank()
    player.expect_status("Computer farkled. Your turn.")
    player.expect_totals(900, 0)
    expect(page.locator("#log li").last).to_contain_text("+900 → 900")


def test_quick_taps_select_both_dice_and_a_double_tap_throws_once(page, site):
    player = Player(page, site, game=saved_game("152346 keep 1", "15234"))
    for place in (0, 1):
        box = player.dice.nth(place).bounding_box()
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert player.pressed() == [True, True, False, False, False]
    player.will_throw("135", "111")
    player.roll_button.dblclick()
    player.expect_throw("135")
    assert player.record().game.throws == 3


def test_a_farkle_stays_in_view_long_enough_to_read_even_at_speed(page, site):
    player = Player(page, site, game=saved_game("123346"))
    page.evaluate(RECORD_STATUS)
    player.select("1")
    player.roll("23346", "523346")
    page.wait_for_function("""() => {
      const text = (query) => document.querySelector(query).textContent;
      window.seen = [text("#points"), document.querySelectorAll("#tray .pips").length,
        [...document.querySelectorAll("[data-face]")].map((die) => die.dataset.face).join("")];
      return text("#news") === "You farkled and lost 100.";
    }""")
    assert page.evaluate("seen") == ["Lost 100", 1, "23346"]
    player.wait_for_my_move()
    said = page.evaluate("said")
    appeared = next(time for time, status, _ in said if "lost 100" in status)
    replaced = next(time for time, status, _ in said if "Computer threw" in status)
    assert replaced - appeared >= 1200


def test_tapping_the_computers_dice_does_nothing(page, site):
    page.add_init_script(
        "window.setTimeout = ((real) => (f, ms) => real(f, ms > 500 ? 1e6 : ms))(setTimeout)"
    )
    player = Player(page, site, game=saved_game("farkle", "666234"), speed="normal")
    player.expect_status("Computer keeps three 6s: 600")
    before = player.stored("table")
    player.dice.nth(4).click(force=True)
    page.keyboard.press("5")
    assert player.pressed() == [True, True, True, False, False, False]
    assert player.stored("table") == before

    page.locator("#tray").click()
    player.expect_status("Computer banks 600 rather than throw 3 dice at 28% to farkle.")


def test_the_computers_last_turn_is_played_in_view_before_the_result(page, site):
    player = Player(page, site, game=saved_game("score 9500", "score 9000", "666234"))
    page.evaluate(RECORD_STATUS)
    player.will_throw("112346", "2346")
    player.bank("666")
    expect(player.result).to_contain_text("You win!")
    early = [status for _, status, result in page.evaluate("said") if not result]
    assert any("1,150 needed to pass" in status for status in early)
    assert any("Computer keeps" in status for status in early)
    assert any("Computer farkled" in status for status in early)


def test_a_draw_is_named(page, site):
    player = Player(page, site, game=saved_game("score 10000", "score 10000"))
    expect(player.result).to_contain_text("A draw")


def test_a_whole_game_is_played_to_its_result_kept_and_followed_by_a_rematch(page, site):
    player = Player(page, site, hurry=True, sound=True)
    game = player.play_to_the_end().game
    assert max(game.totals) >= 10_000
    player.expect_totals(*game.totals)
    expect(player.result).to_contain_text("You win" if game.winners == (0,) else "Computer wins")
    expect(page.locator("#log li")).to_have_count(game.turns)

    player.reload()
    expect(player.result).to_be_visible()
    player.press("Rematch")
    player.expect_totals(0, 0)
    expect(player.result).to_have_count(0)
    (kept,) = player.stored_keys("game:")
    assert player.record(kept).game == game


def test_four_seats_each_get_one_turn_in_the_last_round(page, site):
    start = saved_game(
        "score 8000",
        "score 7000",
        "score 9900",
        "score 6000",
        "farkle",
        "farkle",
        "score 300",
        seats=FOUR,
    )
    player = Player(page, site, game=start, hurry=True)
    player.wait_for_my_move()
    expect(page.locator("#ribbon")).to_contain_text(re.compile(r"Last round · [\d,]+ more to pass"))
    game = player.play_to_the_end().game
    assert (game.closer, game.turns, game.outcome.reason) == (2, 10, "last_round")
    expect(player.result.locator("li")).to_have_count(4)


def test_a_game_can_be_played_with_the_keyboard_alone(page, site):
    player = Player(page, site, game=saved_game("score 8800", "farkle", rules="classic"))
    keys = page.keyboard
    keys.press("?")
    expect(page.get_by_role("dialog")).to_contain_text("Select all that score")
    keys.press("Escape")
    player.will_throw("152344", "66623")
    keys.press("r")
    player.expect_throw("152344")
    keys.press("a")
    keys.press("2")
    assert player.pressed() == [True, False, False, False, False, False]
    for _ in range(20):
        keys.press("Tab")
        if page.evaluate("document.activeElement.id") == "roll":
            break
    keys.press("Enter")
    player.expect_throw("66623")
    keys.press("Tab")
    keys.press("Tab")
    keys.press("Space")
    keys.press("1")
    keys.press("2")
    player.expect_status("Three 6s: 600")
    player.will_throw("11")
    keys.press("r")
    player.expect_throw("11")
    expect(player.dice.first).to_be_focused()
    keys.press("a")
    player.will_throw("111234")
    keys.press("r")
    player.expect_throw("111234")
    keys.press("a")
    keys.press("b")
    expect(player.result).to_contain_text("You win!")
    expect(page.locator("#rematch")).to_be_focused()
    keys.press("Enter")
    player.expect_totals(0, 0)


@pytest.mark.parametrize("screen", [PHONE, SIDEWAYS, {"viewport": {"width": 640, "height": 360}}])
def test_four_seats_fit_a_phone_even_when_started_from_a_scrolled_screen(new_page, site, screen):
    page = new_page(**screen)
    player = Player(page, site, route="#new")
    player.press("Add a player")
    player.press("Add a player")
    page.get_by_role("radio", name="Tavern").scroll_into_view_if_needed()
    assert page.evaluate("scrollY") > 0
    player.press("Start game")
    buttons = player.roll_button.bounding_box(), player.bank_button.bounding_box()
    player.roll("112456")
    player.select("11")
    for target in page.locator(
        "#seats .seat, #status, #table button:visible, .top button:visible"
    ).all():
        expect(target).to_be_in_viewport(ratio=0.99)
        assert min(target.bounding_box()[side] for side in ("width", "height")) >= 44
    page.mouse.move(0, 0)
    assert page.evaluate(
        "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    ) == list(screen["viewport"].values())
    for button, box in zip((player.roll_button, player.bank_button), buttons, strict=True):
        assert button.bounding_box() == pytest.approx(box, abs=2)
