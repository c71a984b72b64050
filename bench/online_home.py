"""In Chromium: how long Home takes to open with 20 online games, against with none."""

import json
import sys
from statistics import median

from play.online.friends import World, share, take_turn
from playwright.sync_api import Browser, Page

from bench.chromium import chromium, load_line, serving
from farkle.play.online.saved import MOST_GAMES, ONLINE_GAMES
from farkle.tools.site import current

MOST_TIMES_SLOWER = 1.2
_TURNS, _LOADS = 20, 9

_NOTE_FIRST_FRAME = """new MutationObserver(() => {
  const note = () => (window.homeAt ??= performance.now());
  if (document.querySelector(".home")) requestAnimationFrame(note);
}).observe(document, { childList: true, subtree: true })"""
_RETURN = """async () => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  location.hash = "guide";
  await new Promise((done) => setTimeout(done, 600));
  const began = performance.now();
  location.hash = "home";
  while (!document.querySelector(".home")) await new Promise((done) => setTimeout(done));
  await frame();
  return performance.now() - began;
}"""


def stored_games() -> dict[str, str]:
    """Games that are about half played."""
    world, games = World(), {}
    for number in range(MOST_GAMES):
        people = world.game(rules="base=standard")
        for turn in range(_TURNS + number % 2):
            take_turn(people[turn % 2])
            share(*people)
        games[f"farkle:{ONLINE_GAMES}{people[0].saved.code}"] = people[0].saved.to_text()
    return games


def visit(browser: Browser, url: str, stored: dict[str, str]) -> Page:
    context = browser.new_context(service_workers="block", viewport={"width": 360, "height": 640})
    seed = f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(stored)})"
    context.add_init_script(f"if (location.protocol === 'http:') {{ {seed} }}")
    context.add_init_script(_NOTE_FIRST_FRAME)
    page = context.new_page()
    page.set_default_timeout(120_000)
    page.goto(f"{url}#home")
    if stored:  # The first visit works out what every later one finds stored.
        page.wait_for_function(
            "keys => keys.every((key) => JSON.parse(localStorage[key]).local.seed)",
            arg=list(stored),
            polling=500,
        )
    return page


def open_home(page: Page, url: str) -> tuple[float, float]:
    """Milliseconds to Home's first frame: from loading the page, and from another screen."""
    page.goto("about:blank")
    page.goto(f"{url}#home")
    page.wait_for_function("() => window.homeAt", polling=100)
    page.wait_for_timeout(1500)
    times = page.evaluate("homeAt"), page.evaluate(_RETURN)
    page.goto("about:blank")
    return times


def main() -> int:
    with serving(current()) as url, chromium() as browser:
        pages = visit(browser, url, stored_games()), visit(browser, url, {})
        rounds = [[open_home(page, url) for page in pages] for _ in range(_LOADS)]
    ratios = []
    for way, name in enumerate(("From loading the page", "From another screen")):
        full, empty = (median(each[page][way] for each in rounds) for page in (0, 1))
        ratios.append(full / empty)
        print(
            f"{name}: {full:.0f} ms with {MOST_GAMES} games, {empty:.0f} ms with none, "
            f"{full / empty:.2f} times" + ("" if full / empty <= MOST_TIMES_SLOWER else " (MISSED)")
        )
    print(load_line())
    return int(max(ratios) > MOST_TIMES_SLOWER)


if __name__ == "__main__":
    sys.exit(main())
