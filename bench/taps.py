"""What a game asks of a player who chooses as Medium does: taps, and seconds spent waiting.

It plays the real screens on the unit tests' clock, so the figures are the same on any machine.
"""

import argparse
import asyncio
import json
import sys
from collections import deque
from importlib import import_module
from statistics import mean
from typing import Any

from farkle.engine.game import Game
from farkle.engine.scoring import Faces
from farkle.play.table.match import places_of
from farkle.play.table.selecting import Picks
from farkle.strategy.bots import BOTS
from farkle.tools import wording
from farkle.tools.site import CHECKOUT
from farkle.ui.text import use_language

MOST_TAPS = 75
MOST_SECONDS = {"normal": 100, "instant": 25}
_GUARD_SECONDS = 0.4


def fewest_taps(game: Game, picks: Picks, keep: Faces) -> list[str]:
    """The shortest way from a selection to a keep, as the ids of what to tap."""
    ways, queue = {picks: list[str]()}, deque([picks])
    while tuple(sorted(game.dice[place] for place in queue[0].selected)) != keep:
        now = queue.popleft()
        steps = {f"die-{place}": now.after_tap(game, place) for place in range(len(game.dice))}
        steps["take-all"] = Picks(places_of(game.selections[0].faces, game.dice))
        for control, after in steps.items():
            if after not in ways:
                ways[after] = [*ways[now], control]
                queue.append(after)
    return ways[queue[0]]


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
        controls = fewest_taps(table.match.game, table.match.picks, choice.keep)
        # Buttons ignore a press that follows another too closely.
        you.wait(max(0, pressed + _GUARD_SECONDS - clock()))
        for control in [*controls, "bank" if choice.bank else "roll"]:
            you.tap(f"#{control}")
            taps += 1
        pressed = clock()


def measure(speed: str, seed: int) -> tuple[int, float]:
    """One seeded Standard game against Medium, from a first visit."""
    fakes, visitor = import_module("fake_browser"), import_module("visitor")
    loop = fakes.VirtualLoop()
    asyncio.set_event_loop(loop)
    device = fakes.Device(loop)
    device.storage.items["farkle:settings"] = json.dumps({"speed": speed})
    you = visitor.Visitor(device, seed=seed)
    found = play(you)
    you.browser.close()
    you.wait(1)
    loop.close()
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    games = parser.parse_args().games
    sys.path += [str(CHECKOUT / "tests"), str(CHECKOUT / "tests" / "ui")]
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
