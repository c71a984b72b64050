"""In Chromium: how long Practice takes to pose a position."""

import sys

from bench.chromium import chromium, load_line, serving
from bench.review import REPEATS, Timing, opening, profile, report, start
from farkle.tools.site import current

MOST_MS = 300
_READY = "#puzzle-second"
_NEXT = """async (selector) => {
  const began = performance.now();
  document.querySelector("#puzzle-first").click();
  do await new Promise(requestAnimationFrame); while (!document.querySelector(selector));
  return performance.now() - began;
}"""


def main() -> int:
    firsts: list[Timing] = []
    laters: list[float] = []
    with serving(current()) as url, chromium() as browser:
        page = profile(browser, url, [])
        for _ in range(REPEATS):
            start(page, url)
            opening(page, "home", ".rung-record:not(:empty)")
            firsts.append(opening(page, "practice", _READY))
            for _ in range(4):
                page.wait_for_timeout(500)  # Buttons ignore taps just after they change.
                page.get_by_role("button", name="Show the answer").click()
                page.wait_for_timeout(1000)
                laters.append(page.evaluate(_NEXT, _READY))
    met = report("The first position of a visit", firsts, MOST_MS)
    slowest = max(laters)
    print(f"The slowest of {len(laters)} later positions: {slowest:.0f} ms")
    print(load_line())
    return 0 if met and slowest <= MOST_MS else 1


if __name__ == "__main__":
    sys.exit(main())
