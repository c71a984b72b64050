"""Every throw's choices, as a short list of comparisons for compiled code to run."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from farkle.strategy.turn.table import Throw

Floats = NDArray[np.float64]
Indices = NDArray[np.uint32]


class Plan(NamedTuple):
    """The comparisons that find the best result of every throw, as arrays.

    A node is the best of some results. The first nodes are single results, and each later one is
    the better of two earlier nodes. Throws share most of their choices, so sharing nodes saves most
    of the comparisons.
    """

    results: Indices
    """For each single result, the steps gained and the hand that it leads to."""
    pairs: Indices
    """For each later node, the two earlier nodes that it is the better of."""
    nodes: Indices
    """The node of each group of throws that scores."""
    chances: Floats
    """The chance of each of those groups."""
    first: Indices
    """Offsets into `nodes`: the groups of hand n are `first[n]` up to `first[n + 1]`."""
    farkles: Floats
    """The chance that each hand scores nothing."""
    wins: Floats
    """The chance that each hand wins at once."""


def plan_for(throws: Sequence[Throw]) -> Plan:
    """The plan for the throws of a ThrowTable, with every keep weighed.

    More points can be worse under the exact ending, and also where they begin the last round.
    """
    groups = [throw.groups() for throw in throws]
    wanted = [moves for own in groups for moves in own]
    uses = Counter(move for moves in wanted for move in moves)
    singles = [move for move, _ in uses.most_common()]
    rank = {move: at for at, move in enumerate(singles)}
    # A node is known by its single results, as bits. The commonest are the lowest.
    node = {1 << at: at for at in range(len(singles))}
    pairs = []

    def build(ranks: list[int]) -> int:
        whole = sum(1 << at for at in ranks)
        if whole not in node:
            last = next((at for at in ranks if whole ^ 1 << at in node), ranks[-1])
            pairs.append((build([at for at in ranks if at != last]), last))
            node[whole] = len(node)
        return node[whole]

    nodes = {
        moves: build(sorted(map(rank.__getitem__, moves))) for moves in sorted(wanted, key=len)
    }
    return Plan(
        results=np.array([divmod(move, len(throws)) for move in singles], np.uint32).reshape(-1, 2),
        pairs=np.array(pairs, np.uint32).reshape(-1, 2),
        nodes=np.array([nodes[moves] for moves in wanted], np.uint32),
        chances=np.array([chance for own in groups for chance in own.values()]),
        first=np.cumsum([0, *map(len, groups)]).astype(np.uint32),
        farkles=np.array([throw.farkle for throw in throws], float),
        wins=np.array([throw.wins for throw in throws], float),
    )
