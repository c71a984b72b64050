"""The score pad's typing, focus and wake lock. tests/ui/pad/test_pad.py has the rest."""

from audit import NAMES_SEEN
from player import PHONE, Player
from playwright.sync_api import expect

AWKWARD = '<b>Zoë, "Jr" (hard) #1'
COUNT_WAKE_LOCKS = """
window.locks = 0;
navigator.wakeLock.request = async () => (locks++, {released: false, release: () => locks--});
"""


def test_a_game_is_typed_in_without_losing_the_focus(new_page, site):
    page = new_page(**PHONE)
    page.add_init_script(COUNT_WAKE_LOCKS)
    player = Player(page, site, route="#pad")
    player.press("Add a player")
    expect(page.get_by_label("Name of player 3")).to_be_focused()
    page.keyboard.type(AWKWARD)
    page.get_by_role("link", name="Next").click()
    page.get_by_text("More rules").click()
    page.get_by_role("radio", name="Tavern").check()
    player.press("Start game")
    page.wait_for_function("() => locks === 1")

    points = page.get_by_label("Points this turn")
    points.press_sequentially("525\n")
    expect(page.locator(".pad").get_by_role("alert")).to_contain_text("go up in 50s")
    for key in ("Backspace", "Backspace", "5", "0", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".total")).to_have_text(["550", "0", "0"])
    expect(points).to_have_value("")
    expect(points).to_be_focused()

    dice = page.get_by_role("radio", name="Dice")
    dice.check()
    page.keyboard.type("22")
    page.get_by_role("radio", name="Points").click()
    expect(dice).to_be_checked()
    expect(dice).to_be_focused()
    page.keyboard.type("3466")
    points.press_sequentially("4000\n")
    expect(page.locator(".result-card")).to_contain_text(f"{AWKWARD} wins")
    expect(page.locator("#outcome")).to_be_focused()
    page.wait_for_function("() => locks === 0")


def test_an_evening_on_a_phone_with_a_correction_a_late_arrival_and_a_reload(new_page, site):
    page = new_page(**PHONE)
    known = ["Grandma Josephine", "Grandma Joan", "Cy", "Di", "Ed"]
    player = Player(page, site, route="#pad", family=known)

    def tap(*names, within="#page"):
        for name in names:
            page.locator(within).get_by_role("button", name=name, exact=name != "Bank").tap()

    tap(*known[:4])
    player.press("Start game")
    tap("+300", "+50", "Bank", "+500", "Bank")
    player.press("Farkle")
    page.locator("#turn-0").tap()
    tap("+1,000", "+50", "Save", within="dialog")
    player.press("Players")
    tap("Ed", "Skip Di’s turn", within="dialog")
    player.reload()
    expect(page.locator(".pad-player")).to_have_text("Ed")
    expect(page.locator("#pad-second")).to_be_in_viewport(ratio=1)
    tap("+600", "Bank")
    expect(page.locator(".total")).to_have_text(["1,050", "500", "0", "0", "600"])
    assert player.record("pad").game.totals == (1050, 500, 0, 0, 600)

    seen = page.evaluate(NAMES_SEEN, ".totals")
    assert len(set(seen)) == 5
    assert "cut" not in seen + page.evaluate(NAMES_SEEN, ".pad-turn")
