"""In Chromium: what a tap of the rule picker costs, with no saved rule sets and with many."""

import json
import sys
from statistics import median

from playwright.sync_api import Browser

from bench.chromium import chromium, load_line, serving
from farkle import Rules
from farkle.tools.site import current

SETS = (0, 20)
REPEATS = 15
MOST_MS = 50

# Picks a rule set, and times it until the page has changed.
_PICK = """async (place) => {
  await new Promise((done) => setTimeout(done, 450));
  const changes = {subtree: true, childList: true, characterData: true, attributes: true};
  const drawn = new Promise((done) => new MutationObserver((_, watcher) => {
    watcher.disconnect();
    done();
  }).observe(document.body, changes));
  const began = performance.now();
  document.querySelectorAll("input[name=rules]")[place].click();
  await drawn;
  return performance.now() - began;
}"""


def measure(browser: Browser, url: str, sets: int) -> float:
    """The median milliseconds of a tap. Each set scores differently, which is the worst case."""
    saved = [Rules(name=f"Set {n}", straight=500 + 50 * n, min_bank=350) for n in range(sets)]
    settings = json.dumps({"house_rules": {each.name: each.to_dict() for each in saved}})
    page = browser.new_context(service_workers="block").new_page()
    page.add_init_script(f"localStorage.setItem('farkle:settings', {settings!r})")
    page.goto(f"{url}#new/rules")
    page.wait_for_selector("input[name=rules]", state="attached", timeout=60_000)
    times = [page.evaluate(_PICK, 1 + tap % 2) for tap in range(REPEATS)]
    page.close()
    return float(median(times))


def main() -> int:
    """Print the times. The exit status is 1 if a tap is slow enough to feel."""
    with serving(current()) as url, chromium() as browser:
        times = [measure(browser, url, sets) for sets in SETS]
    print(load_line())
    for sets, time in zip(SETS, times, strict=True):
        print(f"{sets} saved sets: a tap takes {time:.1f} ms")
    return max(times) > MOST_MS


if __name__ == "__main__":
    sys.exit(main())
