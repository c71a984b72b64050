"""A game in progress. Each move returns a new Game, or raises IllegalMove."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from farkle.engine.errors import FarkleError, IllegalMove, check_type, shown
from farkle.engine.events import Bank, Carry, Event, Keep, Order, Roll, Skip, Tally
from farkle.engine.game import endings
from farkle.engine.game.event_log import EventLog
from farkle.engine.game.line_up import LineUp
from farkle.engine.game.position import MOST_POINTS, set_up
from farkle.engine.game.state import GameState, Offer, Outcome, TurnEnd
from farkle.engine.rules import Rules, checked_faces
from farkle.engine.scoring import STEP

SEATS = range(2, 9)
"""The numbers of seats that can play each other. One seat can also play alone."""


@dataclass(frozen=True, init=False, repr=False, eq=False)
class Game(GameState):
    """A game: its state, and the moves that can be made in it.

    Start one with `Game.new` or `Game.position`. Each move returns a new Game.
    """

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
        game = set_up(
            opening,
            totals,
            turn_points=turn_points,
            dice_left=(len(faces) or rules.dice) if dice_left is None else dice_left,
            farkles=farkles,
            offer=offer,
            round_number=round_number,
            first_seat=first_seat,
        )
        return game.roll(faces) if faces and not game.over else game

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
            game = endings.farkled(game)
        if game.throws == self.rules.roll_cap and not game.over:
            game = endings.settled(game, "roll_cap")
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
        return endings.banked(game, Offer(self.turn_points, self.dice_left))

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
            return endings.farkled(game)
        if self.tray:
            raise IllegalMove("turn_begun")
        if points <= self.turn_points:
            raise IllegalMove("below_carried", points=self.turn_points)
        if self.room is not None and points > self.room + self.turn_points:
            raise IllegalMove("past_target", room=self.room + self.turn_points)
        game = replace(game, turn_points=points)
        game._check_terms(dice=0)
        return endings.banked(game, None)

    def skip(self) -> Game:
        """Pass the turn before it has begun."""
        self._check_between_turns()
        game = replace(self, events=self._logged(Skip()))
        return endings.passed(game, TurnEnd(self.seat, False, 0, (), skipped=True), None)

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
        finished = done if endings.is_chasing(self) else ()
        line_up = self.line_up or LineUp(everyone, everyone[: self.seat], finished)
        claiming = tuple(seat for seat in done if seat not in order)
        # A forfeit of nothing is not logged, so that such an order is one event in every format.
        event = Order(order, forfeits and bool(claiming))
        game = replace(self, offer=None, events=self._logged(event))
        game = endings.next_up(game, line_up.changed(order, () if forfeits else claiming))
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


def check_game(game: Game, error: type[FarkleError] = FarkleError) -> None:
    """Raise `error` unless this is a Game."""
    check_type(game, Game, "a Game", error)


def check_from_start(game: Game, error: type[FarkleError] = FarkleError) -> None:
    """Raise `error` unless this is a Game whose events lead to it from `Game.new`."""
    check_game(game, error)
    if game.from_position:
        raise error("not_from_start")
