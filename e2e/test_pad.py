"""The score pad's typing, focus and wake lock. tests/ui/test_pad.py has the rest."""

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
    expect(page.get_by_role("button", name="Rematch")).to_be_focused()
    page.wait_for_function("() => locks === 0")
