"""The seating of an online game. The creator's log decides it, so no seat is given twice."""

import json
from collections.abc import Mapping, Sequence
from hashlib import sha256

from farkle.play.online.message import Message


def seated(messages: Mapping[str, Message], creator: str) -> list[str]:
    """The keys at the board, in order of play."""
    log = messages[creator]
    for _, *roster in log.said("start")[:1]:
        return roster
    admitted = dict.fromkeys([creator, *(key for (key,) in log.said("admit"))])
    gone = freed(log) | {key for key, each in messages.items() if each.resigned}
    order = log.hello.terms.order if log.hello.terms else []

    def place(key: str) -> int:
        friend = messages[key].hello.friend if key in messages else ""
        return order.index(friend) if friend in order else len(order)

    return sorted((key for key in admitted if key not in gone), key=place)


def freed(creators: Message) -> set[str]:
    """The keys whose seats the creator has taken back."""
    return {key for (key,) in creators.said("free")}


def admitting(messages: Mapping[str, Message], creator: str, seats: int) -> Message:
    """The creator's message, with newcomers let in while there is room."""
    log, roster = messages[creator], seated(messages, creator)
    waiting = [
        key
        for key, each in messages.items()
        if key not in {*roster, *freed(log)} and not each.resigned and each.version == log.version
    ]
    for key in waiting[: max(0, seats - len(roster))]:
        log = log.saying(0, "admit", key)
    return log


def game_id(messages: Mapping[str, Message], roster: Sequence[str]) -> str:
    """A hash of the roster, the rules and every commitment."""
    hellos = [(key, messages[key].greeting) for key in roster]
    return sha256(json.dumps(hellos, sort_keys=True).encode()).hexdigest()
