"""The vote that hands absent people's seats to computers.

In a round, a person may vote for any sets of other seats. A set is carried when everybody outside
it has voted for it. It is lost when one of them closes the round without doing so. A voter must
wait until the largest of their sets that is not lost is carried. So two people who remain always
end a round in the same way.
"""

from collections.abc import Iterable, Mapping

from farkle.play.online.message import Message

Seats = frozenset[int]
NOBODY: Seats = frozenset()


def votes(message: Message, number: int) -> set[Seats]:
    """The sets of seats that a person voted for in a round. An empty set is a vote to wait."""
    return {frozenset(map(int, words)) for words in message.said("vote", number)}


def widest(sets: Iterable[Seats]) -> Seats:
    """The union of these sets of seats."""
    return NOBODY.union(*sets)


def closing(message: Message, number: int) -> Seats | None:
    """The seats that a person says a round handed over, or None if they have not said.

    A person says so only for a round in which someone voted.
    """
    return next((frozenset(map(int, words)) for words in message.said("closed", number)), None)


def carried(messages: Mapping[int, Message], number: int) -> set[Seats]:
    """The sets of seats that everybody outside the set has voted for.

    `messages` holds the message of each person present, by seat.
    """
    cast = {seat: votes(message, number) for seat, message in messages.items()}
    return {
        absent
        for each in cast.values()
        for absent in each
        if absent and absent < cast.keys()
        if all(absent in cast[seat] for seat in cast.keys() - absent)
    }


def outcome(messages: Mapping[int, Message], me: int, number: int) -> Seats | None:
    """The seats that the round hands over: NOBODY if it is played, or None while a vote is open."""
    closed = closing(messages[me], number)
    if closed is not None:
        return closed
    for absent in _largest_first(votes(messages[me], number) - {NOBODY}):
        needed = (messages[seat] for seat in messages.keys() - absent)
        lacking = [each for each in needed if absent not in votes(each, number)]
        if not lacking:
            return absent
        if all(closing(each, number) is None for each in lacking):
            return None
    return NOBODY


def to_second(messages: Mapping[int, Message], me: int, number: int) -> list[Seats]:
    """The others' votes that this seat should join: those for a smaller part of its own vote.

    They arise when one of several absent people has come back.
    """
    mine = votes(messages[me], number)
    wanted = widest(mine)
    theirs = {each for seat in messages.keys() - wanted for each in votes(messages[seat], number)}
    return _largest_first(each for each in theirs - mine if each and each < wanted)


def in_the_way(messages: Mapping[int, Message], me: int, number: int) -> set[int]:
    """The seats that a voter is waiting for. Voting for all of them settles votes that differ."""
    found = set(widest(votes(messages[me], number)))
    for seat in messages.keys() - found:
        cast = votes(messages[seat], number)
        found |= {seat} if not cast or me in widest(cast) else widest(cast) & messages.keys()
    return found


def _largest_first(sets: Iterable[Seats]) -> list[Seats]:
    return sorted(sets, key=lambda seats: (-len(seats), sorted(seats)))
