"""Special dice before Python arrives, and under a finger. tests/ui/bags has the rest."""

from player import PHONE, Player
from playwright.sync_api import expect

from farkle import Game, Record, Rules, Seat

# Each die has one face, and the third's is wild.
SURE = "0:0:0:1:0:0,0:0:0:1:0:0,1w:0:0:0:0:0,0:1:0:0:0:0,0:1:0:0:0:0,1:0:0:0:0:0"


def test_a_roll_waits_for_python_and_a_long_press_selects_nothing(new_page, own_site):
    game = Record(Game.new(Rules.preset("tavern"), 1, [SURE]), (Seat("Ann"),)).to_text()
    page = new_page(allow_errors=True, **PHONE)
    player = Player(page, own_site, stored={"format-2:table": game})
    own_site.faults[".wasm"] = "held"
    page.route("**/*.wasm", lambda route: route.continue_())  # This turns the HTTP cache off.
    page.reload(wait_until="domcontentloaded")
    expect(page.locator("#seats .name")).to_have_text("Ann")
    expect(player.roll_button).to_be_disabled()
    expect(page.locator("[data-waiting] #loading-text")).to_contain_text("%")
    own_site.resume.set()
    player.roll_button.tap()
    wild = page.locator('#die-2[data-wild][aria-disabled="false"]:not([data-airborne])')
    box = wild.bounding_box()
    assert player.faces() == "441221"

    touch = page.context.new_cdp_session(page)
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    expect(page.get_by_role("dialog")).to_contain_text("The 1 is wild.")
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.get_by_role("button", name="Close").tap()
    page.locator("#die-0").click(delay=700)  # A mouse sends a click however long it is held.
    page.get_by_role("button", name="Close").click()
    expect(page.locator("#dice [aria-pressed=true]")).to_have_count(0)
    wild.tap()
    expect(page.locator("#dice [aria-pressed=true]")).to_have_count(3)
