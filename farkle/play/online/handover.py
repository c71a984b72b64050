"""Agreeing to hand absent people's seats to computers.

In a round, a person may vote for a set of seats, and later for a larger one. A set is carried
when everybody outside it has voted for it. A voter is bound: the absentee may turn up, but the
voter ends the round in no other way until someone whose vote is needed has closed it otherwise.
So two people who remain never end one round in two ways.
"""

from collections.abc import Mapping

from farkle.play.online.message import Message

Seats = frozenset[int]
NOBODY: Seats = frozenset()


def votes(message: Message, number: int) -> list[Seats]:
    """A person's votes in a round. One for nobody says that they would rather wait."""
    return [frozenset(map(int, words)) for words in message.said("vote", number)]


def latest_vote(message: Message, number: int) -> Seats:
    """The vote that binds a person, if any does."""
    return next(reversed(votes(message, number)), NOBODY)


def closing(message: Message, number: int) -> Seats | None:
    """Whom a person says that a round handed over. They say so only where someone voted."""
    return next((frozenset(map(int, words)) for words in message.said("closed", number)), None)


def carried(messages: Mapping[int, Message], number: int) -> set[Seats]:
    """The sets that all the others have voted for. `messages` is by seat, of all present."""
    cast = {seat: votes(message, number) for seat, message in messages.items()}
    return {
        absent
        for voter, each in cast.items()
        for absent in each
        if absent and voter not in absent and absent < cast.keys()
        if all(absent in cast[seat] for seat in cast.keys() - absent)
    }


def outcome(messages: Mapping[int, Message], me: int, number: int) -> Seats | None:
    """Whom the round hands over: NOBODY if it is to be played, or None while a vote is open."""
    closed = closing(messages[me], number)
    if closed is not None:
        return closed
    mine, agreed = latest_vote(messages[me], number), carried(messages, number)
    if not mine or mine in agreed:
        return mine
    for seat in sorted(messages.keys() - mine):
        theirs = closing(messages[seat], number)
        if theirs == NOBODY or theirs in agreed:
            return theirs
    return None
