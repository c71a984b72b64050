"""During play: how soon a tap is drawn, the longest task, and memory over many games."""

import argparse
import json
import sys
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from bench.chromium import chromium, load_line, serving
from farkle import Game, Record, Rules, Seat
from farkle.tools.site import current

FRAME_MS = 1000 / 60
MOST_MEDIAN_TAP_MS = 5
MOST_DROPPED = 0.03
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


class Timings(NamedTuple):
    """What a player would feel in a game, in milliseconds."""

    taps: list[float]
    tasks: list[float]
    """The browser reports only those over 50."""
    gaps: list[float]


def timed_game(browser: Browser, url: str, preset: str, slowdown: int, seed: int) -> Timings:
    """A first visit's game to 5,000, with sound and animation."""
    page = open_table(browser, url, Rules.preset(preset).but(target=5000), speed="normal")
    page.evaluate("seed => seedDice(seed)", seed)
    page.mouse.click(5, 5)  # Sound needs a real touch first.
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    browser.start_tracing(page=page, categories=_TRACED)
    found = page.evaluate("think => playGame(think)", _THINK_MS)
    gaps = gaps_in_flight(browser.stop_tracing())
    page.context.close()
    return Timings(found["taps"], found["tasks"], gaps)


def _verdict(figure: str, target: str, *, is_met: bool) -> bool:
    print(f"  {figure}: {'meets' if is_met else 'MISSES'} the target of {target}")
    return is_met


def responsiveness(browser: Browser, url: str, preset: str, slowdown: int, seeds: int) -> bool:
    """Taps and frames have their targets at full speed, and tasks with the CPU slowed."""
    games = [timed_game(browser, url, preset, slowdown, seed) for seed in range(seeds)]
    taps = [tap for game in games for tap in game.taps]
    tasks = [task for game in games for task in game.tasks]
    gaps = [gap for game in games for gap in game.gaps]
    due = sum(max(1, round(gap / FRAME_MS)) for gap in gaps)
    dropped = 1 - len(gaps) / due
    slow = [sum(task > MOST_SLOW_TASK_MS for task in game.tasks) for game in games]
    of_taps = f"Median of {len(taps)} taps {median(taps):.1f} ms (longest {max(taps):.1f})"
    of_frames = f"{dropped:.1%} of {due} frames dropped in rolls"
    longest = f"longest {max(tasks):.0f}" if tasks else "none over 50"
    of_tasks = f"Tasks over {MOST_SLOW_TASK_MS} ms in each game {slow} ({longest})"
    print(f"{preset}, CPU slowed {slowdown}x")
    if slowdown > 1:
        print(f"  {of_taps}\n  {of_frames}")
        return _verdict(of_tasks, "0", is_met=not any(slow))
    print(f"  {of_tasks}")
    is_quick = median(taps) <= MOST_MEDIAN_TAP_MS
    met = (
        _verdict(of_taps, f"{MOST_MEDIAN_TAP_MS} ms", is_met=is_quick),
        _verdict(of_frames, f"{MOST_DROPPED:.0%}", is_met=dropped <= MOST_DROPPED),
    )
    return all(met)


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
    parser.add_argument("--seeds", type=int, default=3, help="games for each timing")
    asked = parser.parse_args()
    with serving(current()) as url, chromium() as browser:
        met = [
            responsiveness(browser, url, preset, slowdown, asked.seeds)
            for preset in asked.rules
            for slowdown in asked.slowdowns
        ]
        met += [memory(browser, url, asked.games)] if asked.games else []
    print(load_line())
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
