"""The seating of an online game. The creator's log decides it, so no seat is given twice."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from hashlib import sha256

from farkle.play.online.message import Message


def seated(messages: Mapping[str, Message], creator: str) -> list[str]:
    """The keys at the board, in order of play."""
    log = messages[creator]
    for _, *roster in log.said("start")[:1]:
        return roster
    admitted = dict.fromkeys([creator, *(key for (key,) in log.said("admit"))])
    return [key for key in admitted if key not in messages or not messages[key].resigned]


def admitting(messages: Mapping[str, Message], creator: str, seats: int) -> Message:
    """The creator's message, with newcomers let in while there is room."""
    log, roster = messages[creator], seated(messages, creator)
    waiting = [key for key, each in messages.items() if key not in roster and not each.resigned]
    for key in waiting[: max(0, seats - len(roster))]:
        log = log.saying(0, "admit", key)
    return log


def game_id(messages: Mapping[str, Message], roster: Sequence[str]) -> str:
    """A hash of the roster, the rules and every commitment."""
    hellos = [(key, asdict(messages[key].hello)) for key in roster]
    return sha256(json.dumps(hellos, sort_keys=True).encode()).hexdigest()
