"""A game in progress. Each move returns a new Game, or raises IllegalMove."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from farkle.engine.errors import FarkleError, IllegalMove, check_type, shown
from farkle.engine.events import Bank, Carry, Event, Keep, Order, Roll, Skip, Tally
from farkle.engine.game import endings
from farkle.engine.game.bags import Bags, checked_bags
from farkle.engine.game.event_log import EventLog
from farkle.engine.game.line_up import LineUp
from farkle.engine.game.position import MOST_POINTS, set_up
from farkle.engine.game.state import GameState, Offer, Outcome, TurnEnd, replace
from farkle.engine.rules import Rules, checked_faces, sorted_places
from farkle.engine.scoring import STEP, WILD, Faces

SEATS = range(2, 9)
"""The numbers of seats that can play each other. One seat can also play alone."""


@dataclass(frozen=True, init=False, repr=False, eq=False)
class Game(GameState):
    """A game: its state, and the moves that can be made in it.

    Start one with `Game.new` or `Game.position`. Each move returns a new Game.
    """

    @classmethod
    def new(cls, rules: Rules, seats: int = 2, bags: Bags | None = None) -> Game:
        """A game before its first throw.

        `bags` gives each seat's dice, or their text. If all are fair, the game has no bags.
        """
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
            bags=() if bags is None else checked_bags(rules, seats, bags),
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
        bags: Bags | None = None,
        in_hand: Iterable[int] | None = None,
        alike: Iterable[int] | None = None,
    ) -> Game:
        """A game set up by hand, with seat 0 up.

        A seat with points has entered, and one at or past the target has closed the game.
        `farkles` gives each seat's farkles running, and `offer` the points and dice of a turn
        that seat 0 may continue. `first_seat` began this round: by default seat 0, or under
        `equal_turns` the seat that has closed the game. `in_hand` is the places in seat 0's bag,
        from 0, of the dice that it has left: by default the first. `alike` is the faces of a set
        that dice may be added to.
        """
        check_type(totals, Sequence, "a list of totals")
        opening = cls.new(rules, len(totals), bags)
        faces = () if roll is None else checked_faces(roll)
        places = None if in_hand is None else sorted_places(in_hand)
        game = set_up(
            opening,
            totals,
            turn_points=turn_points,
            dice_left=len(faces or places or range(rules.dice)) if dice_left is None else dice_left,
            farkles=farkles,
            offer=offer,
            round_number=round_number,
            first_seat=first_seat,
            in_hand=places,
            alike=alike,
        )
        return game.roll(faces) if faces and not game.over else game

    # Moves

    def roll(self, faces: Iterable[int]) -> Game:
        """Throw the dice that are left. A farkle passes the turn by itself."""
        self._check_clear_felt()
        faces = checked_faces(faces, IllegalMove)
        if len(faces) != self.dice_left:
            raise IllegalMove("dice_count", needed=self.dice_left, count=len(faces))
        for place, die in enumerate(self.in_hand if self.bags else ()):
            if not die.chance(faces[place]):
                raise IllegalMove("never_shown", place=place + 1, face=faces[place])
        game = replace(
            self,
            dice=faces,
            unconfirmed=False,
            carried=False,
            offer=None,
            throws=self.throws + 1,
            events=self._logged(Roll(faces)),
        )
        if self.rules.scoring.wins_at_once(game.shown):
            return replace(game, outcome=Outcome((self.seat,), "instant_win"))
        if not game.selections:
            game = endings.farkled(game)
        if game.throws == self.rules.roll_cap and not game.over:
            game = endings.settled(game, "roll_cap")
        return game

    def keep(self, faces: Iterable[int] = (), places: Iterable[int] = ()) -> Game:
        """Set aside dice from the throw, by their faces or their places from 0. All must score.

        With bags, faces alone will do only where it makes no difference which dice are meant.
        """
        self._check_thrown(bool(self.dice))
        faces, places = self._chosen(faces, places)
        scoring, thrown = self.rules.scoring, self.shown
        seen = tuple(thrown[at] for at in places) if places else faces
        selection = scoring.selection(seen, self.alike)
        if selection is None:
            spoiler = scoring.spoilers(seen, self.alike)[0]
            if spoiler == WILD:
                raise IllegalMove("lone_wild")
            raise IllegalMove("spoiled", face=spoiler)
        if self.rules.must_keep_all and selection not in scoring.selections(thrown, self.alike):
            raise IllegalMove("must_keep_all", count=len(self.selections[0].faces))
        if self.room is not None and selection.points > self.room:
            raise IllegalMove("past_target", room=self.room)
        left = self.dice_left - len(faces)
        game = replace(
            self,
            dice=(),
            tray=(*self.tray, faces),
            turn_points=self.turn_points + selection.points,
            dice_left=left or self.rules.dice,
            alike=scoring.alike_after(selection, self.alike) if left else None,
            unconfirmed=scoring.needs_confirming(selection),
            events=self._logged(Keep(faces, places)),
        )
        if not self.bags:
            return game
        dice = self.in_hand
        kept = tuple(dice[at] for at in sorted(places, key=self.dice.__getitem__))
        rest = tuple(die for at, die in enumerate(dice) if at not in places)
        return replace(game, tray_dice=(*self.tray_dice, kept), rest_of_bag=rest)

    def _chosen(self, faces: Iterable[int], places: Iterable[int]) -> tuple[Faces, tuple[int, ...]]:
        """The faces of some dice in the throw, and with bags their places too."""
        faces = tuple(sorted(checked_faces(faces, IllegalMove)))
        if places != () and (places := sorted_places(places)):
            there = sorted(face for at, face in enumerate(self.dice) if at in places)
            if len(there) != len(places):
                raise IllegalMove("bad_places", count=len(self.dice))
            if faces and list(faces) != there:
                raise IllegalMove("other_faces", value="".join(map(str, there)))
            return tuple(there), places if self.bags else ()
        if not faces:
            raise IllegalMove("keep_first")
        for face in sorted(set(faces)):
            count, have = faces.count(face), self.dice.count(face)
            if count > have:
                raise IllegalMove("not_thrown", face=face, count=count, have=have)
        return faces, self._only_places(faces) if self.bags else ()

    def _only_places(self, faces: Faces) -> tuple[int, ...]:
        """Where these faces lie, or IllegalMove if different dice that score could be meant."""
        legal = [each.places for each in self.selections if each.faces == faces]
        if len(legal) > 1:
            raise IllegalMove("which_dice")
        first = (
            at
            for at, face in enumerate(self.dice)
            if self.dice[:at].count(face) < faces.count(face)
        )
        return legal[0] if legal else tuple(first)

    def bank(self, faces: Iterable[int] | None = None, places: Iterable[int] = ()) -> Game:
        """Add the turn's points to the total, after setting dice aside if they are given."""
        if faces is not None or places != ():
            return self.keep(() if faces is None else faces, places).bank()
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
            case Keep(faces, places):
                return self.keep(faces, places)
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
        before = Game.new(self.rules, self.seats, self.bags or None)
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
