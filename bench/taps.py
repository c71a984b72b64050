"""What a game asks of a player who chooses as Medium does: taps, and seconds spent waiting.

It plays the real screens on the unit tests' clock, so the figures are the same on any machine.
"""

import argparse
import asyncio
import json
import sys
from statistics import mean
from typing import Any

from fake_browser import Device
from virtual_loop import VirtualLoop
from visitor import Visitor, fewest_taps

from farkle.strategy.bots import BOTS
from farkle.tools import wording
from farkle.ui.text import use_language

MOST_TAPS = 75
MOST_SECONDS = {"normal": 100, "instant": 25}
_GUARD_SECONDS = 0.4


def play(you: Any) -> tuple[int, float]:
    """The taps and the waiting of one game. A player who thinks takes no time."""
    clock, taps, pressed = you.device.loop.time, 0, -_GUARD_SECONDS
    began, table = clock(), you.page.screen
    while True:
        while not (table.state.result or table.state.scene.live or table.state.scene.roll.choice):
            you.wait(0.01)
        if table.state.result:
            return taps, clock() - began
        choice = BOTS["medium"](table.match.game)
        controls = fewest_taps(table.match.game, table.match.picks, choice)
        # Buttons ignore a press that follows another too closely.
        you.wait(max(0, pressed + _GUARD_SECONDS - clock()))
        for control in [*controls, "bank" if choice.bank else "roll"]:
            you.tap(f"#{control}")
            taps += 1
        pressed = clock()


def measure(speed: str, seed: int) -> tuple[int, float]:
    """One seeded Standard game against Medium, from a first visit."""
    loop = VirtualLoop()
    asyncio.set_event_loop(loop)
    device = Device(loop)
    device.storage.items["farkle:settings"] = json.dumps({"speed": speed})
    you = Visitor(device, seed=seed)
    found = play(you)
    you.browser.close()
    you.wait(1)
    loop.close()
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    games = parser.parse_args().games
    use_language(wording.catalogue(), wording.EnglishFormats())
    met = True
    for speed, most in MOST_SECONDS.items():
        taps, seconds = zip(*(measure(speed, seed) for seed in range(games)), strict=True)
        print(
            f"{speed}: {mean(taps):.1f} taps ({min(taps)} to {max(taps)}; target {MOST_TAPS}),"
            f" {mean(seconds):.1f} s ({min(seconds):.0f} to {max(seconds):.0f}; target {most})"
        )
        met &= mean(taps) <= MOST_TAPS and mean(seconds) <= most
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
