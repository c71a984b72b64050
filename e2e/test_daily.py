"""Today's dice in a browser. tests/ui has the rest."""

from datetime import UTC, datetime

from player import PHONE, Player
from playwright.sync_api import expect

NOW = datetime(2027, 1, 4, 20, tzinfo=UTC)
"""It is already the 5th in Auckland, and still the 4th in Honolulu."""
SET_CLOCK = f"""{{
  const real = Date.now, shift = {NOW.timestamp() * 1000} - real();
  Date.now = () => real() + shift;
}}"""
SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async (content) => { window.shared = content; };
"""


def test_a_daily_game_survives_a_reload_and_its_link_gives_a_friend_the_same_dice(new_page, site):
    clipboard = ["clipboard-read", "clipboard-write"]
    page = new_page(timezone_id="Pacific/Auckland", permissions=clipboard, **PHONE)
    page.add_init_script(SET_CLOCK)
    player = Player(page, site, route="#home", hurry=True)
    page.get_by_role("link", name="Today’s dice").click()
    player.bank_daily_turns(1)
    player.reload()
    player.expect_totals(150, 0)
    player.bank_daily_turns(10)
    expect(page.locator(".daily-result[data-done]")).to_contain_text("Owl: 12,000")
    expect(player.result).to_contain_text("1 day")
    expect(page.locator(".new-badges")).to_be_in_viewport(ratio=1)
    player.press("Share")
    page.get_by_label("Your name").fill("<b>Ann</b>")
    page.keyboard.press("Enter")
    expect(page.locator(".daily-share")).to_have_text("Copied")
    link = page.evaluate("navigator.clipboard.readText()").splitlines()[-1]
    assert link.startswith(f"{site.url}#daily/2027-01-05/")

    page = new_page(timezone_id="Pacific/Honolulu", locale="de-DE", **PHONE)
    page.add_init_script(SET_CLOCK)
    page.add_init_script(SHARE_SHEET)
    friend = Player(page, site, route=link.removeprefix(site.url), hurry=True)
    friend.expect_status("Würfeln vom 05.01.2027")
    expect(page.locator("#banner")).to_contain_text("<b>Ann</b>")
    friend.roll()
    friend.expect_status("3, 5, 1, 6, 3, 6")
    assert friend.faces() == "351636"
    assert friend.stored("daily") is None
    friend.go("week")
    expect(page.locator(".week-card h2")).to_have_text("<b>Ann</b> führt mit 1 Tagessieg")
    friend.press("Teilen")
    page.get_by_label("Dein Name").fill("Bo")
    page.keyboard.press("Enter")
    friend.press("Als Bild teilen")
    assert page.evaluate("createImageBitmap(shared.files[0]).then((image) => image.width)") == 1080
