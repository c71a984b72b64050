"""From a tap on Roll to dice on the felt, with Python held back."""

import sys
from statistics import median

from playwright.sync_api import Page, Route
from site_size import BUDGETS, weights

from bench.chromium import chromium, load_line, serving
from farkle import Game, Record, Rules, Seat
from farkle.tools.site import current

MOST_MS = 150
ROUNDS = 5
_SETTLE_MS = 500
_GAME = Record(Game.new(Rules()).tally(500).tally(0), (Seat("Ann"), Seat("Bo"))).to_text()

# From the finger's lifting until the frame with the dice in it has been painted.
_WATCH = """() => {
  window.took = new Promise((resolve) => addEventListener("pointerup", ({ timeStamp }) => {
    const look = () => document.querySelector("#felt[data-tumble] #dice [data-face]")
      ? setTimeout(() => resolve(performance.now() - timeStamp))
      : requestAnimationFrame(look);
    requestAnimationFrame(look);
  }));
}"""


def tap_to_dice(page: Page, url: str, *, returning: bool) -> float:
    """Milliseconds, on a first visit or on a return to a game."""
    if returning:
        page.add_init_script(f"localStorage['farkle:table'] ??= {_GAME!r}")
        page.goto(url)
        page.wait_for_function("() => localStorage['farkle:cache:early-picture']")
    held = list[Route]()
    page.route("**/*.wasm", lambda route: held.append(route))  # noqa: PLW0108  Not a built-in.
    page.goto(url, wait_until="domcontentloaded")
    page.wait_for_timeout(_SETTLE_MS)
    page.evaluate(_WATCH)
    page.tap("#roll")
    took = float(page.evaluate("took"))
    for route in held:
        route.abort()
    page.context.close()
    return took


def main() -> int:
    site, longest = current(), 0.0
    with serving(site) as url, chromium() as browser:
        for name, returning in {"first visit": False, "return": True}.items():
            pages = (
                browser.new_context(service_workers="block", has_touch=True).new_page()
                for _ in range(ROUNDS)
            )
            times = [tap_to_dice(page, url, returning=returning) for page in pages]
            print(f"{name}: {median(times):.0f} ms (longest {max(times):.0f}), of {MOST_MS}")
            longest = max(longest, *times)
    size = weights(site)["first paint"]
    print(f"first paint: {size:,} bytes with gzip, of {BUDGETS['first paint']:,}")
    print(load_line())
    return 0 if longest <= MOST_MS and size <= BUDGETS["first paint"] else 1


if __name__ == "__main__":
    sys.exit(main())
