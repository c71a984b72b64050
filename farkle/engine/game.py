"""A game in progress. Each move returns a new Game, or raises IllegalMove."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from farkle.engine.errors import FarkleError, IllegalMove, check_type, shown
from farkle.engine.event_log import EventLog
from farkle.engine.events import Bank, Carry, Event, Keep, Order, Roll, Skip, Tally
from farkle.engine.line_up import LineUp
from farkle.engine.position import MOST_POINTS, check_farkles, check_offer, check_round, check_turn
from farkle.engine.rules import Rules, checked_faces
from farkle.engine.scoring import DICE, STEP, Faces, Selection
from farkle.engine.stakes import FARKLES_TO_PENALTY, Banking, after_farkle

__all__ = [
    "FARKLES_TO_PENALTY",
    "MOST_POINTS",
    "SEATS",
    "Game",
    "Offer",
    "Outcome",
    "TurnEnd",
    "check_from_start",
    "check_game",
]

SEATS = range(2, 9)
"""The numbers of seats that can play each other. One seat can also play alone."""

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
    skipped: bool = False


class Outcome(NamedTuple):
    """Who won, and why the game ended: `ending`, "play_off", "instant_win" or "roll_cap"."""

    winners: tuple[int, ...]
    reason: str


def _with(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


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
    round_number: int = 1
    """The round being played, from 1. A play-off adds none."""
    first_seat: int = 0
    """The seat that begins each round. Only in a position can it be other than 0."""
    play_off: tuple[int, ...] = ()
    """The tied leaders that are playing off, in their order of play. Empty if there are none."""
    line_up: LineUp | None = None
    """Who plays, once `reorder` has changed that."""
    throws: int = 0
    turns: int = 0
    last_turn: TurnEnd | None = None
    outcome: Outcome | None = None
    events: Sequence[Event] = field(default=(), repr=False)
    """Every move so far. It behaves as a tuple, and is shared with the games before this one."""
    from_position: bool = field(default=False, repr=False)
    """Whether the game was set up part-way through, so that `events` do not tell all of it."""

    @classmethod
    def new(cls, rules: Rules, seats: int = 2) -> Game:
        """A game before its first throw."""
        check_type(rules, Rules, 'Rules, such as Rules.preset("standard")')
        if type(seats) is not int or not 1 <= seats <= SEATS[-1]:
            raise FarkleError("seat_count", value=shown(seats), least=1, most=SEATS[-1])
        zeros = (0,) * seats
        entered = (rules.entry == 0,) * seats
        return cls(
            rules=rules,
            totals=zeros,
            entered=entered,
            farkles=zeros,
            reached=zeros,
            dice_left=rules.dice,
        )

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
        round_number: int = 1,
        first_seat: int | None = None,
    ) -> Game:
        """A game set up by hand, with seat 0 up.

        A seat with points has entered, and one at or past the target has closed the game.
        `farkles` gives each seat's farkles running, and `offer` the points and dice of a turn
        that seat 0 may continue. `first_seat` began this round: by default seat 0, or under
        `equal_turns` the seat that has closed the game.
        """
        check_type(totals, Sequence, "a list of totals")
        opening = cls.new(rules, len(totals))
        faces = () if roll is None else checked_faces(roll)
        if dice_left is None:
            dice_left = len(faces) or rules.dice
        check_turn(rules, totals, turn_points, dice_left)
        if farkles is not None:
            check_farkles(farkles, len(totals))
        seats = range(len(totals))
        closer = next((seat for seat in seats if rules.closes(totals[seat])), None)
        if first_seat is None:
            first_seat = closer if closer and rules.ending == "equal_turns" else 0
        check_round(rules, len(totals), round_number, first_seat)
        game = replace(
            opening,
            totals=tuple(totals),
            entered=tuple(rules.entry == 0 or total > 0 for total in totals),
            farkles=tuple(farkles) if farkles and rules.farkle_penalty else opening.farkles,
            turn_points=turn_points,
            dice_left=dice_left,
            closer=closer,
            round_number=round_number,
            first_seat=first_seat,
        )
        if game != opening or offer is not None:
            reached = tuple(seat - len(totals) for seat in seats)
            game = replace(game, reached=reached, from_position=True)
        if closer == 0 or (closer is not None and rules.ends_at_once):
            game = game._finished()
            return game.roll(faces) if faces and not game.over else game
        if offer is not None:
            check_offer(rules, offer, turn_points)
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
        """Whether all the dice have just been set aside."""
        fresh = self.dice_left == self.rules.dice
        return bool(self.turn_points and fresh and not (self.dice or self.carried))

    @property
    def unconfirmed(self) -> bool:
        """Whether the last keep must be confirmed by another throw before a bank."""
        kept = self.tray[-1] if self.tray and not self.dice else ()
        return self.rules.scoring.needs_confirming(kept)

    @property
    def room(self) -> int | None:
        """The points that the turn may still add under the exact ending, or else None."""
        if self.rules.ending != "exact":
            return None
        return self.rules.target - self.totals[self.seat] - self.turn_points

    @property
    def contenders(self) -> tuple[int, ...]:
        """The seats that can still win, in their order of play."""
        if self.line_up and not self.play_off:
            return self.line_up.this_round
        first = self.first_seat
        return self.play_off or (*range(first, self.seats), *range(first))

    @property
    def absent(self) -> tuple[int, ...]:
        """The seats that `reorder` has left out. Those among `contenders` can still win."""
        everyone = range(self.seats)
        playing = self.line_up.order if self.line_up else everyone
        return tuple(seat for seat in everyone if seat not in playing)

    @property
    def best_rival(self) -> int:
        """The highest total of the contenders that are not up, or 0 for a seat that is alone."""
        return max((self.totals[seat] for seat in self.contenders if seat != self.seat), default=0)

    @property
    def later_seats(self) -> tuple[int, ...]:
        """The seats that follow the current one in this round, or in this round of a play-off."""
        order = self.contenders
        return order[order.index(self.seat) + 1 :]

    @property
    def is_last_turn(self) -> bool:
        """Whether the current seat has no turn after this one, unless in a play-off."""
        if self.rules.ending == "rounds":
            return self.round_number == self.rules.rounds
        return self.closer is not None

    @property
    def seats_to_come(self) -> tuple[int, ...]:
        """On a last turn, the seats that play before the totals are compared. Otherwise none."""
        if self.closer is not None and self.rules.ending == "last_round" and not self.play_off:
            if self.line_up:
                return self.line_up.unfinished[1:]
            count = (self.closer - self.seat - 1) % self.seats
            return tuple((self.seat + step) % self.seats for step in range(1, count + 1))
        return self.later_seats if self.is_last_turn else ()

    @property
    def banking(self) -> Banking:
        """The terms on which the current seat may bank this turn."""
        return Banking.of(self.rules, self.totals[self.seat], self.entered[self.seat])

    @property
    def least_bank(self) -> int:
        """The fewest points that the current seat may bank, unless they land on an exact target."""
        return self.banking.least

    @property
    def selections(self) -> tuple[Selection, ...]:
        """Every set of dice that may be kept from the current throw, most points first."""
        found, room = self.rules.scoring.selections(self.dice), self.room
        return found if room is None else tuple(each for each in found if each.points <= room)

    @property
    def can_bank(self) -> bool:
        """Whether `bank()` is legal now."""
        return self.bank_refusal is None

    @property
    def bank_refusal(self) -> IllegalMove | None:
        """The error that `bank()` would raise now, or None if it is legal."""
        try:
            self._check_bank()
        except IllegalMove as refusal:
            return refusal
        return None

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
            events=self._logged(Roll(faces)),
        )
        if self.rules.scoring.wins_at_once(faces):
            return replace(game, outcome=Outcome((self.seat,), "instant_win"))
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
        if self.rules.must_keep_all and selection != self.selections[0]:
            raise IllegalMove("must_keep_all", count=len(self.selections[0].faces))
        if self.room is not None and selection.points > self.room:
            raise IllegalMove("past_target", room=self.room)
        return replace(
            self,
            dice=(),
            tray=(*self.tray, faces),
            turn_points=self.turn_points + selection.points,
            dice_left=self.dice_left - len(faces) or self.rules.dice,
            events=self._logged(Keep(faces)),
        )

    def bank(self, faces: Iterable[int] | None = None) -> Game:
        """Add the turn's points to the total, after setting `faces` aside if they are given."""
        if faces is not None:
            return self.keep(faces).bank()
        self._check_bank()
        game = replace(self, events=self._logged(Bank()))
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
            events=self._logged(Carry()),
        )

    def tally(self, points: int) -> Game:
        """End a turn whose dice are not recorded: bank `points`, or farkle with 0."""
        self._check_clear_felt()
        if type(points) is not int or not 0 <= points <= MOST_POINTS or points % STEP:
            raise IllegalMove("bad_points", value=shown(points), most=MOST_POINTS)
        game = replace(self, events=self._logged(Tally(points)))
        if points == 0:
            return game._farkled()
        if self.tray:
            raise IllegalMove("turn_begun")
        if points <= self.turn_points:
            raise IllegalMove("below_carried", points=self.turn_points)
        if self.room is not None and points > self.room + self.turn_points:
            raise IllegalMove("past_target", room=self.room + self.turn_points)
        game = replace(game, turn_points=points)
        game._check_terms(dice=0)
        return game._banked(None)

    def skip(self) -> Game:
        """Pass the turn before it has begun."""
        self._check_between_turns()
        game = replace(self, events=self._logged(Skip()))
        return game._passed(TurnEnd(self.seat, False, 0, (), skipped=True), None)

    def reorder(self, seats: Iterable[int], *, forfeits: bool = False) -> Game:
        """Between turns, name the seats that play from now on.

        A seat that leaves after its last turn, as one that has reached the target does, keeps
        its claim to the win unless `forfeits` is set. Any other that sits out cannot win.
        """
        self._check_between_turns()
        order = tuple(seats)
        if self.play_off:
            raise IllegalMove("in_play_off")
        known = {seat for seat in order if type(seat) is int and 0 <= seat < self.seats}
        if not order or len(known) != len(order):
            raise IllegalMove("bad_order", most=self.seats)
        everyone, to_come = tuple(range(self.seats)), (self.seat, *self.seats_to_come)
        playing = self.line_up.order if self.line_up else everyone
        done = tuple(seat for seat in playing if self.is_last_turn and seat not in to_come)
        finished = done if self._is_chasing else ()
        line_up = self.line_up or LineUp(everyone, everyone[: self.seat], finished)
        claiming = tuple(seat for seat in done if seat not in order)
        # A forfeit of nothing is not logged, so that such an order is one event in every format.
        event = Order(order, forfeits and bool(claiming))
        game = replace(self, offer=None, events=self._logged(event))
        game = game._called(line_up.changed(order, () if forfeits else claiming))
        is_same_turn = game.seat == self.seat and not (game.over or game.play_off)
        return replace(game, offer=self.offer) if is_same_turn else game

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
            case Skip():
                return self.skip()
            case Order(seats, forfeits):
                return self.reorder(seats, forfeits=forfeits)
        expected = "an event: Roll, Keep, Bank, Carry, Tally, Skip or Order"
        raise IllegalMove("bad_type", expected=expected, value=shown(event))

    def replay(self) -> Iterator[tuple[Game, Event, Game]]:
        """Each event since `Game.new`, with the game before it and after it."""
        check_from_start(self)
        before = Game.new(self.rules, self.seats)
        for event in self.events:
            after = before.play(event)
            yield before, event, after
            before = after

    def _logged(self, event: Event) -> EventLog:
        log = self.events if type(self.events) is EventLog else EventLog(self.events)
        return log.then(event)

    # Checks

    def _check_clear_felt(self) -> None:
        if self.over:
            raise IllegalMove("over")
        if self.dice:
            raise IllegalMove("keep_first")

    def _check_between_turns(self) -> None:
        if self.over:
            raise IllegalMove("over")
        if self.dice or self.turn_points:
            raise IllegalMove("mid_turn")

    def _check_thrown(self, thrown: bool) -> None:
        if self.over:
            raise IllegalMove("over")
        if not thrown:
            raise IllegalMove("throw_first")

    def _check_bank(self) -> None:
        self._check_clear_felt()
        self._check_thrown(self.turn_points > 0 and not self.carried)
        self._check_terms(self.dice_left)

    def _check_terms(self, dice: int) -> None:
        obstacle = self.banking.obstacle(self.turn_points, dice, self.unconfirmed)
        if obstacle == "too_few":
            code = "below_min_bank" if self.least_bank == self.rules.min_bank else "below_entry"
            raise IllegalMove(code, needed=self.least_bank, points=self.turn_points)
        if obstacle:
            raise IllegalMove(obstacle)

    # The end of a turn

    def _banked(self, leftover: Offer | None) -> Game:
        total = self.totals[self.seat] + self.turn_points
        closes = self.closer is None and self.rules.closes(total)
        game = replace(
            self._with_total(total),
            entered=_with(self.entered, self.seat, True),
            farkles=_with(self.farkles, self.seat, 0),
            closer=self.seat if closes else self.closer,
        )
        end = TurnEnd(self.seat, banked=True, points=self.turn_points, tray=self.tray)
        return game._passed(end, leftover if self.rules.carry_over == "after_bank" else None)

    def _farkled(self) -> Game:
        before = self.totals[self.seat]
        total, running = after_farkle(self.rules, before, self.farkles[self.seat])
        game = replace(self._with_total(total), farkles=_with(self.farkles, self.seat, running))
        end = TurnEnd(self.seat, False, self.turn_points, self.tray, self.dice, before - total)
        stolen = self.rules.carry_over == "after_farkle" and self.turn_points > 0
        return game._passed(end, Offer(self.turn_points, self.dice_left) if stolen else None)

    def _with_total(self, total: int) -> Game:
        if total == self.totals[self.seat]:
            return self
        reached = _with(self.reached, self.seat, self.turns + 1)
        return replace(self, totals=_with(self.totals, self.seat, total), reached=reached)

    def _passed(self, end: TurnEnd, leftover: Offer | None) -> Game:
        later = self.later_seats
        game = replace(
            self,
            seat=(later or self.contenders)[0],
            turn_points=0,
            dice_left=self.rules.dice,
            dice=(),
            tray=(),
            carried=False,
            offer=None,
            turns=self.turns + 1,
            last_turn=end,
        )
        if self.is_last_turn and (self.rules.ends_at_once or not self.seats_to_come):
            return game._finished()
        if self.line_up and not self.play_off:
            game = game._called(self.line_up.after_turn(self.seat, was_last=self._is_chasing))
        elif not later:
            game = replace(game, round_number=self.round_number + 1)
        return game._offered(leftover) if leftover else game

    @property
    def _is_chasing(self) -> bool:
        """Whether a seat has closed the game, and each of the others gets one more turn."""
        return self.closer is not None and self.rules.ending == "last_round"

    def _called(self, line_up: LineUp) -> Game:
        """The game with this line-up's next seat up, or finished if none has a turn left."""
        if line_up.waiting:
            return replace(self, line_up=line_up, seat=line_up.waiting[0])
        line_up = line_up._replace(played=())
        if self.is_last_turn and not (self._is_chasing and line_up.waiting):
            return replace(self, line_up=line_up, seat=line_up.order[0])._finished()
        return replace(self, round_number=self.round_number + 1)._called(line_up)

    def _offered(self, offer: Offer) -> Game:
        # Under the exact ending, a turn that already fills the gap could only farkle.
        fits = self.room is None or offer.points < self.room
        allowed = fits and self.entered[self.seat] and self.seats > 1
        return replace(self, offer=offer) if allowed else self

    # The end of the game

    def _leaders(self) -> tuple[int, ...]:
        best = max(self.totals[seat] for seat in self.contenders)
        return tuple(seat for seat in self.contenders if self.totals[seat] == best)

    def _finished(self) -> Game:
        """The game once the last turns have been played: over, or in a play-off."""
        leaders = self._leaders()
        # A leader who has gone home cannot play off, so that tie stands as a draw.
        can_play_off = len(leaders) > 1 and set(leaders).isdisjoint(self.absent)
        if self.rules.tie == "play_off" and can_play_off and not self.rules.ends_at_once:
            return replace(self, play_off=leaders, seat=leaders[0])
        return self._settled("play_off" if self.play_off else self.rules.ending)

    def _settled(self, reason: str) -> Game:
        winners = sorted(self._leaders())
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
