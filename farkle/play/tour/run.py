"""A run through a Tour: its seed, the results of its games, and the player's choices."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from farkle.engine.dice import FAIR, Bag, Die
from farkle.engine.record import LEVELS, Record, Seat
from farkle.engine.scoring import DICE
from farkle.play.games.headers import your_seat
from farkle.play.games.modes import TOUR_GAME
from farkle.play.table.match import new_record, timestamp
from farkle.play.tour.hosts import HARDEST, Stop, stops

LIVES = 3
TABLES = len(LEVELS)
_HEADER = "Tour"
"""The header of a run's game: the level, the table from 1, and the lives left."""


class GameResult(NamedTuple):
    """How one of a run's games ended. The game itself is in the history, under this Id."""

    game: str
    won: bool
    helped: bool


class Run(NamedTuple):
    """One attempt at the Tour that a seed and a level describe."""

    id: str
    seed: str
    level: int
    played: str
    """When it was begun or last played, as in a record's Started header."""
    results: tuple[GameResult, ...] = ()
    prizes: tuple[Die, ...] = ()
    """The die that was chosen after each win."""
    bag: Bag = (FAIR,) * DICE
    """The dice chosen for the next game."""
    game: Record | None = None
    """The game in progress."""

    @property
    def stops(self) -> tuple[Stop, ...]:
        """The six tables."""
        return stops(self.seed, self.level)

    @property
    def wins(self) -> int:
        """How many hosts have been beaten."""
        return sum(result.won for result in self.results)

    @property
    def lives(self) -> int:
        """Each loss costs one."""
        return LIVES - (len(self.results) - self.wins)

    @property
    def place(self) -> int:
        """The table that the player is at, from 0. They move on once they have chosen a die."""
        return min(len(self.prizes), TABLES - 1)

    @property
    def stop(self) -> Stop:
        """The table at `place`."""
        return self.stops[self.place]

    @property
    def offers(self) -> tuple[Die, ...]:
        """The dice to choose from, if a win has not had its prize yet."""
        return self.stop.offers if self.wins > len(self.prizes) else ()

    @property
    def is_finished(self) -> bool:
        """Whether the last host has been beaten."""
        return self.wins == TABLES

    @property
    def is_over(self) -> bool:
        """Whether nothing is left to play or to choose."""
        return not self.lives or len(self.prizes) == TABLES

    @property
    def is_mid_game(self) -> bool:
        """Whether somebody has rolled in the game at its table, which fixes the bag."""
        return bool(self.game and self.game.game.events)

    @property
    def is_begun(self) -> bool:
        """Whether anybody has rolled at all."""
        return bool(self.results) or self.is_mid_game

    @property
    def is_helped(self) -> bool:
        """Whether advice has been shown in any of its games."""
        is_helped_now = self.game is not None and "Assisted" in self.game.notes
        return is_helped_now or any(result.helped for result in self.results)

    @property
    def held(self) -> Counter[Die]:
        """All the dice that a bag can be chosen from."""
        return Counter({FAIR: DICE}) + Counter(self.prizes)

    def with_next_game(self, you: str, host: str, now: float) -> Run:
        """The run with a game begun at its table, between players of these names."""
        stop, step = self.stop, -1 if self.stop.host_starts else 1
        seats, bags = (Seat(you), Seat(host, stop.host))[::step], (self.bag, stop.bag)[::step]
        notes = {"Mode": TOUR_GAME.name, _HEADER: f"{self.level} {self.place + 1} {self.lives}"}
        return self.with_game(new_record(stop.rules, seats, now, bags, **notes), now)

    def with_game(self, record: Record, now: float) -> Run:
        """The run with its game as it now stands. Of one that is over, it keeps the result."""
        if not record.game.over:
            return self._replace(game=record, played=timestamp(now))
        won = your_seat(record) in record.game.winners
        result = GameResult(record.notes["Id"], won, "Assisted" in record.notes)
        return self._replace(game=None, played=timestamp(now), results=(*self.results, result))

    def with_prize(self, die: Die) -> Run:
        """The run with one of its `offers` taken. It takes the place of a fair die in the bag."""
        place = self.bag.index(FAIR)
        bag = (*self.bag[:place], die, *self.bag[place + 1 :])
        return self._replace(prizes=(*self.prizes, die), bag=bag)


def tour_feats(record: Record) -> set[str]:
    """The badges that a game has earned by finishing a Tour."""
    match record.notes.get(_HEADER, "").split():
        case level, table, lives if table == str(TABLES):
            feats = {"tour": True, "unbeaten": lives == str(LIVES), "summit": level == str(HARDEST)}
            is_won = your_seat(record) in record.game.winners
            return {name for name, is_earned in feats.items() if is_earned and is_won}
    return set()
