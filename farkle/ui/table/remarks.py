"""How the animals take what happens in a game: a change of face, and now and then a few words."""

from collections.abc import Sequence
from typing import NamedTuple

from farkle.engine.events import Event, Keep, Roll
from farkle.engine.game import Game
from farkle.engine.game.state import TurnEnd
from farkle.engine.record import Seat
from farkle.ui.text import say_all

_GOOD_BANK = 500
_BIG_BANK = 1500
_BIG_LOSS = 500
_CYCLE = 4
"""So as not to tire, one round in four has remarks on animals' turns, and one on people's."""


class Reaction(NamedTuple):
    """An animal's new mood, and what it says, which is mostly nothing."""

    seat: int
    mood: str
    text: str = ""


def reaction(before: Game, event: Event, after: Game, seats: Sequence[Seat]) -> Reaction | None:
    """How one animal reacts to an event, if any does. The same game gets the same reactions."""
    animals = [place for place, seat in enumerate(seats) if seat.level]
    if not animals:
        return None
    mover, round_number = before.seat, before.turns // before.seats

    def saying(seat: int, mood: str, moment: str) -> Reaction:
        lines = say_all(f"remarks.{seats[seat].level}.{moment}") if moment else [""]
        # The lines take turns, from a start that the game's first roll decides.
        start = sum(first.faces) if isinstance(first := after.events[0], Roll) else 0
        return Reaction(seat, mood, lines[(start + round_number // _CYCLE) % len(lines)])

    if after.over:
        winner = next((seat for seat in animals if seat in after.winners), None)
        if winner is None:
            return saying(animals[0], "sad", "lost")
        return saying(winner, "happy", "won" if len(after.winners) == 1 else "")
    if after.turns > before.turns and (end := after.last_turn):
        if mover in animals:
            return saying(mover, *_own_turn(end, round_number))
        if _is_big(end) and round_number % _CYCLE == 2:
            watcher = animals[round_number // _CYCLE % len(animals)]
            return saying(watcher, *(("happy", "praise") if end.banked else ("sad", "comfort")))
    elif mover == animals[0] and round_number == 0 and after.dice and not after.tray:
        return saying(mover, "happy", "hello")
    elif mover in animals and isinstance(event, Keep) and after.hot_dice:
        return Reaction(mover, "happy")
    return None


def _is_big(end: TurnEnd) -> bool:
    return end.points >= (_BIG_BANK if end.banked else _BIG_LOSS)


def _own_turn(end: TurnEnd, round_number: int) -> tuple[str, str]:
    """An animal's mood as its turn ends, and the moment that it remarks on, if any."""
    speaks = _is_big(end) and round_number % _CYCLE == 1
    if not end.banked:
        return "sad", "farkle" if speaks else ""
    if speaks:
        return "happy", "bank"
    mood = "happy" if end.points >= _GOOD_BANK else "calm"
    return mood, "habit" if round_number == _CYCLE else ""
