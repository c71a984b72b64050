"""The result fits its screen, and a player who is still pressing cannot leave it."""

import soak
from player import PHONE, Player
from playwright.sync_api import expect
from typed_games import saved_game

from farkle import Seat

SIZES = [(640, 360), *soak.size([], [(844, 390), (820, 1180)]), (1280, 800), (360, 640)]
BOXES = "(nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON())"
CONTROLS_AT = """(places) => [...document.querySelectorAll("main :is(a, button, input)")]
  .filter((control) => control.checkVisibility({ visibilityProperty: true }))
  .filter((control) => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    return places.some((at) =>
      left < at.right && right > at.left && top < at.bottom && bottom > at.top);
  }).map((control) => control.textContent)"""
# Words that are printed over other words, and standings that do not fit.
OVERPRINTED = """() => {
  const card = document.querySelector(".result-card"), lines = [];
  const texts = document.createTreeWalker(card, NodeFilter.SHOW_TEXT), range = new Range();
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (text.parentElement.closest(".unseen, .race, .name") || !text.data.trim()) continue;
    range.selectNode(text);
    lines.push(...[...range.getClientRects()].map((box) => ({ text, box })));
  }
  const crosses = (a, b) => a.left < b.right && a.right > b.left
    && Math.abs(a.top + a.bottom - b.top - b.bottom) < Math.max(a.height, b.height);
  const over = lines.filter((a) => lines.some((b) => a.text !== b.text && crosses(a.box, b.box)));
  const cut = [card, ...card.querySelectorAll(".final-scores")]
    .filter((part) => part.scrollHeight > part.clientHeight + 1);
  return [...over.map(({ text }) => text.data), ...cut.map((part) => part.className)];
}"""


def at_each_size(page, look):
    found = {}
    for size in SIZES:
        page.set_viewport_size({"width": size[0], "height": size[1]})
        found[size] = look(size)
    return found


def places_of(page, buttons):
    return at_each_size(page, lambda _: page.locator(buttons).evaluate_all(BOXES))


def check_result(page, places):
    """These pages have no tap guard, so every press counts, as if it came late enough."""
    expect(page.locator("#outcome")).to_be_focused()
    faults = at_each_size(
        page, lambda size: page.evaluate(CONTROLS_AT, places[size]) + page.evaluate(OVERPRINTED)
    )
    assert faults == {size: [] for size in SIZES}
    address = page.url
    for place in places[SIZES[-1]]:
        page.touchscreen.tap(place["x"] + place["width"] / 2, place["y"] + place["height"] / 2)
    for key in ("r", "b", "Enter", "Space"):
        page.keyboard.press(key)
    expect(page.locator(".result-card")).to_be_visible()
    assert page.url == address


def test_no_press_of_roll_or_bank_leaves_a_result(new_page, site):
    page = new_page(locale="fr", **PHONE)
    seats = (Seat("Ann"), *(Seat(level.title(), level) for level in ("tortoise", "hare", "fox")))
    moves = ["score 9500", "score 9950", "score 8850", "score 9050", "666234"]
    game = saved_game(*moves, seats=seats, ending="first_to_bank")
    pad = saved_game("score 9000", "score 10000", seats=(Seat("Ann"), Seat("Ben")))
    player = Player(page, site, game=game, stored={"pad": pad}, hurry=True, speed="instant")
    places = places_of(page, "#roll, #bank")

    def check_when_done():
        page.locator(".result-card[data-done]").wait_for()
        check_result(page, places)

    player.bank()
    check_when_done()
    player.go("guide")  # Past the advice that follows a first game.
    page.locator(".guide").wait_for()
    player.go("pad")
    for way, entry, bank in (("points", "500", "Enter"), ("dice", "555123a", "b")):
        page.locator(f"#way-{way}").check()
        page.locator("#pad-first").focus()
        page.keyboard.type(entry)
        page.evaluate("scrollTo(0, 0)")
        on_the_pad = places_of(page, "#pad-first, #pad-second")
        page.keyboard.press(bank)
        check_result(page, on_the_pad)
        expect(player.result).to_contain_text("9 500" if way == "points" else "9 600")
        page.keyboard.press("u")
    page.set_viewport_size({"width": 640, "height": 360})
    page.keyboard.press("a")
    page.locator("#pad-undo").scroll_into_view_if_needed()
    scrolled = page.locator("#pad-first, #pad-second").evaluate_all(BOXES)
    page.keyboard.press("b")
    expect(player.result).to_be_visible()
    assert page.evaluate(CONTROLS_AT, scrolled) == []
    player.go("learn/999")
    page.locator(".graduated").wait_for()
    check_when_done()
    player.go("daily")
    player.result.wait_for(state="detached")
    player.bank_daily_turns(10)
    check_when_done()
