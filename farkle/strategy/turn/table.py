"""The throw table: every hand that a bag can lead to, and the moves that each one's throw offers.

Whatever plays turns reads this one table:

    table = yield from throw_table(Hand.fresh(rules.scoring, bag))
    width = len(table.hands)

A state is an index into `table.hands`. A move is what a keep does, as one number: steps of 50
gained * width + the state that it leads to. So if `worths` has `width` entries for each level of
points, `ahead = worths[level * width : (level + table.reach) * width]` is indexed by move, and
`table.throws[state]` gives the throw's mean worth (`weigh`) or the chance of each best move
(`best`). Code that wants to do its own comparing takes `groups`.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, combinations, count
from math import fsum, inf
from operator import add

from farkle.engine.hand import Hand
from farkle.engine.scoring import FACES, STEP
from farkle.strategy.slices import Sliced, finish, remembered
from farkle.strategy.turn.offers import Offers, offers

NEVER = -inf
"""The worth of what the rules do not allow."""

Ahead = Sequence[float] | Mapping[int, float]
"""The worth of each move."""

_REMEMBERED_ORDERS = 6_000
"""How many orders of their moves a table's throws remember between them. This bounds its memory."""

MOVES_A_SLICE = 500
"""How many moves can be weighed in a few milliseconds, however many falls offer them."""

_SETTLED = 1e-14
"""The change in a chance below which `escapes` stops iterating."""


def _members(groups: int) -> Iterator[int]:
    """Each group in a set of them."""
    # The text of a long integer is much quicker to search than the integer, and members lie close.
    first = (groups ^ groups - 1).bit_length() - 1 if groups else 0
    gaps = f"{groups >> first:b}"[::-1].split("1")[:-1]
    return map(add, accumulate(map(len, gaps)), count(first))


class Throw:
    """The throw of one hand. It weighs every keep, so worths may be of any shape.

    - `moves`: every move that it can offer, the highest first.
    - `farkle`: the chance that it offers none.
    - `wins`: the chance to win at once. Such falls offer no move, and are not farkles.
    """

    def __init__(
        self, chances: Sequence[float], offering: dict[int, int], orders: int, wins: int = 0
    ) -> None:
        self._chances, self._offering = chances, offering
        self.moves = sorted((move for move in offering if offering[move] & ~wins), reverse=True)
        self._scoring = 0
        for groups in offering.values():
            self._scoring |= groups & ~wins
        # From level to level the order of the moves changes little, and often not at all.
        self._latest = {move: (0, (move, 0.0)) for move in offering}
        self._chance = lru_cache(8 * len(offering))(self._chance_of)
        self._shares = lru_cache(orders)(self._shares_by)
        self.wins = self._chance(wins)
        self.farkle = self._chance((1 << len(chances)) - 1 & ~self._scoring & ~wins)

    def _chance_of(self, groups: int) -> float:
        return fsum(map(self._chances.__getitem__, _members(groups)))

    def _shares_by(self, order: tuple[int, ...]) -> list[tuple[int, float]]:
        """Each move with the chance that it is on offer, and no move before it in `order` is."""
        found, left, offering, latest = [], self._scoring, self._offering, self._latest
        for move in order:
            if taken := offering[move] & left:
                groups, share = latest[move]
                if groups != taken:
                    share = move, self._chance(taken)
                    latest[move] = taken, share
                found.append(share)
                left ^= taken
        return found

    def best(self, ahead: Ahead) -> list[tuple[int, float]]:
        """(move, the chance that it is the best on offer). A tie goes to the higher move.

        A move that is worth NEVER is left out: with no other, the throw is a farkle.
        """
        shares = self._shares(tuple(sorted(self.moves, key=ahead.__getitem__, reverse=True)))
        return [share for share in shares if ahead[share[0]] > NEVER]

    def weigh(self, ahead: Ahead, lost: float) -> float:
        """The throw's mean worth, where a farkle is worth `lost`. It leaves out `wins`."""
        shares = self._shares(tuple(sorted(self.moves, key=ahead.__getitem__, reverse=True)))
        # A plain loop rounds alike in every version of Python, which sum() does not.
        total = self.farkle * lost
        if shares and ahead[shares[-1][0]] == NEVER:
            for move, chance in shares:
                total += chance * (ahead[move] if ahead[move] > NEVER else lost)
        else:
            for move, chance in shares:
                total += chance * ahead[move]
        return total

    def groups(self) -> dict[tuple[int, ...], float]:
        """The chance of each set of moves, the highest first, that a fall can offer. Not sliced."""
        return finish(self.grouping({move: move for move in self.moves}))

    def grouping(self, names: Mapping[int, int]) -> Sliced[dict[tuple[int, ...], float]]:
        """`groups`, with each move told by its name. Moves may share a name."""
        merged: dict[int, int] = {}
        for move in self.moves:
            merged[names[move]] = merged.get(names[move], 0) | self._offering[move]
        offered: dict[int, list[int]] = {at: [] for at in _members(self._scoring)}
        is_large = len(offered) > MOVES_A_SLICE
        for index, name in enumerate(sorted(merged, reverse=True)):
            for at in _members(merged[name] & self._scoring):
                offered[at].append(name)
            if is_large and index % 8 == 0:
                yield
        found: dict[tuple[int, ...], float] = {}
        for index, (at, moves) in enumerate(offered.items(), 1):
            found[tuple(moves)] = found.get(tuple(moves), 0.0) + self._chances[at]
            if index % (4 * MOVES_A_SLICE) == 0:
                yield
        return found


