"""The two-seat game to a target, solved on a coarse grid of both seats' needs.

A node is a need that is solved. Those between nodes are interpolated.
"""

from bisect import bisect, bisect_left
from collections.abc import Sequence
from math import inf, sqrt
from operator import mul

from farkle.engine.rules import Rules
from farkle.engine.scoring import STEP
from farkle.strategy import aims
from farkle.strategy.chances.estimate import bell
from farkle.strategy.chances.estimate.chases import Chases
from farkle.strategy.chances.estimate.sweep import Tactic, mean
from farkle.strategy.chances.estimate.tactics import Tactics, best_tactic
from farkle.strategy.slices import Sliced

_NEAR_NODES = (*range(1, 25), 26, 28, 30, 31, 33, 36, 40)
_FEWER_NEAR_NODES = (*range(1, 15), 16, 19, 22, 26, 30, 35, 40)
_NEAR_NODES_EXACT = (*range(1, 35), 36, 38, 40)
"""The nodes near the target: usually, under a penalty or carry-over, and for an exact target.

More are slower and more accurate: against the solver, the fewest lost seven times as much.
"""

_TAILORED, _TAILORED_EXACT = 22, 34
"""Needs up to this get a tactic of their own, solved against a rival that is about to finish.

That is about two mean turns of fair dice, or three for an exact target.
"""

_TAILORED_TURNS = 2.2
"""The same in mean turns, if that is more. Without it, strong bags were off by 5 points."""

_PAST_TARGET = 12
"""The steps past the target that such a tactic may throw on, or a mean turn if that is more."""

_MILD_PENALTY = 10
"""The largest farkle penalty, in steps, for which no wary tactic is solved.

A wary tactic may keep fewer points to stay short of closing, and counts a farkle as a lost game if
the penalty is harsh. Carry-over needs them too. Zilch, whose penalty this is, does not.
"""

_MOST_FAR_NODES = 18
"""About how many nodes follow the near ones, to bound the work."""

_OVERSHOOTS = (0, 1, 2, 4, 6, 9, 12, 16, 21, 27, 35, 45, 60, 80, 110, 150, 200, 280, 400, 600)
"""The steps past the target at which a closing bank is valued. Others are interpolated.

They are closest where the chance to be caught changes fastest.
"""

EXACT_SHORTFALL = 6
"""A turn that would pass an exact target is taken to stop this many steps short of it.

It was chosen by hand and matters little: against the solver, 2 did as well.
"""

USUAL_DICE_LEFT = 2
"""The dice that a bank is taken to leave to the next seat. A mixture of 1 to 4 did no better."""

_DICE_LEFT_ON_CLOSING = (1, 2)
"""The same for a bank that closes, which is steered to few dice. Each is as likely as the other.

Of three mixtures tried, this was the nearest to the exact solution of Greed's last 1,800 points.
"""

WAITING = 0
"""What stands for the need of a seat that has no points and has yet to enter."""

_Grid = list[list[float]]
_Move = tuple[tuple[float, ...], float, float]
"""A tactic from one node: its chances to reach each other node, to stay at it, and to farkle."""

_Option = tuple[float, float, float]
"""A tactic at one node: the worth of moving to other nodes, its chance to stay, and to farkle."""


def _nodes(near: Sequence[int], most: int) -> list[int]:
    """The needs that are solved: every one near the target, and ever fewer away from it."""
    nodes = list(near)
    width = max(1.0, 2 * (sqrt(most) - sqrt(nodes[-1])) / _MOST_FAR_NODES)
    while nodes[-1] < most:
        nodes.append(nodes[-1] + round(min(width * sqrt(nodes[-1]), nodes[-1] / 4)))
    return nodes[: bisect_left(nodes, most) + 1]


def _stencil(nodes: Sequence[int], need: int) -> tuple[int, float, float, float]:
    """How to interpolate a need: the index of the first node at or above it, and three weights.

    The weights, for that node and the two below, fit a parabola through them.
    """
    at = bisect_left(nodes, need)
    if nodes[at] == need:
        return at, 1.0, 0.0, 0.0
    c, b, a = nodes[at - 2 : at + 1]
    first = (need - b) * (need - c) / ((a - b) * (a - c))
    last = (need - a) * (need - b) / ((c - a) * (c - b))
    return at, first, 1 - first - last, last


