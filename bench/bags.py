"""How long the page takes over special dice in Chromium: a first hint, an animal, and Best six.

Each case starts a fresh page, so it includes importing the advice. The longest pause is the most
that a tap could have waited meanwhile. The page's own CPU time tells how far a busy machine
has stretched both.
"""

import json
import sys
from collections.abc import Iterator
from itertools import cycle, islice
from typing import NamedTuple

from playwright.sync_api import Browser, CDPSession

from bench.chromium import chromium, load_line, serving
from farkle import Game, Record, Rules, Seat
from farkle.engine.dice import CATALOGUE
from farkle.tools.site import current

MOST_PAUSE_MS = 100
BEST_SIX_SECONDS = 10
BAGS = {
    "one kind": (2, "moon,moon,moon,moon,moon,moon", "sun,sun,sun,sun,sun,sun"),
    "three kinds": (2, "sun,sun,star,star,comet,comet", "anvil,anvil,honey,honey,fair,fair"),
    "six kinds": (5, "sun,star,comet,anvil,moon,fair", "honey,jester,ivy,pebble,twin,summit"),
}
"""The seconds within which advice should be ready, and the two bags."""
RULES = ("tavern", "standard")

_TIMED_TAP = """([button, done]) => new Promise((resolve) => {
  const began = performance.now();
  let [last, longest] = [began, 0];
  const timer = setInterval(() => {
    const now = performance.now();
    [last, longest] = [now, Math.max(longest, now - last)];
    if (!document.querySelector(done)) return;
    clearInterval(timer);
    resolve([(now - began) / 1000, longest]);
  }, 4);
  document.querySelector(button).click();
})"""


class Timing(NamedTuple):
    """From a tap until its answer shows."""

    seconds: float
    cpu_seconds: float
    longest_pause_ms: float


def _cpu_seconds(session: CDPSession) -> float:
    metrics = session.send("Performance.getMetrics")["metrics"]
    return float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))


def timed(browser: Browser, url: str, stored: dict[str, str], button: str, done: str) -> Timing:
    """Tap a button on a fresh page, and wait until something matches `done`."""
    with browser.new_context(service_workers="block") as context:
        items = {f"farkle:{key}": text for key, text in stored.items()}
        context.add_init_script(f"Object.assign(localStorage, {json.dumps(items)})")
        page = context.new_page()
        page.goto(url)
        page.wait_for_selector(f"html[data-ready] {button}")
        page.wait_for_timeout(1500)  # As a person looks at the page first.
        session = context.new_cdp_session(page)
        session.send("Performance.enable")
        before = _cpu_seconds(session)
        seconds, pause = page.evaluate(_TIMED_TAP, [button, done])
        return Timing(seconds, _cpu_seconds(session) - before, pause)


def _table(preset: str, bags: list[str], level: str | None, moves: str) -> dict[str, str]:
    game = Game.new(Rules.preset(preset), 2, bags)
    text = Record(game, (Seat("Ann"), Seat("Bo", level))).to_text() + moves
    return {"format-2:table": text, "settings": json.dumps({"welcomed": True, "speed": "instant"})}


def cases(browser: Browser, url: str) -> Iterator[tuple[str, float | None, Timing]]:
    """Each case's name, its target in seconds if it has one, and what was measured."""
    for preset in RULES:
        for name, (most, *bags) in BAGS.items():
            stored = _table(preset, bags, None, "score 500\nscore 600\n153346\n")
            found = timed(browser, url, stored, ".button.hint", "[data-advised]")
            yield f"hint, {preset}, {name}", most, found
    for level in ("medium", "fox", "hard"):
        stored = _table("tavern", list(BAGS["six kinds"][1:]), level, "153346 keep 1 at 1\n")
        found = timed(browser, url, stored, "#bank", "#log li:nth-child(2) :is(.banked, .lost)")
        yield f"first turn of {level}, tavern, six kinds", None, found
    dice = list(islice(cycle(name for name in CATALOGUE if name != "fair"), 18))
    for preset in RULES:
        settings = {"rules": {"base": preset}, "held_dice": {die: dice.count(die) for die in dice}}
        stored = {"settings": json.dumps(settings)}
        found = timed(browser, f"{url}#dice", stored, "#best-six", "#play-these")
        yield f"Best six of 18, {preset}", BEST_SIX_SECONDS, found


def main() -> int:
    met = True
    with serving(current()) as url, chromium() as browser:
        for name, most, (seconds, cpu, pause) in cases(browser, url):
            inside = (most is None or seconds <= most) and pause <= MOST_PAUSE_MS
            met &= inside
            target = f" of {most}" if most else ""
            figures = f"{seconds:.1f} s{target}, CPU {cpu:.1f} s, longest pause {pause:.0f} ms"
            print(f"{name}: {figures}{'' if inside else ' (MISSED)'}", flush=True)
    print(load_line())
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
