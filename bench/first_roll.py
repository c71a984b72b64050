"""Before Python arrives: from a tap on Roll to dice, and from navigation to a scored keep."""

import sys
from statistics import median

from loopback import NO_RELAY
from playwright.sync_api import Browser, Page, Route
from site_size import BUDGETS, weights

from bench.chromium import chromium, load_line, serving
from bench.start import SLOW_LINK, host
from farkle import Game, Record, Rules, Seat
from farkle.tools.site import current
from farkle.tools.site.relays import with_relays

MOST_MS = 150
MOST_RATIO = 1.3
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
# Rolls 1 5 2 3 4 4 as soon as it can, and taps the 1 as soon as that is painted. A die can be
# tapped while it tumbles. The times are those of the frames with the dice, and with the points.
_PLAY_AT_ONCE = """
crypto.getRandomValues = (bytes) => (bytes.set([0, 4, 1, 2, 3, 3].slice(0, bytes.length)), bytes);
const painted = (query) => new Promise((resolve) => {
  const look = () => document.querySelector(query) ? setTimeout(() => resolve(performance.now()))
    : requestAnimationFrame(look);
  requestAnimationFrame(look);
});
window.times = (async () => {
  await painted('#roll[aria-disabled="false"]');
  document.querySelector("#roll").click();
  const dice = await painted("#dice [data-face]");
  document.querySelector("#die-0").click();
  return [dice, await painted('#points[data-figure="100"]')];
})();
"""


def dice_and_score(browser: Browser, url: str, slowdown: int) -> tuple[float, float]:
    """Milliseconds from navigation to each, on a first visit at 10 Mbit/s."""
    page = browser.new_context(service_workers="block").new_page()
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", SLOW_LINK)
    session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.add_init_script(_PLAY_AT_ONCE)
    page.goto(url, wait_until="commit")
    dice, score = page.evaluate("times")
    page.context.close()
    return dice, score


def tap_to_dice(page: Page, url: str, *, returning: bool) -> float:
    """Milliseconds, on a first visit or on a return to a game."""
    if returning:
        page.add_init_script(f"localStorage['farkle:table'] ??= {_GAME!r}")
        page.goto(url)
        page.wait_for_selector("html[data-ready]:not([data-partial])", state="attached")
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
        slow_url, ratios = host(with_relays(site, [NO_RELAY])), []
        for slowdown in (1, 4):
            pairs = [dice_and_score(browser, slow_url, slowdown) for _ in range(ROUNDS)]
            dice, score = map(median, zip(*pairs, strict=True))
            ratios.append(median(score / dice for dice, score in pairs))
            print(
                f"10 Mbit/s, CPU slowed {slowdown}x: dice at {dice:.0f} ms, a scored keep at "
                f"{score:.0f}: {ratios[-1]:.2f} times, of {MOST_RATIO}"
            )
    size = weights(site)["first paint"]
    print(f"first paint: {size:,} bytes with gzip, of {BUDGETS['first paint']:,}")
    print(load_line())
    is_quick = longest <= MOST_MS and max(ratios) <= MOST_RATIO
    return 0 if is_quick and size <= BUDGETS["first paint"] else 1


if __name__ == "__main__":
    sys.exit(main())