def _best(options: Sequence[_Option], stay: float, lost: float) -> tuple[float, _Option]:
    """The best option and its worth, given the worths of staying at the node and of a farkle."""
    most, best = -inf, options[0]
    for each in options:
        moved, stays, risk = each
        if (worth := moved + stays * stay + risk * lost) > most:
            most, best = worth, each
    return most, best


def offer_gain(rules: Rules, steps: int, dice: int) -> float:
    """The mean steps that the next seat gains by being offered so many steps and dice."""
    turn = aims.most_points(rules.scoring, rules.must_roll_hot_dice, STEP, 0)
    points = min(steps * STEP, aims.FARTHEST)
    return max(0.0, turn.throw(points, dice) - turn.throw(0, rules.dice)) / STEP


class Duel:
    """The chance of the seat about to begin a turn, when both seats pick their best tactics.

    A grid is indexed by the mover's node and then the other's. There is one for each role. Role 0
    plays first in a round and role 1 second, and `ways` and `chases` are by role. Where the two are
    alike, only role 0 is solved. A last node is for a seat that is WAITING, if there is an entry.
    """

    def __init__(self, rules: Rules, ways: Sequence[Tactics], chases: Sequence[Chases]) -> None:
        self._rules, self._tactics, self._chases = rules, ways, chases
        self._target, self._penalty = rules.target // STEP, rules.farkle_penalty // STEP
        self._entry_cost = min(round(max(each.entry_cost for each in ways)), self._target)
        debt = self._penalty + self._entry_cost if rules.allow_negative and self._penalty else 0
        self._floor = self._target + debt
        plain = not self._penalty and rules.carry_over != "after_bank"
        near = _NEAR_NODES_EXACT if rules.ending == "exact" else _NEAR_NODES
        self._nodes = nodes = _nodes(near if plain else _FEWER_NEAR_NODES, self._floor)
        self._stencils = [_stencil(nodes, max(1, need)) for need in range(nodes[-1] + 1)]
        self._needs = nodes.copy()
        """The need at each index of a grid."""
        if rules.entry > max(STEP, rules.min_bank):
            self._stencils[WAITING] = len(nodes), 1.0, 0.0, 0.0
            self._needs.append(self._target)
        else:
            self._stencils[WAITING] = self._stencils[self._target]
        self._roles = range(1 + (rules.ending == "equal_turns" or ways[0] is not ways[1]))
        self._moves: list[list[list[_Move]]] = [[] for _ in self._roles]
        self._carried_shares: list[float] = []
        self._edges: list[_Grid] = []
        self._farkle_factors: list[list[_Grid]] = []
        """By role, the factor on a mover's chance after one farkle in a row, and after two."""

    def edge(self, role: int, mine: int, theirs: int, farkles: tuple[int, int]) -> float:
        """The mover's edge, given both seats' needs and farkles in a row."""
        role %= len(self._roles)
        if (excess := max(mine, theirs) - self._nodes[-1]) > 0:
            mine, theirs = (max(1, (need or self._target) - excess) for need in (mine, theirs))
        edge = self._interpolated(self._edges[role], mine, theirs)
        if farkles == (0, 0):
            return edge
        wins = bell.chance(edge)
        if farkles[1]:
            factors = self._farkle_factors[self._other(role)][farkles[1] - 1]
            wins = 1 - (1 - wins) * self._interpolated(factors, theirs, mine)
        if farkles[0]:
            wins *= self._interpolated(self._farkle_factors[role][farkles[0] - 1], mine, theirs)
        return bell.edge(wins)

    def solving(self) -> Sliced[None]:
        """Fill the grids, in slices."""
        for role in self._roles:
            ways = self._tactics[role]
            for at, need in enumerate(self._needs):
                menu = ways.menu(self._rules, need) if at < len(self._nodes) else ways.entering
                self._moves[role].append(self._projected(menu, at))
                yield
        if self._rules.ending in ("last_round", "exact"):
            yield from self._tailoring()
        if self._rules.carry_over == "after_bank":
            for steps in range(self._nodes[-1]):
                usual = offer_gain(self._rules, steps, USUAL_DICE_LEFT)
                self._carried_shares.append(usual / max(1, steps))
                yield
        size = range(len(self._needs))
        costs = [[[0.0 for _ in size] for _ in size] for _ in self._roles]
        wins, options = yield from self._solved(costs)
        if self._penalty:
            # A penalty moves a seat to a node that is not solved yet. So its cost is taken from
            # the solution without penalties, and the game is solved again with that cost.
            for role in self._roles:
                factors = yield from self._price_farkles(role, wins, options[role], costs[role])
                self._farkle_factors.append(factors)
            wins, _ = yield from self._solved(costs)
        for grid in wins:
            self._edges.append([list(map(bell.edge, row)) for row in grid])
            yield

    def _other(self, role: int) -> int:
        """The role of the other seat."""
        return self._roles[role - 1]

    def _interpolated(self, grid: _Grid, mine: int, theirs: int) -> float:
        (i, a, b, c), (j, x, y, z) = self._stencils[mine], self._stencils[theirs]
        one, two, three = grid[i], grid[i - 1], grid[i - 2]
        return (
            a * (x * one[j] + y * one[j - 1] + z * one[j - 2])
            + b * (x * two[j] + y * two[j - 1] + z * two[j - 2])
            + c * (x * three[j] + y * three[j - 1] + z * three[j - 2])
        )

    def _tailoring(self) -> Sliced[None]:
        """Add the best replies to a rival near the target, such as stopping just short of it."""
        exact = self._rules.ending == "exact"
        least = _TAILORED_EXACT if exact else _TAILORED
        farthest = [max(least, _TAILORED_TURNS * mean(each.steady[0])) for each in self._tactics]
        size = range(bisect(self._nodes, max(farthest)))
        wins, _ = yield from self._solved([[[0.0 for _ in size] for _ in size]] * 2)
        for role in self._roles:
            needs = self._nodes[: bisect(self._nodes, farthest[role])]
            for theirs in (3, 12) if exact else (3,):
                yield from self._tailor(role, needs, theirs, wins[self._other(role)])

    def _tailor(self, role: int, needs: list[int], theirs: int, replies: _Grid) -> Sliced[None]:
        """Add the tactics for one need of the rival, whose chances are `replies`."""
        rules, table, moves = self._rules, self._tactics[role].table, self._moves[role]

        def worth(left: int) -> float:
            if left > 0:
                return 1 - self._interpolated(replies, theirs, left)
            return 1.0 if rules.ends_at_once else self._chases[1 - role].fail(theirs - left)

        def wary(left: int) -> float:
            return worth(left) if left > 0 else min(worth(left), worth(1))

        harsh = self._penalty > _MILD_PENALTY
        past = max(_PAST_TARGET, round(mean(self._tactics[role].steady[0])))
        for at, need in enumerate(needs[1:], 1):
            ways = [(yield from best_tactic(rules, table, need, worth, worth(need), past))]
            if harsh or rules.carry_over == "after_bank":
                lost = 0.0 if harsh else worth(need)
                ways.append((yield from best_tactic(rules, table, need, wary, lost, past)))
            moves[at] += self._projected(ways, at)

    def _destination(self, at: int, steps: int) -> tuple[int, float, float, float]:
        """Where a bank of `steps` leads from node `at`: an index in `_projected`, and weights.

        The three weights are for that index and the next two.
        """
        need = self._needs[at]
        busts = steps > need and self._rules.ending == "exact"
        left = min(need, EXACT_SHORTFALL) if busts else need - steps
        if left > 0:
            node, a, b, c = self._stencils[left]
            return at - node, a, b, c
        if self._rules.ends_at_once:
            return at + 1, 1.0, 0.0, 0.0
        past = min(-left, _OVERSHOOTS[-1])
        node = bisect_left(_OVERSHOOTS, past, 1)
        share = (past - _OVERSHOOTS[node - 1]) / (_OVERSHOOTS[node] - _OVERSHOOTS[node - 1])
        return at + node, 1 - share, share, 0.0

    def _projected(self, menu: list[Tactic], at: int) -> list[_Move]:
        """Each tactic's chances to end at each lower node and overshoot, to stay, and to farkle."""
        spots, found = [self._destination(at, steps) for steps in range(1, max(map(len, menu)))], []
        for tactic in menu:
            weights = [0.0] * (at + 3 + len(_OVERSHOOTS))
            for chance, (first, a, b, c) in zip(tactic[1:], spots, strict=False):
                if chance:
                    weights[first] += chance * a
                    weights[first + 1] += chance * b
                    weights[first + 2] += chance * c
            while len(weights) > 1 and not weights[-1]:
                weights.pop()
            found.append((tuple(weights[1:]), weights[0], tactic[0]))
        return found

    def _closing_worths(self, role: int, theirs: int) -> list[float]:
        """The mover's chance to win by closing with each of _OVERSHOOTS."""
        if self._rules.ends_at_once or (role and self._rules.ending == "equal_turns"):
            return [1.0] * len(_OVERSHOOTS)
        return [self._chases[1 - role].fail(theirs + past) for past in _OVERSHOOTS]

    def _lowered_by_offers(self, after: list[float], replies: _Grid, i: int, j: int) -> list[float]:
        """The worths of a mover's banks, lowered because the other seat may continue them."""
        mine, theirs, lowered = self._needs[i], self._nodes[j], []
        for worth, node in zip(after, range(i - 1, -1, -1), strict=False):
            steps = max(0, mine - self._nodes[node])
            at, a, b, c = self._stencils[max(1, theirs - steps)]
            reply = a * replies[at][node] + b * replies[at - 1][node] + c * replies[at - 2][node]
            lowered.append(worth + self._carried_shares[steps] * (1 - reply - worth))
        if after[i] == 1:
            return lowered + after[i:]
        # Whatever the overshoot, a chaser that continues has only the old gap to make up.
        lead = max(1, theirs - mine + 1)
        one, two = (1 - self._chases[0].reach(lead, dice) for dice in _DICE_LEFT_ON_CLOSING)
        return lowered + [(min(worth, one) + min(worth, two)) / 2 for worth in after[i:]]

    def _solved(
        self, costs: list[_Grid]
    ) -> Sliced[tuple[list[_Grid], list[list[list[list[_Option]]]]]]:
        """Each role's chances and options at every pair of nodes, where a farkle has `costs`."""
        size = range(len(costs[0]))
        wins = [[[0.5 for _ in size] for _ in size] for _ in self._roles]
        options = [[[list[_Option]() for _ in size] for _ in size] for _ in self._roles]
        closed = [
            [self._closing_worths(role, need) for need in self._needs] for role in self._roles
        ]

        def weigh(role: int, i: int, j: int) -> list[_Option]:
            replies = wins[self._other(role)]
            after = [1 - reply for reply in replies[j][:i]][::-1] + closed[role][j]
            if self._carried_shares and j < len(self._nodes):
                after = self._lowered_by_offers(after, replies, i, j)
            cost = costs[role][i][j]
            found = options[role][i][j] = [
                (sum(map(mul, weights, after)) - risk * cost, stay, risk)
                for weights, stay, risk in self._moves[role][i]
            ]
            return found

        for i in size:
            for j in range(i + 1):
                for role in self._roles:
                    other = self._other(role)
                    mine, theirs = weigh(role, i, j), weigh(other, j, i)
                    reply, last = wins[other][j][max(0, i - 1)], None
                    # Each seat's chance is linear in the other's, for the tactics that they pick.
                    for _ in range(5):
                        won, one = _best(mine, 1 - reply, 1 - reply)
                        _, two = _best(theirs, 1 - won, 1 - won)
                        if (one, two) == last:
                            break
                        p, q, last = one[1] + one[2], two[1] + two[2], (one, two)
                        won = (one[0] + p * (1 - two[0] - q)) / max(1 - p * q, 1e-9)
                        reply = two[0] + q * (1 - won)
                    wins[role][i][j] = min(1.0, max(0.0, won))
                    wins[other][j][i] = min(1.0, max(0.0, reply))
                if j % 8 == 0:
                    yield
        return wins, options

    def _price_farkles(
        self, role: int, wins: list[_Grid], options: list[list[list[_Option]]], costs: _Grid
    ) -> Sliced[list[_Grid]]:
        """One role's `_farkle_factors`.

        It also fills `costs` with the chance to win that a first farkle loses by bringing the
        penalty nearer.
        """
        replies, factors = wins[self._other(role)], [list[list[float]](), list[list[float]]()]
        needs = [*self._nodes, WAITING][: len(self._needs)]
        for i, need in enumerate(needs):
            if need != WAITING:
                fallen = min(need + self._penalty, max(need, self._floor))
            else:
                fallen = self._floor if self._rules.allow_negative else WAITING
            rows: tuple[list[float], list[float]] = [], []
            for j, theirs in enumerate(needs):
                won, stay = max(wins[role][i][j], 1e-9), 1 - replies[j][i]
                lost = min(stay, 1 - self._interpolated(replies, theirs, fallen))
                for row in reversed(rows):
                    row.append(min(1.0, max(0.0, _best(options[i][j], stay, lost)[0] / won)))
                    lost = stay * row[-1]
                costs[i][j] = stay - lost
            for grid, row in zip(factors, rows, strict=True):
                grid.append(row)
            yield
        return factors
