"""A game in progress. Each move returns a new Game, or raises IllegalMove."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from farkle.engine.errors import FarkleError, IllegalMove, check_type, shown
from farkle.engine.events import Bank, Carry, Event, Keep, Roll, Tally
from farkle.engine.rules import Rules, checked_faces
from farkle.engine.scoring import DICE, STEP, Faces, Selection

SEATS = range(2, 9)
FARKLES_TO_PENALTY = 3
MOST_POINTS = 100_000
"""The most that a typed turn or position may hold."""

T = TypeVar("T")


class Offer(NamedTuple):
    """The previous turn, which the seat that is up may continue."""

    points: int
    dice: int


class TurnEnd(NamedTuple):
    """How a turn ended. `points` were banked or lost, and `dice` is the throw that farkled."""

    seat: int
    banked: bool
    points: int
    tray: tuple[Faces, ...]
    dice: Faces = ()
    penalty: int = 0


class Outcome(NamedTuple):
    """Who won, and why the game ended: the rules' `ending`, or "roll_cap"."""

    winners: tuple[int, ...]
    reason: str


def _with(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


def _check_number(key: str, value: object, least: int, most: int, step: int = STEP) -> None:
    if type(value) is not int or not least <= value <= most or value % step:
        kind = "a whole number" if step == 1 else f"a multiple of {step}"
        allowed = f"{kind} from {least:,} to {most:,}"
        limits = {"least": least, "most": most, "step": step}
        raise FarkleError("bad_position", key=key, value=shown(value), allowed=allowed, **limits)


@dataclass(frozen=True, kw_only=True)
class Game:
    """The state of a game: all that the players can see.

    Start one with `Game.new` or `Game.position`. Each move returns a new Game.
    """

    rules: Rules
    totals: tuple[int, ...]
    entered: tuple[bool, ...]
    farkles: tuple[int, ...]
    """Each seat's farkles in a row, counted only if the rules have a farkle penalty."""
    reached: tuple[int, ...]
    """The turn on which each seat reached its total, for the `earliest` tie rule."""
    seat: int = 0
    turn_points: int = 0
    dice_left: int = DICE
    dice: Faces = ()
    """The faces just thrown. Empty again once something is kept from them."""
    tray: tuple[Faces, ...] = ()
    """What this turn has set aside, throw by throw."""
    carried: bool = False
    """Whether the turn was just taken over from the previous seat and has had no throw yet."""
    offer: Offer | None = None
    closer: int | None = None
    """The seat whose bank began the last round."""
    throws: int = 0
    turns: int = 0
    last_turn: TurnEnd | None = None
    outcome: Outcome | None = None
    events: tuple[Event, ...] = field(default=(), repr=False)
    from_position: bool = field(default=False, repr=False)
    """Whether the game was set up part-way through, so that `events` do not tell all of it."""

    @classmethod
    def new(cls, rules: Rules, seats: int = 2) -> Game:
        """A game before its first throw."""
        check_type(rules, Rules, 'Rules, such as Rules.preset("standard")')
        if type(seats) is not int or seats not in SEATS:
            raise FarkleError("seat_count", value=shown(seats), least=SEATS[0], most=SEATS[-1])
        zeros = (0,) * seats
        entered = (rules.entry == 0,) * seats
        return cls(rules=rules, totals=zeros, entered=entered, farkles=zeros, reached=zeros)

    @classmethod
    def position(
        cls,
        rules: Rules,
        totals: Sequence[int],
        turn_points: int = 0,
        roll: Iterable[int] | None = None,
        *,
        dice_left: int | None = None,
        farkles: Sequence[int] | None = None,
        offer: tuple[int, int] | None = None,
    ) -> Game:
        """A game set up by hand, with seat 0 up.

        A seat with points has entered, and one at or past the target has closed the game.
        `farkles` gives each seat's farkles running, and `offer` the points and dice of a turn
        that seat 0 may continue.
        """
        check_type(totals, Sequence, "a list of totals")
        opening = cls.new(rules, len(totals))
        faces = () if roll is None else checked_faces(roll)
        if dice_left is None:
            dice_left = len(faces) or DICE
        exact = rules.ending == "exact"
        for total in totals:
            least = -MOST_POINTS if rules.allow_negative else 0
            _check_number("A total", total, least, rules.target if exact else MOST_POINTS)
        most = rules.target - totals[0] if exact else MOST_POINTS
        _check_number("The turn's points", turn_points, 0, most)
        _check_number("The number of dice", dice_left, 1, DICE, step=1)
        if farkles is not None:
            check_type(farkles, Collection, "a list of farkle counts")
            _check_number("The number of farkle counts", len(farkles), len(totals), len(totals), 1)
            for count in farkles:
                _check_number("A count of farkles", count, 0, FARKLES_TO_PENALTY - 1, step=1)
        seats = range(len(totals))
        game = replace(
            opening,
            totals=tuple(totals),
            entered=tuple(rules.entry == 0 or total > 0 for total in totals),
            farkles=tuple(farkles) if farkles and rules.farkle_penalty else opening.farkles,
            turn_points=turn_points,
            dice_left=dice_left,
            closer=next((seat for seat in seats if totals[seat] >= rules.target), None),
        )
        if game != opening or offer is not None:
            reached = tuple(seat - len(totals) for seat in seats)
            game = replace(game, reached=reached, from_position=True)
        if game.closer == 0 or (game.closer is not None and rules.ending != "last_round"):
            return game._settled(rules.ending)
        if offer is not None:
            if not isinstance(offer, Sequence) or len(offer) != 2:
                raise FarkleError("bad_type", expected="(points, dice)", value=shown(offer))
            _check_number("The offer's points", offer[0], STEP, MOST_POINTS)
            _check_number("The offer's dice", offer[1], 1, DICE, step=1)
            if rules.carry_over == "none" or turn_points:
                raise IllegalMove("no_offer")
            game = game._offered(Offer(*offer))
        return game.roll(faces) if faces else game

    # What can be seen

    @property
    def seats(self) -> int:
        """The number of seats."""
        return len(self.totals)

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self.outcome is not None

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning seats: none until the game is over, and several in a draw."""
        return self.outcome.winners if self.outcome else ()

    @property
    def hot_dice(self) -> bool:
        """Whether all six dice have just been set aside."""
        return bool(self.turn_points and self.dice_left == DICE and not (self.dice or self.carried))

    @property
    def room(self) -> int | None:
        """The points that the turn may still add under the exact ending, or else None."""
        if self.rules.ending != "exact":
            return None
        return self.rules.target - self.totals[self.seat] - self.turn_points

    @property
    def best_rival(self) -> int:
        """The highest total of the seats that are not up."""
        return max(total for seat, total in enumerate(self.totals) if seat != self.seat)

    @property
    def least_bank(self) -> int:
        """The fewest points that the current seat may bank, unless they land on an exact target."""
        return max(STEP, self.rules.min_bank, 0 if self.entered[self.seat] else self.rules.entry)

    @property
    def selections(self) -> tuple[Selection, ...]:
        """Every set of dice that may be kept from the current throw, most points first."""
        found, room = self.rules.scoring.selections(self.dice), self.room
        return found if room is None else tuple(each for each in found if each.points <= room)

    @property
    def can_bank(self) -> bool:
        """Whether `bank()` is legal now."""
        try:
            self._check_bank()
        except IllegalMove:
            return False
        return True

    # Moves

    def roll(self, faces: Iterable[int]) -> Game:
        """Throw the dice that are left. A farkle passes the turn by itself."""
        self._check_clear_felt()
        faces = checked_faces(faces, IllegalMove)
        if len(faces) != self.dice_left:
            raise IllegalMove("dice_count", needed=self.dice_left, count=len(faces))
        game = replace(
            self,
            dice=faces,
            carried=False,
            offer=None,
            throws=self.throws + 1,
            events=(*self.events, Roll(faces)),
        )
        if not game.selections:
            game = game._farkled()
        if game.throws == self.rules.roll_cap and not game.over:
            game = game._settled("roll_cap")
        return game

    def keep(self, faces: Iterable[int]) -> Game:
        """Set aside dice from the throw. Every one of them must score."""
        self._check_thrown(bool(self.dice))
        faces = tuple(sorted(checked_faces(faces, IllegalMove)))
        if not faces:
            raise IllegalMove("keep_first")
        for face in sorted(set(faces)):
            count, have = faces.count(face), self.dice.count(face)
            if count > have:
                raise IllegalMove("not_thrown", face=face, count=count, have=have)
        selection = self.rules.scoring.selection(faces)
        if selection is None:
            raise IllegalMove("spoiled", face=self.rules.scoring.spoilers(faces)[0])
        if self.room is not None and selection.points > self.room:
            raise IllegalMove("past_target", room=self.room)
        return replace(
            self,
            dice=(),
            tray=(*self.tray, faces),
            turn_points=self.turn_points + selection.points,
            dice_left=self.dice_left - len(faces) or DICE,
            events=(*self.events, Keep(faces)),
        )

    def bank(self, faces: Iterable[int] | None = None) -> Game:
        """Add the turn's points to the total, after setting `faces` aside if they are given."""
        if faces is not None:
            return self.keep(faces).bank()
        self._check_bank()
        game = replace(self, events=(*self.events, Bank()))
        return game._banked(Offer(self.turn_points, self.dice_left))

    def carry(self) -> Game:
        """Continue the previous turn instead of starting fresh. A throw must follow."""
        self._check_clear_felt()
        if self.offer is None:
            raise IllegalMove("no_offer")
        return replace(
            self,
            turn_points=self.offer.points,
            dice_left=self.offer.dice,
            carried=True,
            offer=None,
            events=(*self.events, Carry()),
        )

    def tally(self, points: int) -> Game:
        """End a turn whose dice are not recorded: bank `points`, or farkle with 0."""
        self._check_clear_felt()
        if type(points) is not int or not 0 <= points <= MOST_POINTS or points % STEP:
            raise IllegalMove("bad_points", value=shown(points), most=MOST_POINTS)
        game = replace(self, events=(*self.events, Tally(points)))
        if points == 0:
            return game._farkled()
        if self.tray:
            raise IllegalMove("turn_begun")
        if points <= self.turn_points:
            raise IllegalMove("below_carried", points=self.turn_points)
        if self.room is not None and points > self.room + self.turn_points:
            raise IllegalMove("past_target", room=self.room + self.turn_points)
        game = replace(game, turn_points=points)
        game._check_enough()
        return game._banked(None)

    def play(self, event: Event) -> Game:
        """Make the move that an event names."""
        match event:
            case Roll(faces):
                return self.roll(faces)
            case Keep(faces):
                return self.keep(faces)
            case Bank():
                return self.bank()
            case Carry():
                return self.carry()
            case Tally(points):
                return self.tally(points)
        expected = "an event: Roll, Keep, Bank, Carry or Tally"
        raise IllegalMove("bad_type", expected=expected, value=shown(event))

    def replay(self) -> Iterator[tuple[Game, Event, Game]]:
        """Each event since `Game.new`, with the game before it and after it."""
        check_from_start(self)
        before = Game.new(self.rules, self.seats)
        for event in self.events:
            after = before.play(event)
            yield before, event, after
            before = after

    # Checks

    def _check_clear_felt(self) -> None:
        if self.over:
            raise IllegalMove("over")
        if self.dice:
            raise IllegalMove("keep_first")

    def _check_thrown(self, thrown: bool) -> None:
        if self.over:
            raise IllegalMove("over")
        if not thrown:
            raise IllegalMove("throw_first")

    def _check_bank(self) -> None:
        self._check_clear_felt()
        self._check_thrown(self.turn_points > 0 and not self.carried)
        if self.rules.must_roll_hot_dice and self.hot_dice and self.room != 0:
            raise IllegalMove("must_roll")
        self._check_enough()

    def _check_enough(self) -> None:
        if self.turn_points < self.least_bank and self.room != 0:
            code = "below_min_bank" if self.least_bank == self.rules.min_bank else "below_entry"
            raise IllegalMove(code, needed=self.least_bank, points=self.turn_points)

    # The end of a turn

    def _banked(self, leftover: Offer | None) -> Game:
        total = self.totals[self.seat] + self.turn_points
        closes = self.closer is None and total >= self.rules.target
        game = replace(
            self._with_total(total),
            entered=_with(self.entered, self.seat, True),
            farkles=_with(self.farkles, self.seat, 0),
            closer=self.seat if closes else self.closer,
        )
        end = TurnEnd(self.seat, banked=True, points=self.turn_points, tray=self.tray)
        return game._passed(end, leftover if self.rules.carry_over == "after_bank" else None)

    def _farkled(self) -> Game:
        game, total, penalty = self, self.totals[self.seat], 0
        if self.rules.farkle_penalty:
            running = (self.farkles[self.seat] + 1) % FARKLES_TO_PENALTY
            if running == 0:
                penalty = self.rules.farkle_penalty
                penalty = penalty if self.rules.allow_negative else min(penalty, total)
            farkles = _with(self.farkles, self.seat, running)
            game = replace(self._with_total(total - penalty), farkles=farkles)
        end = TurnEnd(self.seat, False, self.turn_points, self.tray, self.dice, penalty)
        stolen = self.rules.carry_over == "after_farkle" and self.turn_points > 0
        return game._passed(end, Offer(self.turn_points, self.dice_left) if stolen else None)

    def _with_total(self, total: int) -> Game:
        if total == self.totals[self.seat]:
            return self
        reached = _with(self.reached, self.seat, self.turns + 1)
        return replace(self, totals=_with(self.totals, self.seat, total), reached=reached)

    def _passed(self, end: TurnEnd, leftover: Offer | None) -> Game:
        game = replace(
            self,
            seat=(self.seat + 1) % self.seats,
            turn_points=0,
            dice_left=DICE,
            dice=(),
            tray=(),
            carried=False,
            offer=None,
            turns=self.turns + 1,
            last_turn=end,
        )
        ending = self.rules.ending
        if game.closer is not None and (ending != "last_round" or game.closer == game.seat):
            return game._settled(ending)
        return game._offered(leftover) if leftover else game

    def _offered(self, offer: Offer) -> Game:
        # Under the exact ending, a turn that already fills the gap could only farkle.
        fits = self.room is None or offer.points < self.room
        return replace(self, offer=offer) if fits and self.entered[self.seat] else self

    def _settled(self, reason: str) -> Game:
        winners = [seat for seat, total in enumerate(self.totals) if total == max(self.totals)]
        if self.rules.tie == "earliest":
            first = min(self.reached[seat] for seat in winners)
            winners = [seat for seat in winners if self.reached[seat] == first]
        return replace(self, offer=None, outcome=Outcome(tuple(winners), reason))


def check_game(game: Game, error: type[FarkleError] = FarkleError) -> None:
    """Raise `error` unless this is a Game."""
    check_type(game, Game, "a Game", error)


def check_from_start(game: Game, error: type[FarkleError] = FarkleError) -> None:
    """Raise `error` unless this is a Game whose events lead to it from `Game.new`."""
    check_game(game, error)
    if game.from_position:
        raise error("not_from_start")
