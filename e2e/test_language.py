"""Languages in a real browser: choosing one, its numbers, and whether its words fit."""

import pytest
import tour_runs
from audit import OVERFLOW, SET_SIZE
from banners import banners_astray
from bot_games import as_stored, bot_game
from player import PHONE, Player
from playwright.sync_api import expect
from soak import size
from typed_games import saved_game

from farkle import Seat
from farkle.tools.wording import catalogues
from farkle.ui.routes import ROUTES

LANGUAGES = catalogues()
WORDIEST = ["de"]
# Notes every text that the page ever holds.
WATCH_TEXT = """
window.texts = new Set();
new MutationObserver(() => {
  for (const node of document.querySelectorAll("#roll, #loading-text")) texts.add(node.textContent);
}).observe(document, { subtree: true, childList: true, characterData: true });
"""
# The page draws a new screen by the frame after the address changes.
GO = """async (route) => {
  location.hash = route;
  await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  for (const details of document.querySelectorAll("details")) details.open = true;
}"""
TOP_BAR_COLLIDES = """() => {
  const boxes = [...document.querySelector(".top").children]
    .map((node) => node.getBoundingClientRect()).filter((box) => box.width);
  return boxes.slice(1).some((box, before) => box.left < boxes[before].right - 1);
}"""
# Puts each chance and its caption on the felt in turn, and gives those that are cut off.
CAPTIONS_CUT = """(captions) => {
  const shown = document.querySelector("#assistant p");
  const trial = shown.cloneNode(true);
  const [figure, words] = trial.children;
  shown.replaceWith(trial);
  const cut = captions.filter(([chance, caption]) => {
    figure.textContent = chance;
    words.textContent = caption;
    return words.scrollHeight > words.clientHeight + 2 || words.scrollWidth > words.clientWidth + 1;
  });
  trial.replaceWith(shown);
  return cut;
}"""
SCROLLS = "document.documentElement.scrollHeight > innerHeight"
# What shows that a screen has finished its work, where it has any.
READY = {
    "home": ".rung-record:not(:empty)",
    "stats": "[data-done=all]",
    "review/game00001": ".review .chart",
    "retry/game00001": "#puzzle-second",
    "practice": "#puzzle-second",
    "position": ".ranking",
}
PLACES = [
    *(route for route in ROUTES if route not in ("table", "review", "retry")),
    *("review/game00001", "retry/game00001", "new/rules", "new/length", "pad/new"),
    "tour/00",
]


def choose(page, language):
    page.locator("#menu").click()
    page.get_by_role("radio", name=LANGUAGES[language]["app.language_name"]).click()
    expect(page.locator("html")).to_have_attribute("lang", language)
    page.keyboard.press("Escape")


def test_a_german_browser_gets_german_first_and_can_change_it_offline(new_page, own_site):
    page = new_page(locale="de-DE", service_workers="allow", **PHONE)
    page.add_init_script(WATCH_TEXT)
    own_site.faults[".wasm"] = "held"
    page.goto(own_site.url, wait_until="domcontentloaded")
    expect(page.locator("#felt")).to_contain_text("Ziel: 10.000")
    expect(page.locator("#loading-text")).to_contain_text("Das Spiel lädt")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    fetched = [name.rpartition("/")[2] for name in own_site.requests if "/languages/" in name]
    assert fetched == ["de.json"]
    assert not [text for text in page.evaluate("[...texts]") if "Roll" in text or "Load" in text]

    own_site.resume.set()
    page.wait_for_selector("html[data-ready][data-offline]", state="attached")
    expect(page.locator("#felt")).to_contain_text("Ziel: 10.000")
    own_site.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.evaluate("window.isSamePage = true")
    choose(page, "en")
    expect(page.locator("#felt")).to_contain_text("Playing to 10,000")
    expect(page.locator("#seats .name")).to_have_text(["You", "Badger"])
    assert page.evaluate("window.isSamePage")

    page.reload()
    page.wait_for_selector("html[data-ready]", state="attached")
    expect(page.locator("#felt")).to_contain_text("Playing to 10,000")
    assert not [text for text in page.evaluate("[...texts]") if "Würfel" in text]


def test_progress_waits_for_the_language_but_its_loss_is_told(new_page, own_site):
    page = new_page(locale="de-DE", allow_errors=True)
    held = []
    page.route("**/de.json", lambda route, _request: held.append(route))
    page.goto(own_site.url, wait_until="domcontentloaded")
    page.wait_for_function("() => document.querySelector('#loading-bar').value > 0")
    expect(page.locator("#loading-text")).to_be_empty()
    own_site.faults["de.json"] = 404
    held[0].continue_()
    page.unroute("**/de.json")
    expect(page.locator("#loading-text")).to_contain_text("Error 404 for de.json")


def captions(words):
    """Each chance and caption that the felt can show to the only person at the screen."""
    return [
        *(("54%", words[f"advice.{key}.you"]) for key in ("to_win", "to_win_roughly")),
        *(("", words[f"advice.{key}"]) for key in ("unrated", "win_unrated")),
    ]


@pytest.mark.parametrize("language", size(WORDIEST, LANGUAGES))
def test_every_screen_fits_a_phone(new_page, site, language):
    words = LANGUAGES[language]
    levels = ("tortoise", "easy", "hare")
    four = (Seat(words["seats.you"]), *(Seat(words[f"seats.animal.{n}"], n) for n in levels))
    others = ["score 1500", "farkle", "score 300"]
    moves = ["score 8500", *others, "111234 keep 111", "555"]
    stored = as_stored([bot_game(1, rules="tavern")])
    stored |= tour_runs.stored(tour_runs.run_after("WWW"), tour_runs.run_after("w", run_id="00"))
    stored["pad"] = saved_game("score 1500", seats=(Seat("Ann"), Seat("Ben")))
    game = saved_game(*moves, seats=four, ending="first_to_bank")
    page = new_page(locale=language, reduced_motion="reduce", **PHONE)
    player = Player(page, site, game=game, stored=stored)
    found = []

    def check(place, selector, *, may_scroll=True):
        page.locator(selector).first.wait_for(state="attached")
        for text in ("huge", "usual"):
            page.evaluate(SET_SIZE, text)
            found.extend(f"{place}, {text}: {box}" for box in page.evaluate(OVERFLOW, ""))
            if page.evaluate(TOP_BAR_COLLIDES):
                found.append(f"{place}, {text}: the top bar collides")
            if not may_scroll and page.evaluate(SCROLLS):
                found.append(f"{place}, {text}: it scrolls")

    expect(page.locator("html")).to_have_attribute("lang", language)
    player.select("555")
    check("table", '#bank[aria-disabled="false"]', may_scroll=False)
    found.extend(f"table at 150%: {box}" for box in page.evaluate(OVERFLOW, "150%"))
    page.set_viewport_size({"width": 640, "height": 360})
    check("table sideways", "#table", may_scroll=False)
    page.set_viewport_size(PHONE["viewport"])
    found.extend(page.evaluate(CAPTIONS_CUT, captions(words)))
    player.bank()
    check("result", ".result-card[data-done]", may_scroll=False)
    page.locator("#menu").click()
    check("menu", "dialog[open]")
    for place in PLACES:
        page.evaluate(GO, place)
        check(place, READY.get(place, "main"))
    assert found + banners_astray(player) == []
