"""A game being played on this device, saved at every change."""

from __future__ import annotations

import random
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from farkle.engine.dice import Bag
from farkle.engine.game import Game
from farkle.engine.record import Record, Seat
from farkle.engine.rules import Rules
from farkle.engine.scoring import Faces
from farkle.play.games.dice import Dice
from farkle.play.games.headers import LATE, is_past_first_turn, your_seat
from farkle.play.table.selecting import Picks, Places, best_keep
from farkle.strategy.choice import Choice


def timestamp(now: float) -> str:
    """A time in seconds since 1970, as the Started header writes it."""
    return "{:04}-{:02}-{:02}T{:02}:{:02}:{:02}Z".format(*time.gmtime(now))


def new_id(now: float) -> str:
    """An id for something begun at `now`, in seconds since 1970. Ids sort by that time."""
    return f"{int(now * 1000):011x}{random.getrandbits(24):06x}"


def new_record(
    rules: Rules, seats: tuple[Seat, ...], now: float, bags: Sequence[Bag] = (), /, **notes: str
) -> Record:
    """A game about to begin at `now`, in seconds since 1970."""
    game = Game.new(rules, len(seats), bags or None)
    return Record(game, seats, {"Id": new_id(now), "Started": timestamp(now), **notes})


def rematch_seats(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """The same players, with the start passed to the next."""
    return (*seats[1:], seats[0])


class Match:
    """A game being played: its record, its dice and the current selection.

    Every change is handed to `save` first, and does not happen if that raises.
    """

    def __init__(self, record: Record, save: Callable[[Record], None], dice: Dice) -> None:
        self.record = record
        self._save = save
        self._dice = dice

    @property
    def game(self) -> Game:
        """The game as it stands."""
        return self.record.game

    @property
    def seats(self) -> tuple[Seat, ...]:
        """The players, in order of play."""
        return self.record.seats

    @property
    def computer(self) -> str | None:
        """The level of the computer that is up, if one is."""
        return None if self.game.over else self.seats[self.game.seat].level

    @property
    def my_turn(self) -> bool:
        """Whether a person at this screen is up."""
        return not self.game.over and self.is_mine(self.game.seat)

    @property
    def you(self) -> int | None:
        """The seat of the only person at this screen, or None if there is not exactly one."""
        return your_seat(self.record)

    def is_mine(self, seat: int) -> bool:
        """Whether a person at this screen plays that seat."""
        return self.seats[seat].level is None

    @property
    def picks(self) -> Picks:
        """The selection, which is noted by position from 1, as in `1 2 5 tapped 2`."""

        def places(noted: str) -> Places:
            return frozenset(n for n in range(len(self.game.dice)) if str(n + 1) in noted.split())

        noted = self.record.notes.get("Selected", "")
        return Picks(places(noted), places(noted.partition("tapped")[2]))

    @property
    def selected(self) -> Places:
        """The places, from 0, of the selected dice."""
        return self.picks.selected

    @property
    def selected_faces(self) -> Faces:
        """The faces of the selected dice, in rising order."""
        return tuple(sorted(self.game.dice[place] for place in self.selected))

    def select(self, places: Iterable[int], tapped: Iterable[int] = ()) -> None:
        """Select exactly these dice. Those that were not `tapped` are picked for the player."""
        noted = (" ".join(str(place + 1) for place in sorted(each)) for each in (places, tapped))
        self.note(Selected=" tapped ".join(filter(None, noted)))

    def tap(self, place: int, *, quick: bool = True) -> None:
        """Tap a die, as `Picks.after_tap` describes. A place with no die is ignored."""
        if place < len(self.game.dice):
            self.select(*self.picks.after_tap(self.game, place, quick=quick))

    def select_best(self) -> None:
        """Select the dice that score most."""
        if self.game.dice:
            self.select(best_keep(self.game))

    def play(self, choice: Choice) -> None:
        """Make a choice and the throw that follows it, in one save. Raises IllegalMove."""
        game = choice.apply(self.game)
        self.move_to(game if choice.bank else game.roll(self._dice(game.in_hand)))

    def move_to(self, game: Game) -> None:
        """Adopt another state of the same game."""
        self._adopt(game, Selected="")

    def mark_assisted(self, *, from_start: bool = False) -> None:
        """Note that advice has been shown, after which a win is not rated.

        Nor is a loss, if this is the player's first turn or the help was on `from_start`.
        """
        if "Assisted" not in self.record.notes and not self.game.over:
            is_late = is_past_first_turn(self.record) and not from_start
            self.note(Assisted=LATE if is_late else "yes")

    def note(self, **notes: str) -> None:
        """Change header lines of the record. An empty value removes one."""
        self._adopt(self.game, **notes)

    def _adopt(self, game: Game, /, **changes: str) -> None:
        notes = {key: value for key, value in {**self.record.notes, **changes}.items() if value}
        record = replace(self.record, game=game, notes=notes)
        self._save(record)
        self.record = record
