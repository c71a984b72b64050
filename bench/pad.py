"""In Chromium: what an entry on the score pad costs, early and late in a very long game."""

import sys
from statistics import median

from playwright.sync_api import Browser

from bench.chromium import chromium, load_line, serving
from farkle import Rules, Seat
from farkle.play.pad.match import new_pad_record
from farkle.tools.site import current

ROLLS = (100, 4000)
REPEATS = 15
MOST_RATIO = 1.5

# Presses a button once taps are no longer guarded, and times it until the page has changed.
_PRESS = """async (selector) => {
  await new Promise((done) => setTimeout(done, 450));
  const changes = {subtree: true, childList: true, characterData: true};
  const drawn = new Promise((done) => new MutationObserver((_, watcher) => {
    watcher.disconnect();
    done();
  }).observe(document.querySelector(".pad"), changes));
  const began = performance.now();
  document.querySelector(selector).click();
  await drawn;
  return performance.now() - began;
}"""


def measure(browser: Browser, url: str, rolls: int) -> tuple[float, float]:
    """The median milliseconds of an entry and of its undo, after so many rolls."""
    record = new_pad_record(Rules(), (Seat("Ann"), Seat("Ben")), 0)
    text = record.to_text() + "112346 keep 11\n2346\n" * (rolls // 2)
    page = browser.new_context(service_workers="block").new_page()
    page.add_init_script(f"localStorage.setItem('farkle:pad', {text!r})")
    page.goto(f"{url}#pad")
    page.wait_for_selector(".pad-turn", timeout=60_000)
    buttons = "#pad-first", "#pad-undo"
    times = [[page.evaluate(_PRESS, button) for button in buttons] for _ in range(REPEATS)]
    page.close()
    return median(entry for entry, _ in times), median(undo for _, undo in times)


def main() -> int:
    """Print the times. The exit status is 1 if the late ones are much longer."""
    with serving(current()) as url, chromium() as browser:
        early, late = (measure(browser, url, rolls) for rolls in ROLLS)
    print(load_line())
    for rolls, (entry, undo) in zip(ROLLS, (early, late), strict=True):
        print(f"Roll {rolls:,}: an entry takes {entry:.1f} ms, and Undo {undo:.1f} ms")
    return any(then * MOST_RATIO < now for then, now in zip(early, late, strict=True))


if __name__ == "__main__":
    sys.exit(main())
