"""The state of a game, and what can be seen in it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from farkle.engine.dice import FAIR, Bag
from farkle.engine.events import Event
from farkle.engine.game.line_up import LineUp
from farkle.engine.hand import Hand, in_order, placed, placed_keeps, shown_by
from farkle.engine.rules import Rules
from farkle.engine.scoring import DICE, Alike, Faces, Selection
from farkle.engine.stakes import Banking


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
    tray_dice: tuple[Bag, ...] = ()
    """In a game with bags, the die of each face in `tray`."""
    in_hand: Bag = ()
    """In a game with bags, the die of each face in `dice`."""


class Outcome(NamedTuple):
    """Who won, and why the game ended: `ending`, "play_off", "instant_win" or "roll_cap"."""

    winners: tuple[int, ...]
    reason: str


@dataclass(frozen=True, kw_only=True)
class GameState:
    """All that the players can see. `Game` adds the moves."""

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
    bags: tuple[Bag, ...] = ()
    """Each seat's dice. Empty if all of them are fair."""
    tray_dice: tuple[Bag, ...] = ()
    """In a game with bags, the die of each face in `tray`."""
    rest_of_bag: Bag = ()
    """In a game with bags, the dice in hand once some are set aside. See `in_hand`."""
    alike: Alike | None = None
    """The set that dice may be added to, under `add_to_set`."""
    unconfirmed: bool = False
    """Whether the last keep must be confirmed by another throw before a bank."""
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
    """Every move so far. It equals their tuple, and is shared with the games before this one."""
    from_position: bool = field(default=False, repr=False)
    """Whether the game was set up part-way through, so that `events` do not tell all of it."""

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

    def bag_of(self, seat: int) -> Bag:
        """A seat's dice, even if they are fair."""
        return self.bags[seat] if self.bags else (FAIR,) * self.rules.dice

    @property
    def in_hand(self) -> Bag:
        """The dice to throw, or just thrown, in the bag's order. A roll has a face for each."""
        return self.rest_of_bag or self.bag_of(self.seat)[: self.dice_left]

    @property
    def hand(self) -> Hand:
        """All but the points that decides the next throw, or decided the one on the felt."""
        bag, dice = self.bag_of(self.seat), self.in_hand
        if self.bags:
            bag, dice = in_order(bag), in_order(dice)
        return Hand(self.rules.scoring, bag, dice, self.alike, self.unconfirmed)

    @property
    def farkle_chance(self) -> float:
        """The chance, from 0 to 1, that a throw of the dice in hand is a farkle."""
        return self.hand.farkle_chance(self.room)

    @property
    def shown(self) -> Faces:
        """The faces just thrown as scoring sees them, with WILD for each wild."""
        return shown_by(self.in_hand, self.dice) if self.bags else self.dice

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
        """Every set of dice that may be kept from the current throw, most points first.

        With bags each has its `places`. Of equal dice that show the same face, it has the first.
        """
        scoring, room = self.rules.scoring, self.room
        if self.bags and self.dice:
            found = placed_keeps(scoring, self.in_hand, self.dice, self.alike)
        else:
            found = scoring.selections(self.dice, self.alike)
        return found if room is None else tuple(each for each in found if each.points <= room)

    def selection_at(self, places: Iterable[int]) -> Selection | None:
        """What the dice at these places of the roll score, or None if one of them does not.

        The rules may still forbid that keep, as when it would pass an exact target.
        """
        places, shown = tuple(sorted(places)), self.shown
        found = self.rules.scoring.selection(tuple(shown[at] for at in places), self.alike)
        return placed(found, self.in_hand, self.dice, places) if found and self.bags else found


G = TypeVar("G", bound=GameState)


def replace(game: G, /, **changes: object) -> G:
    """A game with some fields changed: `dataclasses.replace`, but several times as quick."""
    changed = object.__new__(type(game))
    vars(changed).update(vars(game), **changes)
    return changed
