"""In Chromium: a game's result and review, and My Stats and start-up with 1,000 games.

With `--games 3000 --full`, My Stats alone is timed, in a storage with no room left.
"""

import argparse
import random
import sys
from dataclasses import replace
from statistics import median
from time import perf_counter
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from bench.chromium import chromium, load_line, serving
from farkle import Record, Rules, Seat
from farkle.engine.events import Keep
from farkle.play.table.match import new_record
from farkle.tools.arena import play_game
from farkle.tools.site import current

MOST_REVIEW_MS = 2000
MOST_SENTENCE_MS = 1000
MOST_STATS_MS = 500
MOST_FULL_STATS_MS = 1000
MOST_FIRST_MS = 1000
MOST_START_RATIO = 1.15
REPEATS = 5
START_PAIRS = 12
_DISTINCT_GAMES = 100

# Opens a route, and waits until something has been painted there.
_OPEN = """async ([route, selector]) => {
  const frame = () => new Promise(requestAnimationFrame);
  const tasks = [0];
  const note = (entries) => tasks.push(...entries.map((entry) => entry.duration));
  const watcher = new PerformanceObserver((list) => note(list.getEntries()));
  watcher.observe({type: "longtask"});
  const began = performance.now();
  location.hash = route;
  do await frame(); while (!document.querySelector(selector));
  await new Promise((resolve) => setTimeout(resolve));
  note(watcher.takeRecords());
  watcher.disconnect();
  return [performance.now() - began, Math.max(...tasks)];
}"""
# Waits for the result, and times its sentence from then on.
_FINISH = """async () => {
  const shown = async (selector) => {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    return performance.now();
  };
  const card = await shown(".result-card");
  return (await shown(".decided:not(:empty)")) - card;
}"""
_MARK_READY = """new MutationObserver(() => (window.readyAt ??= performance.now()))
  .observe(document, {subtree: true, attributeFilter: ["data-ready"]})"""
_STORE = """(items) => {
  for (const [key, text] of Object.entries(items)) localStorage.setItem(`farkle:${key}`, text);
}"""

_FILL = """() => {
  localStorage.ballast ??= "";
  for (let size = 1 << 22; size; size >>= 1) {
    try { localStorage.ballast += "x".repeat(size); } catch {}
  }
}"""
_WHOLE_RECORD = ".my-record:not(.so-far)"
_CACHE = "farkle:cache:history"


class Timing(NamedTuple):
    """In milliseconds. The browser reports no task under 50."""

    wait: float
    longest_task: float


def history(count: int) -> list[Record]:
    """Standard games against Medium. Their moves repeat, which only makes the cache smaller."""
    seats = Seat("You"), Seat("Computer", "medium")
    games = [
        play_game(Rules(), ["medium"] * 2, random.Random(seed)) for seed in range(_DISTINCT_GAMES)
    ]
    return [
        replace(new_record(Rules(), seats, 1.7e9 + 5000 * n), game=games[n % len(games)])
        for n in range(count)
    ]


def start(page: Page, url: str) -> float:
    """Load the page afresh, and return the milliseconds until the table is live."""
    page.goto("about:blank")
    page.goto(url, wait_until="commit")
    page.wait_for_selector("html[data-ready]", state="attached")
    return float(page.evaluate("readyAt"))


def profile(browser: Browser, url: str, records: list[Record]) -> Page:
    page = browser.new_context(service_workers="block").new_page()
    page.add_init_script(_MARK_READY)
    page.set_default_timeout(120_000)
    start(page, url)
    page.evaluate(_STORE, {f"game:{each.notes['Id']}": each.to_text() for each in records})
    return page


def opening(page: Page, route: str, selector: str) -> Timing:
    return Timing(*page.evaluate(_OPEN, [route, selector]))


def sentence_wait(page: Page, url: str, record: Record) -> float:
    """Play a game's last roll, and return the milliseconds from its result to its sentence."""
    before = [game for game, event, _ in record.game.replay() if isinstance(event, Keep)][-1]
    notes = {**record.notes, "Id": f"last{record.notes['Id']}"}
    page.evaluate(_STORE, {"table": replace(record, game=before, notes=notes).to_text()})
    start(page, url)
    return float(page.evaluate(_FINISH))


def computer_ends(record: Record) -> bool:
    """Whether the game ends on the computer's bank, which it makes again with no tap."""
    end = record.game.last_turn
    return bool(end and end.banked and record.seats[end.seat].level)


