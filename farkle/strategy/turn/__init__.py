"""The best way to play one turn, given what each way of ending it is worth."""

from collections.abc import Callable
from math import inf

from farkle.engine.dice import Bag
from farkle.engine.hand import Hand
from farkle.engine.scoring import DICE, STEP, Scoring
from farkle.strategy.slices import Sliced, finish
from farkle.strategy.turn.table import MOVES_A_SLICE, NEVER, Throw, ThrowTable, throw_table

Dice = Bag | ThrowTable
"""What a turn throws: a bag, or a smaller table that stands in for one."""

Worth = Callable[[int, int], float]
"""What something is worth, by the turn's points and the number of dice left."""

_ROWS_A_SLICE = 8
"""How many levels past the horizon are filled in between two pauses."""

_PAST_HORIZON = 2_500
"""How many points past the horizon the throws that confirm a keep are followed."""

_TIE = 1e-12
"""The share of a bank's worth by which a throw must beat it. Less is a rounding error."""


class Turn:
    """The best play of one turn, by dynamic programming over (turn points, hand).

    It is solved lazily, from high points down to the lowest that have been asked about. A worth is
    whatever the caller wants the most of, such as mean points or the chance to win. A method's
    `dice` is a hand or a number, which stands for so many fair dice or for the whole of any bag.

    - `bag`: the dice, by default fair ones.
    - `bank`: the worth of banking, NEVER where that is not allowed.
    - `farkle`: the worth of losing the points on a throw of so many dice.
    - `horizon`: the points at which solving stops. From there up, the turn is worth `beyond`, which
      is `bank` by default.
    - `exact`: whether the turn may not pass `horizon`.
    - `ceiling`: the most that anything is worth. Throws that cannot beat a bank are skipped.
    - `won`: the worth of an instant win. Without it, such a throw counts as what it scores.
    - `rows`: in place of `beyond`, the worth of each of `table.hands`, by the turn's points.
      Without it, an unconfirmed hand past the horizon is a bank at the risk of one more throw.
    - `after`: the turn that `rows` looks up, which is then solved first, in slices too.
    - `by_dice`: whether the dice left, short of hot dice, can matter to `bank`, `farkle` and
      `beyond`. If not, these are called less often.
    - `few`: leaving more dice than this is assumed never to improve a bank, so that `bank` is
      called less often.
    """

    def __init__(
        self,
        scoring: Scoring,
        *,
        bank: Worth,
        farkle: Worth,
        horizon: int,
        bag: Dice = (),
        beyond: Worth | None = None,
        exact: bool = False,
        ceiling: float = inf,
        won: float | None = None,
        rows: Callable[[int], list[float]] | None = None,
        after: "Turn | None" = None,
        by_dice: bool = True,
        few: int = DICE,
    ) -> None:
        self._confirms = scoring.options.must_confirm and not (exact or rows)
        self._given = bag if isinstance(bag, ThrowTable) else None
        self.fresh = (
            bag.hands[bag.fresh] if isinstance(bag, ThrowTable) else Hand.fresh(scoring, bag)
        )
        self.bank = bank
        self.farkle = farkle
        self._beyond, self._rows, self._after = beyond or bank, rows, after
        self._horizon = horizon + _PAST_HORIZON if self._confirms and horizon else horizon
        self._exact, self._ceiling, self._won, self._few = exact, ceiling, won, few
        full = len(self.fresh.dice)
        self._asked = range(1, full + 1) if by_dice else (1, full)
        """The numbers of dice whose worths may differ from those of one die fewer."""
        self._table: ThrowTable | None = None
        self._risks: list[tuple[int, float]] = []
        """Each unconfirmed state, with its chance to survive the throws that it is forced to."""
        self._steps: list[list[tuple[int, Throw, bool, float, float]]] = []
        """By dice: each state, its throw, whether it may bank, its risk, and its best hope."""
        self._answers: list[int] = []
        """For each state, the index in `_asked` of the number of dice that it is worth as."""
        self._worths: list[float] = []
        """By level of points, and within that by state."""
        self._thrown: dict[int, float] = {}
        self._filled_to = self._horizon - STEP
        self._solved_from = self._horizon
        self._work = 0

    @property
    def table(self) -> ThrowTable:
        """The throws of this turn's bag."""
        return self._table or finish(self._preparing())

    def worth(self, points: int, dice: Hand | int) -> float:
        """The worth of holding these points and this hand, and banking or throwing as is best."""
        if not self._solved_from <= points <= self._filled_to:
            finish(self.solving(points))
        table = self.table
        return self._worths[points // STEP * len(table.hands) + table.state(dice)]

    def row(self, points: int) -> list[float]:
        """`worth` for each of `table.hands`."""
        return self.ahead(points)[: len(self.table.hands)]

    def throw(self, points: int, dice: Hand | int) -> float:
        """The worth of throwing a hand with these points at stake, and playing on well."""
        table = self.table
        state = table.state(dice)
        at = points // STEP * len(table.hands) + state
        if at not in self._thrown:
            throw = (table.throws if self._won is None else table.throws_to_win)[state]
            worth = throw.weigh(self.ahead(points), self.farkle(points, table.sizes[state]))
            self._thrown[at] = worth + throw.wins * (self._won or 0.0)
        return self._thrown[at]

    def banks(self, points: int, dice: Hand | int) -> bool:
        """Whether to bank here. A tie between banking and throwing goes to banking."""
        held = self.table.hands[self.table.state(dice)]
        if held.unconfirmed and not (self._exact and points == self._horizon):
            return False
        thrown = self.throw(points, dice)
        return self.bank(points, len(held.dice)) >= thrown - _TIE * abs(thrown)

    def ahead(self, points: int) -> list[float]:
        """The solved worths that a throw from these points can reach, by move."""
        finish(self.solving(points))
        width, level = len(self.table.hands), points // STEP
        return self._worths[level * width : (level + self.table.reach) * width]

    def solving(self, points: int) -> Sliced[None]:
        """Work out all that a throw from these points needs. Progress is kept at each yield."""
        table = self._table or (yield from self._preparing())
        while self._filled_to < max(points, self._horizon) + (table.reach - 1) * STEP:
            self._worths += self._row_beyond(self._filled_to + STEP, table)
            self._filled_to += STEP
            if self._filled_to // STEP % _ROWS_A_SLICE == 0:
                yield
        while self._solved_from > points:
            level = self._solved_from - STEP
            yield from self._solve(level, table)
            self._solved_from = min(self._solved_from, level)

    def _preparing(self) -> Sliced[ThrowTable]:
        table = self._given or (yield from throw_table(self.fresh))
        if self._after:
            yield from self._after.solving(self._horizon)
        if self._confirms:
            must_roll = self.bank(self._horizon + _PAST_HORIZON, len(self.fresh.dice)) == NEVER
            safe = yield from table.escapes(must_roll)
            self._risks = [
                (at, safe[at]) for at, hand in enumerate(table.hands) if hand.unconfirmed
            ]
        if self._table is None:  # Other work on this turn may have got here first.
            self._table = table
            self._answers = [sum(n <= dice for n in self._asked) - 1 for dice in table.sizes]
            throws = table.throws if self._won is None else table.throws_to_win
            self._steps = [
                [self._step(state, throws[state], table.hands[state]) for state in states]
                for states in table.by_size
            ]
            self._worths = [NEVER] * (self._horizon // STEP * len(table.hands))
        return self._table

    def _step(self, state: int, throw: Throw, hand: Hand) -> tuple[int, Throw, bool, float, float]:
        hope = (1 - throw.farkle) * self._ceiling if throw.farkle < 1 else 0.0
        return state, throw, not hand.unconfirmed, throw.farkle, hope

    def _row_beyond(self, points: int, table: ThrowTable) -> list[float]:
        if self._rows:
            return self._rows(points)
        if self._exact and points > self._horizon:
            return [NEVER] * len(table.hands)
        worths = [self._beyond(points, dice) for dice in self._asked]
        row = [worths[at] for at in self._answers]
        for state, safe in self._risks:
            lost = self.farkle(points, table.sizes[state])
            row[state] = safe * worths[0] + (1 - safe) * lost if safe else lost
        return row

    def _solve(self, points: int, table: ThrowTable) -> Sliced[None]:
        """Solve the states with these points."""
        width, worths, won = len(table.hands), self._worths, self._won or 0.0
        first = points // STEP * width
        ahead = worths[first : first + table.reach * width]
        weighed: dict[Throw, float] = {}
        bank, farkle, few, banked, work = self.bank, self.farkle, self._few, NEVER, self._work
        for dice, steps in enumerate(self._steps, 1):
            is_known = dice <= few
            if dice in self._asked:
                lost = farkle(points, dice)
                banked = bank(points, dice) if is_known else banked
            for state, throw, may_bank, risk, hope in steps:
                best = banked if may_bank and is_known else NEVER
                if best < risk * lost + hope:
                    if (thrown := weighed.get(throw)) is None:
                        thrown = weighed[throw] = throw.weigh(ahead, lost) + throw.wins * won
                        work += len(throw.moves)
                    self._thrown[first + state] = thrown
                    if not is_known and may_bank and thrown < banked:
                        is_known, best = True, bank(points, dice)
                        banked = best
                    if thrown > best:
                        best = thrown
                worths[first + state] = best
                if work > MOVES_A_SLICE:
                    work = 0
                    yield
        self._work = work + width
