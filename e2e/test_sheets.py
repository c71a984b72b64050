"""Sheets under double taps, arrow keys and the browser's Back button."""

from player import PHONE, Player
from playwright.sync_api import expect
from typed_games import saved_game

from farkle import Seat

PEOPLE = Seat("Ann"), Seat("Ben")


def test_a_double_tap_acts_only_on_what_was_there_for_its_first_tap(new_page, site):
    page = new_page(tap_guard=True, reduced_motion="reduce", **PHONE)
    page.clock.install()
    player = Player(page, site, game=saved_game("score 500", "farkle", "152346"), shortcuts=False)
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))

    def middle(control):
        box = control.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap_quickly(*controls):
        page.clock.run_for(1000)
        for point in [middle(each) for each in controls]:
            page.touchscreen.tap(*point)
            page.clock.run_for(450)

    def button(name):
        return page.get_by_role("button", name=name, exact=True)

    tap_quickly(player.dice.nth(0), player.dice.nth(1))
    assert player.pressed()[:3] == [True, True, False]
    for name in ("Menu", "Game log"):
        tap_quickly(*[button(name)] * 3)
        expect(page.get_by_role("dialog")).to_be_visible()
        tap_quickly(*[button("Close")] * 2)
        expect(page.get_by_role("dialog")).to_have_count(0)

    player.go("new")
    page.clock.run_for(1000)  # The page follows a new address on a timer.
    add = button("Add a player")
    add.scroll_into_view_if_needed()
    before = middle(add)
    tap_quickly(add, add)
    assert middle(add) != before
    expect(page.locator(".line-up .field")).to_have_count(3)
    expect(page.get_by_role("dialog")).to_have_count(0)

    page.get_by_role("radio", name="The highest roll").dispatch_event("click")
    page.evaluate("localStorage.removeItem('farkle:table')")
    tap_quickly(*[button("Start game")] * 2)
    expect(page.get_by_role("dialog")).to_contain_text("Who starts")

    page.evaluate("text => localStorage.setItem('farkle:pad', text)", saved_game(seats=PEOPLE))
    player.go("pad")
    tap_quickly(*[button("+50")] * 3)
    expect(page.get_by_label("Points this turn")).to_have_value("150")


def test_back_closes_a_sheet_and_otherwise_leads_to_the_screen_before(page, site):
    player = Player(page, site, route="#home")
    sheet = page.get_by_role("dialog")

    def expect_screen(route, heading):
        expect(sheet).to_have_count(0)
        expect(page).to_have_url(f"{site.url}#{route}")
        expect(page.locator("h1")).to_have_text(heading)

    def back():
        page.evaluate("history.back()")

    home, guide = ("home", page.inner_text("h1")), ("guide", "How to play")
    player.open("How to play")
    entries = page.evaluate("history.length")
    page.evaluate("window.heading = document.querySelector('h1')")
    player.press("Menu")
    back()
    expect_screen(*guide)
    assert page.evaluate("heading.isConnected"), "the screen was not opened afresh"

    for _ in range(3):
        player.press("Menu")
        player.press("Close")
    assert page.evaluate("history.length") == entries + 1
    back()
    expect_screen(*home)
    page.evaluate("history.forward()")
    expect_screen(*guide)

    player.open("New game")
    back()
    expect_screen(*guide)

    player.press("Menu")
    player.reload()
    expect_screen(*guide)
    player.press("Back")
    expect_screen(*home)

    player.press("Menu")
    page.get_by_role("radio", name="English").focus()
    for _ in range(2):
        before = page.locator("html").get_attribute("lang")
        page.keyboard.press("ArrowRight")
        expect(page.locator("html")).not_to_have_attribute("lang", before)
        expect(sheet.locator("[name=language]:checked")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("#menu")).to_be_focused()
