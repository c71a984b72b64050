"""Who a link is from: a name, and a random id that is used for nothing else."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from farkle.engine.names import is_name
from farkle.play.storage.settings import Settings

SENDER = "sender"
"""The setting that holds this device's own sender."""
ID_BYTES = 6


class Sender(NamedTuple):
    """A person who sends links. The id is in hexadecimal."""

    id: str
    name: str


def is_id(text: object) -> bool:
    """Whether this can be a sender's id."""
    return isinstance(text, str) and bool(re.fullmatch(f"[0-9a-f]{{{2 * ID_BYTES}}}", text))


def sender_in(settings: Mapping[str, Any]) -> Sender | None:
    """The sender whose settings these are, or None if they have never shared."""
    match settings.get(SENDER):
        case {"id": found, "name": name} if is_id(found) and is_name(name):
            return Sender(found, name)
    return None


def own_ids(settings: Settings) -> list[str]:
    """Every id that this device's links have had. Taking over a backup's identity changes it."""
    own = settings.get(SENDER, {})
    former = own["former"] if isinstance(own.get("former"), list) else []
    return [str(each) for each in (own.get("id"), *former) if is_id(each)]


def send_as(settings: Settings, sender: Sender) -> None:
    """Have this device's links be from this sender."""
    former = [each for each in own_ids(settings) if each != sender.id]
    settings.adopt({SENDER: {**sender._asdict(), "former": former}})


def name_sender(settings: Settings, name: str, random_bytes: Callable[[int], bytes]) -> None:
    """Set the name on this device's links. The id is drawn the first time, and then stays."""
    known = sender_in(settings.values())
    send_as(settings, Sender(known.id if known else random_bytes(ID_BYTES).hex(), name))
