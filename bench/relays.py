"""How long a move takes on simulated relays, of which two drop events, two refuse and one is down.

Each frame takes up to 0.1 s, and three people think for two seconds a move.
"""

import sys
from statistics import median

from play.online.network import Network
from play.online.poor_relays import move_times, troubled

MOST_SECONDS = 1
_SEEDS = 20


def main() -> int:
    times = []
    for seed in range(_SEEDS):
        with Network(seed, relays=8, delay=0.1, in_order=True) as net:
            troubled(net)
            times += move_times(net, net.start(3))
    print(f"{len(times)} moves: median {median(times):.2f} s, longest {max(times):.2f} s")
    return 0 if median(times) < MOST_SECONDS else 1


if __name__ == "__main__":
    sys.exit(main())
