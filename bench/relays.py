"""How long a move takes on simulated relays, of which two drop events, two refuse and one is down.

Each frame takes up to 0.1 s, and three people think for two seconds a move.
"""

import sys
from importlib import import_module
from statistics import median
from typing import Any

from farkle.tools.site import CHECKOUT

MOST_SECONDS = 1
_SEEDS = 20


def troubled(net: Any) -> None:
    """Give five of a network's relays their faults."""
    relays = net.rng.sample(list(net.relays.values()), 5)
    relays[0].shadow = relays[1].shadow = True
    relays[2].refusal, relays[3].refusal = "blocked: unknown key", "restricted: members only"
    relays[4].mood = "dead"


def move_times(net: Any, devices: list[Any], thinking: float = 2) -> list[float]:
    """For each move of a game, the seconds until every device has what follows from it."""
    times = []
    while devices[0].board.phase == "playing":
        net.wait(thinking)
        began, number = net.now, max(each.board.round.number for each in devices)
        net.move()
        while any(d.board.phase == "playing" and d.board.round.number <= number for d in devices):
            net.step(0.05)
        times.append(net.now - began)
    return times


def main() -> int:
    sys.path.append(str(CHECKOUT / "tests"))
    times = []
    for seed in range(_SEEDS):
        with import_module("play.online.network").Network(
            seed, relays=8, delay=0.1, in_order=True
        ) as net:
            troubled(net)
            times += move_times(net, net.start(3))
    print(f"{len(times)} moves: median {median(times):.2f} s, longest {max(times):.2f} s")
    return 0 if median(times) < MOST_SECONDS else 1


if __name__ == "__main__":
    sys.exit(main())
