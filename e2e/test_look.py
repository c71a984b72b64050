"""Typefaces, themes, sizes, the top bar, notices, and text from right to left."""

import json

from audit import NAMES_SEEN, OVERFLOW, SET_SIZE
from player import PHONE, SIDEWAYS, Player
from playwright.sync_api import expect
from typed_games import saved_game

from farkle import Seat

WIDTHS = """
async (family) => {
  const probe = document.body.appendChild(document.createElement("span"));
  probe.style.cssText = `position: fixed; font-weight: 700; font-family: var(${family})`;
  const width = (text) => ((probe.textContent = text), probe.getBoundingClientRect().width);
  const faces = await Promise.all([...document.fonts].map((face) => face.load()));
  const widths = [..."0123456789"].map((digit) => width(digit.repeat(5)));
  probe.remove();
  return [faces.length, new Set(widths).size];
}
"""
COVERED = """
() => {
  const room = document.querySelector("#notices").getBoundingClientRect();
  return [...document.querySelectorAll(".top, #seats, #felt, #roll")].filter((part) => {
    const { top, bottom } = part.getBoundingClientRect();
    return (top < room.bottom && bottom > room.top) || bottom > innerHeight;
  }).map((part) => part.id);
}
"""
READS_FORWARDS = """
(line) => {
  const text = line.firstChild, range = new Range();
  function left(at) {
    range.setStart(text, at);
    range.setEnd(text, at + 1);
    return range.getBoundingClientRect().x;
  }
  return left(text.length - 3) < left(text.length - 2);
}
"""
# The second tap comes as soon as the first has been drawn.
DOUBLE_TAP = """
async (button) => {
  const changes = { subtree: true, childList: true, characterData: true };
  await new Promise((drawn) => {
    new MutationObserver(drawn).observe(document.querySelector(".pad"), changes);
    button.click();
  });
  document.getElementById(button.id).click();
}
"""
# The size of the first of each: a box's height, or else the text's.
SIZES = """
(selectors) => selectors.map((selector) => {
  const node = document.querySelector(selector);
  if (node.matches("button, .pips")) return node.offsetHeight;
  return parseFloat(getComputedStyle(node).fontSize);
})
"""
REFUSE_SAVES = "() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }"


def test_the_fonts_are_light_and_their_digits_are_of_one_width(page, site):
    assert 0 < sum(len(site.files[n]) for n in site.files if n.endswith(".woff2")) <= 60_000
    page.route("**/*.wasm", lambda route: None)
    page.goto(site.url)
    assert [page.evaluate(WIDTHS, family) for family in ("--body", "--display")] == [[2, 1]] * 2


def test_a_stored_theme_shows_without_python(new_page, site):
    page = new_page(color_scheme="light")
    settings = json.dumps({"scheme": "dark", "felt": "blue", "large_text": True})
    page.add_init_script(f"localStorage.setItem('farkle:settings', {json.dumps(settings)})")
    page.route("**/*.wasm", lambda route: None)
    page.goto(site.url)
    expect(page.locator("body")).to_have_css("background-color", "rgb(23, 20, 15)")
    expect(page.locator("html")).to_have_css("font-size", "19.2px")
    expect(page.locator("#felt")).to_have_css("--felt", "#1a4a7a")


def test_a_chosen_scheme_the_way_back_and_room_for_a_notice(new_page, site):
    page = new_page(color_scheme="dark", **PHONE)
    player = Player(page, site, route="#position")
    player.press("Menu")
    page.get_by_role("radio", name="Light").check()
    expect(page.locator("body")).to_have_css("background-color", "rgb(243, 236, 221)")
    page.get_by_role("link", name="How to play").click()
    player.press("Back")
    expect(page.locator("h1")).to_have_text("Position board")

    player.go("table")
    page.evaluate(REFUSE_SAVES)
    player.roll("112346")
    expect(page.locator(".notice")).to_be_visible()
    for device in (PHONE, SIDEWAYS):
        page.set_viewport_size(device["viewport"])
        assert page.evaluate(COVERED) == []


def test_huge_is_huge_on_a_tablet_and_names_are_cut_only_for_lack_of_room(new_page, site):
    names = ["Grandma Joan", "Grandma Jane", "Bartholomew", "Di"]
    game = saved_game(*["score 1500"] * 4, "123446 keep 1", "55534", seats=tuple(map(Seat, names)))
    page = new_page(reduced_motion="reduce")
    player = Player(page, site, game=game, stored={"pad": game})
    both = [".seat .name", ".total", ".felt button.die", ".tray .pips", ".thumb .button"]
    both.append(".thumb .button span")
    for route, own, short in [
        ("table", ["#status", "#points"], ["Gran…oan", "Gran…ane"]),
        ("pad", [".status", ".pad-turn strong"], ["Joan", "Jane"]),
    ]:
        player.go(route)
        page.wait_for_selector(own[0])
        for width, height in [(820, 1180), (1180, 820), (1280, 800)]:
            page.set_viewport_size({"width": width, "height": height})
            sizes = []
            for size in ("usual", "huge"):
                page.evaluate(SET_SIZE, size)
                sizes.append(page.evaluate(SIZES, both + own))
            grown = zip(both + own, *sizes, strict=True)
            assert [each for each in grown if each[2] < 1.6 * each[1]] == [], (route, width)
            assert page.evaluate(NAMES_SEEN) == names
            assert page.evaluate(OVERFLOW, "") == []
        page.set_viewport_size(PHONE["viewport"])
        assert page.evaluate(NAMES_SEEN)[:2] == short


def test_the_pad_takes_one_move_from_a_double_tap_and_reads_forwards(new_page, site):
    name = "\u2069\u202eAnn"
    page = new_page(tap_guard=True, **PHONE)
    game = saved_game(rules="tavern", seats=(Seat("Ben"), Seat(name), Seat("Cy")))
    Player(page, site, route="#pad", stored={"pad": game})
    page.locator("#pad-first").evaluate(DOUBLE_TAP)
    line = page.locator(".pad .status > :last-child")
    expect(line).to_contain_text(name[1:])
    assert line.evaluate(READS_FORWARDS)
