"""Storage that is full or blocked."""

import json
from pathlib import Path

from bot_games import bot_game
from player import Player
from playwright.sync_api import expect
from typed_games import saved_game

from farkle import Record

BLOCK = """
Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied.", "SecurityError"); },
});
"""
# Copies of these games until no more fit, then ballast for the last few characters.
FILL = """(texts) => {
  let games = 0;
  try {
    for (;; games++) {
      const id = games.toString(16).padStart(17, "0");
      const text = texts[games % texts.length].replace(/Id: .*/, `Id: ${id}`);
      localStorage.setItem(`farkle:game:${id}`, text);
    }
  } catch {}
  try { for (;;) localStorage.ballast += "x"; } catch {}
  return games;
}"""


def backup_from(player, notice):
    with player.page.expect_download() as download:
        notice.get_by_role("button", name="Download a backup").click()
    return json.loads(Path(download.value.path()).read_text())


def test_a_thousand_games_fit_and_a_full_storage_drops_none(page, site):
    player = Player(page, site, game=saved_game("score 500", "farkle"))
    page.evaluate("localStorage.ballast = ''")
    fitted = page.evaluate(FILL, [bot_game(number, "medium").to_text() for number in range(10)])
    print(fitted, "games fit")
    assert fitted >= 1000

    player.roll("112346")
    player.expect_throw("112346")
    warning = page.locator("#notice-unsaved")
    expect(warning).to_contain_text("not being saved")
    assert player.record().game.throws == 0
    assert len(player.stored_keys("game:")) == fitted

    # A backup replays every game that My Stats has not seen, so most are taken away first.
    page.evaluate("""() => Object.keys(localStorage).filter((key) => key.includes(":game:"))
      .slice(3).forEach((key) => localStorage.removeItem(key))""")
    backup = backup_from(player, warning)
    assert len(backup["games"]) == 3
    assert Record.from_text(backup["playing"][0]).game.dice == (1, 1, 2, 3, 4, 6)
    player.select("1")
    expect(warning).to_be_hidden()
    assert player.record().game.throws == 1


def test_with_storage_blocked_play_goes_on_even_through_an_error(new_page, site):
    page = new_page(allow_errors=True)
    page.add_init_script(BLOCK)
    player = Player(page, site)
    player.roll("112346")
    player.expect_throw("112346")
    warning = page.locator("#notice-unsaved")
    expect(warning).to_contain_text("not being saved")
    assert backup_from(player, warning)["playing"][0].endswith("\n112346\n")

    page.evaluate("() => { crypto.getRandomValues = () => { throw new Error('no dice'); }; }")
    player.wait_for_my_move()  # R does nothing while the dice are in the air.
    page.keyboard.press("a")
    page.keyboard.press("r")
    expect(page.locator("#notice-trouble")).not_to_contain_text("is saved")
    player.press("Carry on")
    expect(page.locator("#notice-trouble")).to_be_hidden()
    assert player.faces() == "112346"
    page.keyboard.press("b")
    expect(page.locator("#seats .total").first).to_have_text("200")
