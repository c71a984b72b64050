"""The online games as a list shows them. Home draws it, so this replays nothing."""

from typing import NamedTuple

from farkle.engine.names import LONGEST_NAME
from farkle.engine.record import Seat
from farkle.play.online.saved import Saved, load_all
from farkle.play.storage.shelf import Shelf
from farkle.ui.text import listed, say
from farkle.ui.text.names import animal, numbered

_CALLS = ("turn", "start", "ended", "rematch")
"""The statuses in which a game wants the player, the most pressing first."""
_STATUSES = (*_CALLS, "waiting", "lobby", "inviting")


def game_route(code: str, carried: str = "") -> str:
    """A game's route, which may carry an envelope's text."""
    return f"online/{carried + '/' if carried else ''}{code[:5]}-{code[5:]}"


def seats_for(names: list[str], level: str, count: int) -> tuple[Seat, ...]:
    """The people and then the computers, each with a name that no other has."""
    shown = numbered([*names, *[animal(level)] * (count - len(names))], LONGEST_NAME)
    return tuple(Seat(name, None if n < len(names) else level) for n, name in enumerate(shown))


class Glance(NamedTuple):
    """A game that the player is in, or whose ending they have yet to see."""

    code: str
    status: str
    seats: tuple[Seat, ...]
    totals: tuple[int, ...]
    """There are none before the start."""
    named: tuple[str, ...]
    """The people whom `headline` speaks of."""

    @property
    def is_calling(self) -> bool:
        """Whether there is something for the player to do or see."""
        return self.status in _CALLS

    @property
    def headline(self) -> str:
        """How the game stands, in a few words."""
        return say(f"online.status.{self.status}", names=listed(self.named))


def _status(saved: Saved) -> str:
    glance, ending = saved.glance, saved.local.get("ending", "")
    if glance["phase"] == "over":
        return ending if ending in _CALLS and ending != saved.local.get("ending_seen") else ""
    if not saved.is_current or glance["has_left"]:
        return ""
    if glance["phase"] == "playing":
        return "turn" if glance["awaits_me"] else "waiting"
    return "start" if glance["awaits_me"] else "lobby" if glance["names"][1:] else "inviting"


def glance_at(saved: Saved) -> Glance | None:
    """A stored game, if it belongs in the list."""
    glance = saved.glance
    try:
        if not (status := _status(saved)):
            return None
        totals = tuple(map(int, glance["totals"])) if glance["phase"] != "lobby" else ()
        seats = seats_for(glance["names"], glance["level"], len(totals))
        others = [n for n in range(len(glance["names"])) if n != (glance["seat"] or 0)]
        named = {"waiting": [glance["up"]], "lobby": [0]}.get(status, others)
        return Glance(saved.code, status, seats, totals, tuple(seats[n].name for n in named))
    except (LookupError, TypeError, ValueError):  # Opening the game writes its glance afresh.
        return Glance(saved.code, "inviting", (), (), ())


def glances(shelf: Shelf) -> list[Glance]:
    """The list: the games that want the player first, and then the latest."""
    latest = sorted(load_all(shelf), key=lambda saved: -saved.waiting_since)
    return sorted(filter(None, map(glance_at, latest)), key=lambda g: _STATUSES.index(g.status))
