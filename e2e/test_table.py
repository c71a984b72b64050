"""The table, with real clicks and keys."""

import pytest
from player import PHONE, SIDEWAYS, Player
from playwright.sync_api import expect
from soak import size
from typed_games import saved_game


def test_cubes_settle_on_the_roll_and_quick_taps_count_but_throw_only_once(page, site):
    player = Player(page, site, speed="normal")
    player.will_throw("152336")
    fronts = page.evaluate("""() => new Promise((resolve) => {
      new MutationObserver(() => {
        const fronts = document.querySelectorAll("[data-airborne] .cube i:first-child");
        if (fronts.length) resolve([...fronts].map((side) => side.dataset.pips).join(""));
      }).observe(document.querySelector("#dice"), { subtree: true, childList: true });
      document.querySelector("#roll").click();
    })""")
    assert fronts == "152336"
    expect(page.locator(".cube, [data-airborne]")).to_have_count(0)

    player.sit_down(saved_game("152346 keep 1", "15233"))
    for place in (0, 1):
        box = player.dice.nth(place).bounding_box()
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert player.pressed() == [True, True, False, False, False]
    player.will_throw("135", "111")
    player.roll_button.dblclick()
    player.expect_throw("135")
    assert player.record().game.throws == 3


def test_a_whole_game_is_played_to_its_result_kept_and_followed_by_a_rematch(page, site):
    target = size(1000, 2000)
    player = Player(page, site, game=saved_game(target=target), hurry=True, sound=True)
    game = player.play_to_the_end().game
    assert max(game.totals) >= target
    player.expect_totals(*game.totals)
    expect(player.result).to_contain_text("You win" if game.winners == (0,) else "Computer wins")
    expect(page.locator("#log li")).to_have_count(game.turns)

    player.press("Rematch")
    expect(page.locator(".seat .name")).to_have_text(["Computer", "You"])
    expect(player.result).to_have_count(0)
    assert len(player.stored_keys("game:")) == 1


def test_a_game_can_be_played_with_the_keyboard_alone(page, site):
    player = Player(
        page, site, game=saved_game("score 8800", "farkle", rules="classic"), shortcuts=False
    )
    keys = page.keyboard
    keys.press("?")
    expect(page.get_by_role("dialog")).to_contain_text("Take all that score")
    keys.press("Escape")
    player.will_throw("152344", "66623")
    keys.press("r")
    player.expect_throw("152344")
    player.wait_for_my_move()
    for key in "a22":
        keys.press(key)
    assert player.pressed() == [True, False, False, False, False, False]
    for _ in range(20):
        keys.press("Tab")
        if page.evaluate("document.activeElement.id") == "roll":
            break
    keys.press("Enter")
    player.expect_throw("66623")
    player.wait_for_my_move()
    keys.press("Tab")
    keys.press("Tab")
    keys.press("Space")
    keys.press("1")
    keys.press("2")
    player.expect_status("Three 6s score 600")
    player.will_throw("11")
    keys.press("r")
    player.expect_throw("11")
    player.wait_for_my_move()
    expect(player.dice.first).to_be_focused()
    keys.press("a")
    player.will_throw("111234")
    keys.press("r")
    player.expect_throw("111234")
    player.wait_for_my_move()
    keys.press("a")
    keys.press("b")
    expect(player.result).to_contain_text("You win!")
    expect(page.locator("#outcome")).to_be_focused()
    page.locator(".result-card[data-done]").wait_for()
    for _ in range(page.locator(".new-badges, .share, #rematch").count()):
        keys.press("Tab")
    keys.press("Enter")
    player.expect_totals(0, 0)


def test_four_seats_fit_a_phone_even_when_started_from_a_scrolled_screen(new_page, site):
    player = Player(new_page(**PHONE), site, route="#new")
    player.press("Add a player")
    player.press("Add a player")
    for viewport in PHONE["viewport"], SIDEWAYS["viewport"], {"width": 640, "height": 360}:
        player.page.set_viewport_size(viewport)
        check_four_seats(player, viewport)
        player.page.evaluate("localStorage.removeItem('farkle:table')")
        player.go("new")


def check_four_seats(player, viewport):
    page = player.page
    page.get_by_role("link", name="Next").click()
    page.get_by_text("More rules").click()
    page.get_by_role("radio", name="Tavern").scroll_into_view_if_needed()
    assert page.evaluate("scrollY") > 0
    player.press("Start game")
    expect(page.locator("#seats .seat")).to_have_count(4)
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
    ) == list(viewport.values())
    for button, box in zip((player.roll_button, player.bank_button), buttons, strict=True):
        assert button.bounding_box() == pytest.approx(box, abs=2)


def test_mashing_through_the_last_turn_does_not_take_the_rematch(new_page, site):
    page = new_page(tap_guard=True, **PHONE)
    page.clock.install()
    player = Player(page, site, route="#guide")
    for how in "tap", "Space":
        player.sit_down(saved_game("score 9500", "score 9000", "666234"))
        page.wait_for_selector("html:not([data-guarded])")
        mash_to_the_end(player, how)


def mash_to_the_end(player, how):
    page = player.page
    box = player.roll_button.bounding_box()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    player.will_throw("223466")
    player.bank_button.dispatch_event("click")

    def mash():
        page.clock.run_for(500)
        if how == "tap":
            page.touchscreen.tap(box["x"] + box["width"] / 3, box["y"] + box["height"] / 2)
        else:
            page.keyboard.press(how)

    while not page.locator("#table[data-over]").count():
        mash()
    for _ in range(6):
        mash()
    assert player.record().game.over
    page.clock.resume()
    page.locator("#rematch").tap()
    player.expect_totals(0, 0)
