"""Who starts a game."""

from typing import NamedTuple

from farkle.engine.dice import FAIR
from farkle.engine.record import Seat
from farkle.play.games.dice import Dice


class RollOffRound(NamedTuple):
    """One die for each seat that is still in the running."""

    faces: dict[int, int]

    @property
    def highest(self) -> list[int]:
        """The seats that rolled highest."""
        return [seat for seat, face in self.faces.items() if face == max(self.faces.values())]


def roll_for_start(seats: int, dice: Dice) -> list[RollOffRound]:
    """Every seat rolls a die, and those that tie for highest roll again until one is left."""
    rounds, running = [], list(range(seats))
    while len(running) > 1:
        rounds.append(RollOffRound(dict(zip(running, dice((FAIR,) * len(running)), strict=True))))
        running = rounds[-1].highest
    return rounds


def starting_with(first: int, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """The seats in the same order round the table, beginning with this one."""
    return seats[first:] + seats[:first]