def report(name: str, timings: list[Timing], most: float | None = None) -> bool:
    wait, longest = median(t.wait for t in timings), max(t.longest_task for t in timings)
    met = most is None or wait <= most
    task = f"{longest:.0f} ms" if longest else "under 50 ms"
    print(f"{name}: {wait:,.0f} ms, longest task {task}{'' if met else ' (MISSED)'}", flush=True)
    return met


def measure(browser: Browser, url: str, records: list[Record]) -> bool:
    empty, full = profile(browser, url, []), profile(browser, url, records)
    start(full, url)
    is_prompt = measure_import(full, len(records))

    typical = sorted(records[:_DISTINCT_GAMES], key=lambda record: record.game.throws)
    stats, reviews = [], []
    for record in typical[(len(typical) - REPEATS) // 2 :][:REPEATS]:
        start(full, url)
        stats.append(opening(full, "stats", "[data-done=all]"))
        start(full, url)
        reviews.append(opening(full, f"review/{record.notes['Id']}", ".review .chart"))
    met = [
        is_prompt,
        report("My Stats with its cache", stats, MOST_STATS_MS),
        report(f"Review of {record.game.throws} throws", reviews, MOST_REVIEW_MS),
        compare_starts(empty, full, url),
    ]
    ending = list(filter(computer_ends, typical))
    met.append(measure_sentence(full, url, ending[max(0, len(ending) - REPEATS) // 2 :][:REPEATS]))
    return all(met)


def measure_import(page: Page, games: int) -> bool:
    """My Stats with no cache, as after an import. Each time is from its opening."""
    began = perf_counter()
    first = opening(page, "stats", ".my-record")
    met = report(f"My Stats, {games:,} games, no cache: first figures", [first], MOST_FIRST_MS)
    for name, selector in ("every game", "[data-done]"), ("rating and habit", "[data-done=all]"):
        longest = opening(page, "stats", selector).longest_task
        report(f"  {name}", [Timing(1000 * (perf_counter() - began), longest)])
    return met


def measure_full(browser: Browser, url: str, records: list[Record]) -> bool:
    """My Stats with its cache, once games have taken the cache's room, and after one more game."""
    page = profile(browser, url, records[:-1])
    start(page, url)
    report("My Stats with no cache", [opening(page, "stats", "[data-done=all]")])

    def visits(name: str, selector: str) -> bool:
        timings = []
        for _ in range(REPEATS):
            start(page, url)
            page.evaluate(_FILL)
            timings.append(opening(page, "stats", selector))
        return report(name, timings, MOST_FULL_STATS_MS)

    met = [visits("Storage full, with the cache", "[data-done=all]")]
    start(page, url)
    page.evaluate("key => localStorage.removeItem(key)", _CACHE)
    met.append(visits("Storage full, with no room for the cache", "[data-done=all]"))
    page.evaluate("localStorage.ballast = ''")
    page.evaluate(_STORE, {f"game:{records[-1].notes['Id']}": records[-1].to_text()})
    met.append(visits("  and one more game, until the last figures show", _WHOLE_RECORD))
    return all(met)


def measure_sentence(page: Page, url: str, records: list[Record]) -> bool:
    waits = [sentence_wait(page, url, record) for record in records]
    met = median(waits) <= MOST_SENTENCE_MS
    print(
        f"The result's sentence, after the result: {median(waits):,.0f} ms"
        f" ({min(waits):,.0f} to {max(waits):,.0f}){'' if met else ' (MISSED)'}"
    )
    return met


def compare_starts(empty: Page, full: Page, url: str) -> bool:
    """In pairs, taking turns to go first, since the machine's speed drifts."""
    ratios = []
    for pair in range(START_PAIRS):
        times = {page: start(page, url) for page in ((empty, full) if pair % 2 else (full, empty))}
        ratios.append(times[full] / times[empty])
    met = median(ratios) <= MOST_START_RATIO
    print(
        f"Start-up with the games against none: {median(ratios):.2f} times"
        f" ({min(ratios):.2f} to {max(ratios):.2f}){'' if met else ' (MISSED)'}"
    )
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="how many are stored")
    parser.add_argument(
        "--full", action="store_true", help="fill the storage to its last character"
    )
    asked = parser.parse_args()
    records = history(asked.games)
    with serving(current()) as url, chromium() as browser:
        met = (measure_full if asked.full else measure)(browser, url, records)
    print(load_line())
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
