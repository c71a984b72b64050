"""Every throw's choices, as a short list of comparisons for compiled code to run."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from farkle.engine.scoring import DICE, STEP, Scoring
from farkle.strategy.turn.groups import instant_win_chance, outcomes

Floats = NDArray[np.float64]
Indices = NDArray[np.uint32]

Results = frozenset[tuple[int, int]]

_NO_WINS = np.zeros(DICE)


class Plan(NamedTuple):
    """The comparisons that find the best result of every throw, as arrays.

    A node is the best of some results. The first nodes are single results, and each later one is
    the better of two earlier nodes. Throws share most of their choices, so sharing nodes saves most
    of the comparisons.
    """

    results: Indices
    """For each single result, the steps gained and its slot in the sweep's `worth`."""
    pairs: Indices
    """For each later node, the two earlier nodes that it is the better of."""
    nodes: Indices
    """The node of each group of throws that scores."""
    chances: Floats
    """The chance of each of those groups."""
    first: Indices
    """Offsets into `nodes`: the groups of n dice are `first[n - 1]` up to `first[n]`."""
    farkles: Floats
    """The chance that one die and up score nothing."""
    wins: Floats = _NO_WINS
    """The chance that one die and up win at once."""


def plan_for(scoring: Scoring, winning: bool = True) -> Plan:
    """The plan for these values, with every selection weighed.

    More points can be worse under the exact ending, and also where they begin the last round.
    Unless `winning`, an instant win counts as what it scores.
    """
    counts = range(1, scoring.dice + 1)
    throws = [outcomes(scoring, dice, True, winning) for dice in counts]
    slots = {dice: dice - 1 for dice in counts} | {
        -dice: scoring.dice + dice - 1 for dice in counts
    }
    scoring_groups = [[group for group in throw if group.results] for throw in throws]
    wanted = [frozenset(group.results) for throw in scoring_groups for group in throw]
    singles = sorted(frozenset().union(*wanted), reverse=True)
    node = {frozenset([result]): index for index, result in enumerate(singles)}
    pairs = []

    def build(results: Results) -> int:
        if results not in node:
            largest = max((each for each in node if each < results), key=len)
            rest = results - largest
            other = next((node[each] for each in node if rest <= each < results), None)
            pairs.append((node[largest], build(rest) if other is None else other))
            node[results] = len(node)
        return node[results]

    for results in sorted(wanted, key=len):
        build(results)
    return Plan(
        results=np.array([(points // STEP, slots[left]) for points, left in singles], np.uint32),
        pairs=np.array(pairs, np.uint32).reshape(-1, 2),
        nodes=np.array([node[results] for results in wanted], np.uint32),
        chances=np.array([group.chance for throw in scoring_groups for group in throw]),
        first=np.cumsum([0, *map(len, scoring_groups)]).astype(np.uint32),
        farkles=np.array(
            [sum(group.chance for group in throw if not group.results) for throw in throws], float
        ),
        wins=np.array([winning * instant_win_chance(scoring, dice) for dice in counts]),
    )
