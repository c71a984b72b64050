"""The settings that say who this device's player is. A backup hands them on only if asked to."""

from collections.abc import Mapping
from typing import Any

from farkle.engine.names import is_name
from farkle.play.storage.settings import Settings

_IDENTITY = ("lasting_key", "online_name", "seats", "seats_typed")
_WHEREABOUTS = ("online_code", "playing")


def impersonal(settings: Mapping[str, Any]) -> dict[str, Any]:
    """The settings without those that say who their player is, or which game they were at."""
    personal = (*(_IDENTITY if owner(settings) else _IDENTITY[:1]), *_WHEREABOUTS)
    return {key: value for key, value in settings.items() if key not in personal}


def owner(settings: Mapping[str, Any]) -> str:
    """The name of the person whose settings these are, or "" if they do not say."""
    match settings.get("online_name"), settings.get("seats"), settings.get("seats_typed"):
        case str(name), _, _ if is_name(name):
            return name
        case _, list(seats), typed:
            people = [seat[0] for seat in seats if isinstance(seat, list) and seat[1:] == [None]]
            # Early settings do not say which names were typed.
            is_typed = people and (people[0] in typed if isinstance(typed, list) else True)
            if len(people) == 1 and is_typed and is_name(people[0]) and people[0] != "You":
                return str(people[0])
    return ""


def is_stranger(settings: Settings, theirs: Mapping[str, Any]) -> bool:
    """Whether some settings name a player that this device is not yet known to be."""
    mine = settings.values()
    has_other_key = theirs.get("lasting_key", mine.get("lasting_key")) != mine.get("lasting_key")
    return bool(owner(theirs)) and (has_other_key or owner(theirs) != owner(mine))


def become(settings: Settings, theirs: Mapping[str, Any]) -> None:
    """Make this device the player of some other settings."""
    settings.adopt({key: theirs[key] for key in _IDENTITY if key in theirs})