class ThrowTable:
    """The hands and throws of one bag under one scoring. Get one from `throw_table`.

    - `hands`: those with no set that need no confirming come first, by their number of dice. So
      the state of n fair dice is n - 1.
    - `sizes`: the number of dice in each hand. `by_size`: the states with one die, two and so on.
    - `fresh`: the state that begins a turn.
    - `throws`: each state's Throw, in which an instant win counts as what it scores. A hand has
      the same Throw whether or not it is unconfirmed.
    - `throws_to_win`: the same, with instant wins apart in `Throw.wins`.
    - `reach`: one more than the most steps that a throw can gain.
    """

    def __init__(self, fresh: Hand, hands: Sequence[Hand]) -> None:
        self.hands = sorted(
            hands, key=lambda hand: (hand.unconfirmed, hand.alike is not None, len(hand.dice))
        )
        self.sizes = [len(hand.dice) for hand in self.hands]
        self.by_size = [
            [state for state, size in enumerate(self.sizes) if size == dice + 1]
            for dice in range(len(fresh.dice))
        ]
        self._states = {hand: state for state, hand in enumerate(self.hands)}
        self.fresh = self._states[fresh]
        plain = self.sizes[: self.fresh + 1]
        self._by_number = {size: at for at, size in enumerate(plain) if plain.count(size) == 1}
        self.throws: list[Throw] = []
        self.throws_to_win: list[Throw] = []
        self.reach = 1
        self._escapes: dict[bool, list[float]] = {}

    def filling(self, found: Mapping[Hand, Offers]) -> Sliced[None]:
        """Make the throws, from what each hand offers."""
        width, states = len(self.hands), self._states
        orders = 1 + _REMEMBERED_ORDERS // width
        for hand in self.hands:
            if hand.unconfirmed:
                twin = states[hand._replace(unconfirmed=False)]
                throw, to_win = self.throws[twin], self.throws_to_win[twin]
            else:
                chances, keeps, wins = found[hand]
                offering = {
                    points // STEP * width + states[after]: groups
                    for (points, after), groups in keeps.items()
                }
                throw = Throw(chances, offering, orders)
                to_win = Throw(chances, offering, orders, wins) if wins else throw
                self.reach = max(self.reach, max(offering, default=0) // width + 1)
                yield
            self.throws.append(throw)
            self.throws_to_win.append(to_win)

    def state(self, hand: Hand | int) -> int:
        """The state of a hand. A number stands for so many fair dice, or for all of any bag."""
        if not isinstance(hand, int):
            return self._states[hand]
        return self._by_number[hand]

    def escapes(self, must_roll: bool) -> Sliced[list[float]]:
        """For each state, the best chance to survive a forced throw and any more that it forces.

        `must_roll` is whether hot dice force one.
        """
        if must_roll not in self._escapes:
            # Only hot dice lead back to an earlier hand, so their chance is the one unknown. It
            # solves a convex equation, whose root secants approach from below in a few steps.
            guess, last = 0.0, None
            while True:
                found = yield from self._escaping(must_roll, guess)
                short = found[self.fresh] - guess
                if short < _SETTLED or (last and last[1] <= short):
                    break
                step = short * (guess - last[0]) / (last[1] - short) if last else short
                guess, last = min(1.0, guess + step), (guess, short)
            self._escapes[must_roll] = found
        return self._escapes[must_roll]

    def _escaping(self, must_roll: bool, hot: float) -> Sliced[list[float]]:
        """`escapes`, if a forced throw of all the dice is survived with the chance `hot`."""
        width = len(self.hands)
        forced = [hand.unconfirmed or (must_roll and hand.is_full) for hand in self.hands]
        found = [hot] * width
        for state in sorted(range(width), key=self.sizes.__getitem__):
            throw = self.throws_to_win[state]
            ahead = {at: found[at % width] if forced[at % width] else 1.0 for at in throw.moves}
            worth = throw.weigh(ahead, 0.0) + throw.wins
            if self.hands[state].is_full:
                hot = worth
            else:
                found[state] = worth
            if len(throw.moves) > MOVES_A_SLICE // 4:
                yield
        return [hot if hand.is_full else found[at] for at, hand in enumerate(self.hands)]


def _positions(fresh: Hand) -> Iterator[Hand]:
    """Every hand that a position can be set up with, whether or not play can reach it."""
    scoring, bag = fresh.scoring, fresh.bag
    for size in range(1, len(bag) + 1):
        sizes = range(3, len(bag) - size + 1) if scoring.options.add_to_set else ()
        sets = [scoring.set_of(face, many) for many in sizes for face in FACES]
        for dice in combinations(bag, size):
            for alike in (None, *sets):
                yield Hand(scoring, bag, dice, alike)


@remembered(6)
def throw_table(fresh: Hand) -> Sliced[ThrowTable]:
    """The table of the bag that this hand begins a turn with."""
    hands = list(dict.fromkeys(_positions(fresh)))
    known, found = set(hands), dict[Hand, Offers]()
    for hand in hands:  # The list grows as it is read.
        if hand.unconfirmed:
            later = [hand._replace(unconfirmed=False)]
        else:
            found[hand] = yield from offers(hand)
            later = list(dict.fromkeys(after for _, after in found[hand].keeps))
            yield
        hands += [each for each in later if each not in known]
        known.update(later)
    table = ThrowTable(fresh, hands)
    yield from table.filling(found)
    return table
