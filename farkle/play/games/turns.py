"""A game told turn by turn, for logs and score sheets."""

from dataclasses import dataclass, field
from typing import NamedTuple

from farkle.engine.dice import Bag
from farkle.engine.events import Carry, Event, Keep, Order, Roll
from farkle.engine.game import Game
from farkle.engine.game.state import TurnEnd
from farkle.engine.scoring import Faces


class PlayedThrow(NamedTuple):
    """The faces of some dice, and what was kept of them."""

    dice: Bag
    faces: Faces
    kept: Keep = Keep(())


@dataclass
class PlayedTurn:
    """One seat's turn. `end` and `total` are set once it is over."""

    seat: int
    carried: int = 0
    throws: list[PlayedThrow] = field(default_factory=list)
    end: TurnEnd | None = None
    total: int = 0
    round: int = 1
    """From 1. Here each round of a play-off counts as another."""
    in_play_off: bool = False
    wins: bool = False
    """Whether its last throw was an instant win, which leaves it without an `end`."""


def round_after(last: int, game: Game) -> int:
    """The round of the turn that is about to begin, given that of the last."""
    return last + (game.seat == game.play_off[0]) if game.play_off else game.round_number


def extend(turns: list[PlayedTurn], before: Game, event: Event, after: Game) -> None:
    """Add one event to the turns so far."""
    if isinstance(event, Order):
        return
    if not turns or turns[-1].end:
        last = turns[-1].round if turns else 1
        turns.append(
            PlayedTurn(
                before.seat, round=round_after(last, before), in_play_off=bool(before.play_off)
            )
        )
    turn = turns[-1]
    match event:
        case Roll(faces):
            turn.throws.append(PlayedThrow(before.in_hand, faces))
            turn.wins = before.rules.scoring.wins_at_once(after.shown)
        case Keep():
            turn.throws[-1] = turn.throws[-1]._replace(kept=event)
        case Carry():
            turn.carried = after.turn_points
    if after.turns > before.turns:
        turn.end, turn.total = after.last_turn, after.totals[turn.seat]


def turns_of(game: Game) -> list[PlayedTurn]:
    """Every turn of a game, the last perhaps unfinished."""
    turns: list[PlayedTurn] = []
    for step in game.replay():
        extend(turns, *step)
    return turns
