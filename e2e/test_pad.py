"""The score pad."""

from player import PHONE, Player
from playwright.sync_api import expect

NAMES = ['<b>Zoë, "Jr" (hard) #1', "Ben", "Cy", "Di", "Ed", "Flo"]
COUNT_WAKE_LOCKS = """
window.locks = 0;
navigator.wakeLock.request = async () => (locks++, {released: false, release: () => locks--});
"""


def test_six_people_play_a_game_with_an_undo_and_a_reload(new_page, site):
    page = new_page(**PHONE)
    page.add_init_script(COUNT_WAKE_LOCKS)
    player = Player(page, site, route="#pad")
    pad = page.locator(".pad")

    def score(typed):
        page.get_by_label("Points this turn").fill(typed)
        player.press("Bank")

    def enter(faces):
        for face in faces:
            player.press(f"Enter a {face}")

    def expect_totals(*totals):
        expect(pad.locator(".total")).to_have_text([f"{each:,}" for each in totals])

    for number, name in enumerate(NAMES, 1):
        if number > 2:
            player.press("Add a player")
        page.get_by_label(f"Name of player {number}").fill(name)
    page.get_by_role("radio", name="Boxed set").check()
    player.press("Start game")
    page.wait_for_function("() => locks === 1")

    for typed, reason in [
        ("525", "multiple of 50"),
        ("lots", "as a number"),
        ("450", "You need 500"),
    ]:
        score(typed)
        expect(pad.get_by_role("alert")).to_contain_text(reason)
        expect(page.get_by_label("Points this turn")).to_have_value(typed)
    for typed in ("1,500", "1 500", "1500"):
        score(typed)
    player.press("Farkle")
    score("9000")
    expect_totals(1500, 1500, 1500, 0, 9000, 0)
    player.press("Undo")
    player.press("Undo")
    expect(pad.get_by_role("status")).to_contain_text("Di needs 500 to get on the board.")

    page.get_by_role("radio", name="Dice").check()
    enter("445")
    player.reload()
    enter("463")
    for place in (0, 1, 3):
        pad.locator("[data-face]").nth(place).click()
    expect(pad.get_by_role("status")).to_contain_text("Three 4s: 400")
    page.get_by_role("button", name="Keep & roll").click()
    enter("123")
    pad.locator('[data-face="1"]').click()
    page.get_by_role("button", name="Bank 500").click()
    enter("223466")
    expect_totals(1500, 1500, 1500, 500, 0, 0)

    page.get_by_role("radio", name="Points").check()
    score("10,000")
    expect(pad).to_contain_text("Last round · 8,550 more to pass")
    for _ in range(5):
        player.press("Farkle")
    expect(pad.locator(".result-card")).to_contain_text("Flo wins")
    page.wait_for_function("() => locks === 0")
    assert len(player.stored_keys("game:")) == 1

    player.press("Undo")
    assert player.stored_keys("game:") == []
    score("10050")
    page.goto(site.url)
    expect(pad.locator(".result-card")).to_contain_text("Ed wins")
    expect(pad.get_by_role("columnheader").nth(1)).to_have_text(NAMES[0])
    assert [seat.name for seat in player.record("pad").seats] == NAMES
