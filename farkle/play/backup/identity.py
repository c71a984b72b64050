"""The settings that say who this device's player is. A backup hands them on only if asked to."""

from collections.abc import Mapping
from typing import Any

from farkle.engine.names import is_name
from farkle.play.daily.friends.first_attempts import borrowed_games, set_borrowed
from farkle.play.daily.friends.sender import SENDER, send_as, sender_in
from farkle.play.games.teams import AND
from farkle.play.storage.settings import Settings
from farkle.play.storage.shelf import Shelf

_IDENTITY = ("lasting_key", "online_name", "seats", "seats_typed")
_WHEREABOUTS = ("online_code", "playing")


def impersonal(settings: Mapping[str, Any]) -> dict[str, Any]:
    """The settings without those that say who their player is, or which game they were at."""
    personal = (*(_IDENTITY if owner(settings) else _IDENTITY[:1]), SENDER, *_WHEREABOUTS)
    return {key: value for key, value in settings.items() if key not in personal}


def owner(settings: Mapping[str, Any]) -> str:
    """The name of the person whose settings these are, or "" if they do not say."""
    match settings.get("online_name"), settings.get("seats"), settings.get("seats_typed"):
        case str(name), _, _ if is_name(name):
            return name
        case _ if sender := sender_in(settings):
            return sender.name
        case _, list(seats), typed:
            people = [seat[0] for seat in seats if isinstance(seat, list) and seat[1:] == [None]]
            # Early settings do not say which names were typed.
            is_typed = people and (people[0] in typed if isinstance(typed, list) else True)
            is_one = len(people) == 1 and is_name(people[0]) and AND not in people[0]
            if is_one and is_typed and people[0] != "You":
                return str(people[0])
    return ""


def is_stranger(settings: Settings, theirs: Mapping[str, Any]) -> bool:
    """Whether some settings name a player that this device is not yet known to be."""
    mine = settings.values()
    has_other_key = theirs.get("lasting_key", mine.get("lasting_key")) != mine.get("lasting_key")
    has_other_id = bool(sender_in(theirs)) and player_mark(theirs) != player_mark(mine)
    return bool(owner(theirs)) and (has_other_key or has_other_id or owner(theirs) != owner(mine))


def player_mark(settings: Mapping[str, Any]) -> str:
    """What tells one player's daily games from another's: their links' id, or else their name."""
    return sender.id if (sender := sender_in(settings)) else owner(settings)


def is_same_player(settings: Settings, theirs: Mapping[str, Any]) -> bool:
    """Whether a backup's daily games can be taken, unasked, for this device's player's own."""
    mine = settings.values()
    if sender_in(mine) and sender_in(theirs):
        return player_mark(mine) == player_mark(theirs)
    # Where a backup names nobody, only a device that has sent no link gives it the benefit.
    return not (is_stranger(settings, theirs) if owner(theirs) else sender_in(mine))


def become(settings: Settings, theirs: Mapping[str, Any]) -> None:
    """Make this device the player of some other settings."""
    settings.adopt({key: theirs[key] for key in _IDENTITY if key in theirs})
    if sender := sender_in(theirs):
        send_as(settings, sender)


def claim_games(shelf: Shelf, theirs: Mapping[str, Any]) -> None:
    """Count the imported daily games of some other settings' player as this device's own."""
    own, games = player_mark(theirs), borrowed_games(shelf)
    set_borrowed(shelf, {game_id: mark for game_id, mark in games.items() if mark != own})
