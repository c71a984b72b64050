"""In Chromium, through relays on loopback: from a press of Roll to the dice on every screen."""

import argparse
import json
import sys
from statistics import median

from playwright.sync_api import Browser, Page

from bench.chromium import chromium, load_line, serving
from e2e.relay import Relay
from farkle.tools.site import current

MOST_SECONDS = 0.5
THINKING_MS = 1500
_LIVE_DIE = '#felt [data-face][aria-disabled="false"]'
_READY = f'#roll[aria-disabled="false"], {_LIVE_DIE}'

# Notes when Roll is pressed, and the first frame after the dice begin to tumble. All the pages
# read one clock, since they are on one computer.
_WATCH = """() => {
  addEventListener("click", (event) => (window.pressedAt = Date.now()), true);
  const landed = () => requestAnimationFrame(() => (window.shownAt ??= Date.now()));
  const felt = document.getElementById("felt");
  new MutationObserver(() => felt.dataset.tumble && landed())
    .observe(felt, {attributeFilter: ["data-tumble"]});
}"""


def visit(browser: Browser, url: str) -> Page:
    context = browser.new_context(service_workers="block", viewport={"width": 360, "height": 640})
    settings = {"sound": False, "rules": {"base": "standard", "target": 50_000}}
    context.add_init_script(f"localStorage['farkle:settings'] ??= {json.dumps(settings)!r}")
    page = context.new_page()
    page.set_default_timeout(120_000)
    page.goto(url)
    page.wait_for_selector("html[data-ready]", state="attached")
    return page


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).click()


def sit_down(browser: Browser, url: str, people: int) -> list[Page]:
    creator = visit(browser, f"{url}#online")
    creator.get_by_label("Your name").fill("Host")
    creator.check(f"#online_seats-{people}")
    press(creator, "Invite friends")
    link = creator.get_by_label("Invite link", exact=True).input_value()
    guests = [visit(browser, link) for _ in range(people - 1)]
    for number, guest in enumerate(guests):
        guest.get_by_label("Your name").fill(f"Guest {number}")
        press(guest, "Join")
    creator.locator(".lobby .name").nth(people - 1).wait_for()
    press(creator, "Start")
    pages = [creator, *guests]
    for page in pages:
        page.wait_for_selector("#felt")
        page.evaluate(_WATCH)
    return pages


def whoever_is_up(pages: list[Page]) -> Page:
    """The page that can move, once its player has had time to think."""
    for _ in range(1000):
        for page in pages:
            if page.locator(_READY).locator("visible=true").count():
                page.wait_for_timeout(THINKING_MS)
                return page
        pages[0].wait_for_timeout(100)
    sys.exit("Nobody can move.")


def throw(mover: Page, pages: list[Page]) -> tuple[float, float]:
    """Seconds until the dice are on the mover's screen, and on every screen."""
    for page in pages:
        page.evaluate("window.shownAt = undefined")
    mover.click("#roll")
    for page in pages:
        page.wait_for_function("() => window.shownAt", polling=100)
    pressed = mover.evaluate("pressedAt")
    waits = {page: (page.evaluate("shownAt") - pressed) / 1000 for page in pages}
    return waits[mover], max(waits.values())


def measure(pages: list[Page], turns: int) -> dict[str, list[tuple[float, float]]]:
    """Each turn is a roll, then one more unless it farkled, then a bank."""
    waits: dict[str, list[tuple[float, float]]] = {"Roll": [], "Keep & roll": []}
    rolled_on = False
    while len(waits["Roll"]) < turns:
        mover = whoever_is_up(pages)
        if not mover.locator(_LIVE_DIE).locator("visible=true").count():
            waits["Roll"].append(throw(mover, pages))
            rolled_on = False
            continue
        mover.keyboard.press("a")
        if rolled_on:
            mover.click("#bank")
        else:
            waits["Keep & roll"].append(throw(mover, pages))
            rolled_on = True
    return waits


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=3, choices=(2, 3, 4))
    parser.add_argument("--turns", type=int, default=15)
    arguments = parser.parse_args()
    relays = [Relay() for _ in range(3)]
    try:
        with serving(current(), *(relay.url for relay in relays)) as url, chromium() as browser:
            waits = measure(sit_down(browser, url, arguments.people), arguments.turns)
    finally:
        for relay in relays:
            relay.stop()
    missed = False
    for name, timings in waits.items():
        if timings:
            own, every = zip(*timings, strict=True)
            met = median(every) <= MOST_SECONDS
            missed |= not met
            print(
                f"{name}, {len(timings)} throws: median {median(every):.2f} s to every screen "
                f"(longest {max(every):.2f} s), {median(own):.2f} s to one's own"
                + ("" if met else " (MISSED)")
            )
    print(load_line())
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
