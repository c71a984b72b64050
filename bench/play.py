"""During play: how soon a tap is drawn, the longest task, and memory over many games."""

import argparse
import json
import sys
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from bench.chromium import chromium, load_line, serving
from farkle import Game, Record, Rules, Seat
from farkle.tools.site import current

FRAME_MS = 1000 / 60
MOST_DROPPED = 0.1
MOST_SLOW_TASK_MS = 100
MOST_MB = 100
MOST_GROWTH_MB = 2
MOST_NODE_GROWTH = 300
"""Less than one table, so that keeping any old one fails."""
_THINK_MS = 120
_TRACED = ["devtools.timeline", "disabled-by-default-devtools.timeline.frame"]


def open_table(browser: Browser, url: str, rules: Rules, **settings: object) -> Page:
    """A first visit's page on a phone, with a game against Hard about to begin."""
    context = browser.new_context(service_workers="block", viewport={"width": 360, "height": 640})
    page = context.new_page()
    game = Record(Game.new(rules), (Seat("You"), Seat("Computer", "hard"))).to_text()
    for key, text in {
        "table": game,
        "advised-on-keeping": str(int(time.time() // 86_400)),
        "settings": json.dumps({"speed": "fast", **settings}),
    }.items():
        page.add_init_script(f"localStorage.setItem('farkle:{key}', {json.dumps(text)})")
    page.add_init_script(path=Path(__file__).with_suffix(".js"))
    page.goto(url)
    page.wait_for_selector("html[data-ready]", state="attached")
    return page


def gaps_in_flight(trace: bytes) -> list[float]:
    """The milliseconds between the frames that were drawn while dice were in the air.

    The compositor draws them, and it goes on while the page's own thread is busy.
    """
    gaps: list[float] = []
    is_airborne, last = False, None
    for event in sorted(json.loads(trace)["traceEvents"], key=lambda each: each["ts"]):
        if event["name"] == "TimeStamp":
            is_airborne = event["args"]["data"]["message"] == "airborne"
            last = last if is_airborne else None
        elif event["name"] == "DrawFrame" and is_airborne:
            gaps += [(event["ts"] - last) / 1000] if last else []
            last = event["ts"]
    return gaps


def responsiveness(browser: Browser, url: str, preset: str, slowdown: int) -> bool:
    """One game to 5,000, with sound and animation. The browser reports only tasks over 50 ms."""
    page = open_table(browser, url, Rules.preset(preset).but(target=5000), speed="normal")
    page.mouse.click(5, 5)  # Sound needs a real touch first.
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    browser.start_tracing(page=page, categories=_TRACED)
    found = page.evaluate("think => playGame(think)", _THINK_MS)
    gaps = gaps_in_flight(browser.stop_tracing())
    page.context.close()
    taps, tasks = found["taps"], found["tasks"]
    due = sum(max(1, round(gap / FRAME_MS)) for gap in gaps)
    dropped = 1 - len(gaps) / due
    print(
        f"{preset}, CPU slowed {slowdown}x: {len(taps)} taps drawn in {median(taps):.1f} ms"
        f" (longest {max(taps):.1f}); {len(tasks)} tasks over 50 ms,"
        f" {sum(task > MOST_SLOW_TASK_MS for task in tasks)} over {MOST_SLOW_TASK_MS}"
        f" (longest {max(tasks, default=0):.0f});"
        f" {dropped:.1%} of {due} frames dropped in rolls"
    )
    if slowdown > 1:
        return dropped <= MOST_DROPPED and max(tasks, default=0) <= MOST_SLOW_TASK_MS
    return max(taps) <= FRAME_MS and not tasks


def memory(browser: Browser, url: str, games: int) -> bool:
    """Game after game in one tab, with the pauses cut short."""
    page = open_table(browser, url, Rules(), sound=False)
    page.emulate_media(reduced_motion="reduce")
    page.evaluate("hurry(1000)")
    session, sizes = page.context.new_cdp_session(page), list[float]()
    counts = list[int]()
    for number in range(1, games + 1):
        page.evaluate("playGame(0)")
        page.evaluate("document.querySelector('#rematch').click()")
        # Waiting for the element itself would have the browser's debugger keep it in memory.
        page.wait_for_function("() => !document.querySelector('#table[data-over]')")
        if number % 10 == 0 or number in (1, games):
            session.send("HeapProfiler.collectGarbage")
            heap = session.send("Runtime.getHeapUsage")["usedSize"] / 1e6
            wasm, nodes = page.evaluate("wasmBytes()") / 1e6, session.send("Memory.getDOMCounters")
            sizes.append(heap + wasm)
            counts.append(nodes["nodes"])
            sizes_line = f"{wasm:.1f} MB of WebAssembly, {heap:.1f} MB of JavaScript"
            print(f"After {number}: {sizes_line}, {nodes['nodes']} nodes")
    growth = sizes[-1] - sizes[min(1, len(sizes) - 1)]
    keeps_nodes = counts[-1] - counts[0] > MOST_NODE_GROWTH
    return max(sizes) <= MOST_MB and growth <= MOST_GROWTH_MB and not keeps_nodes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50, help="for memory; 0 leaves it out")
    parser.add_argument("--rules", nargs="*", default=["standard"], help="presets for the timings")
    parser.add_argument("--slowdowns", nargs="+", type=int, default=[1, 4])
    asked = parser.parse_args()
    with serving(current()) as url, chromium() as browser:
        met = [
            responsiveness(browser, url, preset, slowdown)
            for preset in asked.rules
            for slowdown in asked.slowdowns
        ]
        met += [memory(browser, url, asked.games)] if asked.games else []
    print(load_line())
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
