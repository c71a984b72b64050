"""The kinds of game."""

from typing import Literal, NamedTuple

from farkle.engine.record import Record

PAD, ONLINE = "pad", "online"
"""Values of the Mode header, and the slots in which such games are played."""
MOST_AT_A_TABLE = 4
"""The most players that the table has room for. The score pad takes more."""


class GameMode(NamedTuple):
    """A kind of game: where it is stored, where its dice come from, and whether it counts."""

    name: str
    """The value of a record's Mode header. A game on the table has none."""
    slot: str | None
    """The key under which it is stored while it is played, or None if it has none of its own."""
    dice: Literal["device", "real", "shared", "scripted", "dated"]
    rated: bool
    """Whether it can be one player's own game, which their statistics and rating count."""
    helped: bool
    """Whether hints, the coach and the chance to win are on offer."""


TABLE_GAME = GameMode("", slot="table", dice="device", rated=True, helped=True)
PAD_GAME = GameMode(PAD, slot=PAD, dice="real", rated=False, helped=True)
ONLINE_GAME = GameMode(ONLINE, slot=ONLINE, dice="shared", rated=True, helped=False)
DAILY_GAME = GameMode("daily", slot="daily", dice="dated", rated=True, helped=False)
DAILY_PRACTICE = GameMode(
    "daily-practice", slot="daily-practice", dice="dated", rated=True, helped=True
)
TOUR_GAME = GameMode("tour", slot=None, dice="device", rated=True, helped=True)
LESSON = GameMode("lesson", slot=None, dice="scripted", rated=False, helped=False)

_STORED = {
    mode.name: mode for mode in (TABLE_GAME, PAD_GAME, ONLINE_GAME, DAILY_GAME, DAILY_PRACTICE)
}


def mode_of(record: Record) -> GameMode:
    """The kind of game that a record holds. One with an unknown Mode is a game on the table.

    So is any with special dice that is not online, whatever has been typed into it.
    """
    mode = _STORED.get(record.notes.get("Mode", "").lower(), TABLE_GAME)
    return TABLE_GAME if record.game.bags and mode is not ONLINE_GAME else mode
