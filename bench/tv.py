"""In Chromium, through relays on loopback: from an entry on the score pad to the TV's picture."""

import argparse
import json
import sys
from statistics import median

from playwright.sync_api import Browser, Page

from bench.chromium import chromium, load_line, serving
from e2e.relay import Relay
from farkle.tools.site import current

MOST_SECONDS = 0.5
_BETWEEN_ENTRIES_MS = 1200
_GAME = "Farkle 1\nRules: standard\nMode: pad\nSeats: A, B, C, D, E, F, G, H\n\n"
# Both pages read one clock, since they are on one computer.
_WATCH_PHONE = """addEventListener("keydown", () => (window.pressedAt = Date.now()), true)"""
_WATCH_TV = """() => new MutationObserver(() =>
  requestAnimationFrame(() => (window.shownAt ??= Date.now())),
).observe(document.querySelector(".tv-side"), { childList: true })"""


def visit(browser: Browser, url: str, width: int, height: int) -> Page:
    context = browser.new_context(
        service_workers="block", viewport={"width": width, "height": height}
    )
    context.add_init_script(f"localStorage['farkle:pad'] ??= {json.dumps(_GAME)}")
    page = context.new_page()
    page.goto(url)
    return page


def measure(browser: Browser, url: str, entries: int) -> list[float]:
    phone = visit(browser, f"{url}#pad", 360, 640)
    phone.click("#show-on-tv")
    phone.get_by_role("button", name="Get a link and a code").click()
    tv = visit(browser, phone.input_value("#tv-link"), 1920, 1080)
    phone.keyboard.press("Escape")
    tv.wait_for_selector(".lane")
    phone.evaluate(_WATCH_PHONE)
    tv.evaluate(_WATCH_TV)
    waits = []
    for _ in range(entries):
        phone.fill("#pad-points", "350")
        phone.wait_for_timeout(_BETWEEN_ENTRIES_MS)
        tv.evaluate("window.shownAt = undefined")
        phone.press("#pad-points", "Enter")
        tv.wait_for_function("() => window.shownAt", polling=100)
        waits.append((tv.evaluate("shownAt") - phone.evaluate("pressedAt")) / 1000)
    return waits


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entries", type=int, default=24)
    arguments = parser.parse_args()
    relays = [Relay() for _ in range(3)]
    try:
        with serving(current(), *(relay.url for relay in relays)) as url, chromium() as browser:
            waits = measure(browser, url, arguments.entries)
    finally:
        for relay in relays:
            relay.stop()
    print(
        f"{len(waits)} entries: median {median(waits):.2f} s to the TV (target {MOST_SECONDS}), "
        f"longest {max(waits):.2f} s"
    )
    print(load_line())
    return int(median(waits) > MOST_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
