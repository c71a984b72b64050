"""A stored session of protocol 1 or 2, read as the rounds that its people had agreed on.

It holds each person's latest message, with a log of entries such as `7 move 115b`, `7 vote 2`,
`7 closed 2` and `7 resign`. A round was one person's move, a link from everybody, and then the
throw and any computers' turns. Or it was spent on handing the `closed` seats to computers.
"""

import json
import re
from collections.abc import Iterator
from itertools import count
from typing import Any, NamedTuple

from farkle.engine.game import Game
from farkle.engine.record import LEVELS, Seat
from farkle.engine.rules import Rules
from farkle.play.online.chain import Chain

_ENTRY = (
    r"[0-9]{1,4} (move (r|c|[1-6]{1,6}b?)|(vote|closed)( [0-3]){0,3}|resign)"
    r"|0 ((admit|free|start|void)( [0-9a-f]{64})*|again|rematch \w+)"
)
_WRONG = "This is not an online game of format 1."


class EarlierMessage:
    """All that one person had said."""

    def __init__(self, text: str) -> None:
        body = json.loads(text)
        hello = body["hello"]
        self.seat, self.terms = Seat(hello["name"]), hello["terms"]
        self.version = int(body["v"])
        self.lasting_key: str = _matching("[0-9a-f]{64}", hello["friend"])
        self.chain = Chain(_matching("[0-9a-f]{32}", hello["commitment"]))
        if body["revealed"] and not self.chain.learn(body["revealed"], body["link"]):
            raise ValueError(_WRONG)
        self.seen: str = _matching("[0-9a-f]*", body["seen"])
        """A hash of the totals and throws after each round before that of the chain's last link."""
        self._entries: dict[tuple[str, int], list[list[str]]] = {}
        for entry in body["log"]:
            number, verb, *words = _matching(_ENTRY, entry).split()
            self._entries.setdefault((verb, int(number)), []).append(words)

    def said(self, verb: str, number: int = 0) -> list[list[str]]:
        """The words of each entry with this verb in that round."""
        return self._entries.get((verb, number), [])

    def seats(self, verb: str, number: int) -> list[frozenset[int]]:
        """The seats in each `vote` or `closed` entry of a round."""
        return [frozenset(map(int, words)) for words in self.said(verb, number)]

    @property
    def has_resigned(self) -> bool:
        """Whether this person leaves after the round of their last link."""
        return bool(self.said("resign", self.chain.last))


class AgreedRound(NamedTuple):
    """A round, as far as it does not depend on the computers' moves."""

    number: int
    present: tuple[int, ...]
    """The seats that people held as it began."""
    moves: dict[int, list[str]]
    """What each person tried in it. The first legal move of whoever was up counted."""
    seen: str
    """The hash of the game as it began, if any message has it."""
    links: tuple[str, ...] = ()
    """There are none in a round that handed seats over, or that was still open."""
    leaving: tuple[int, ...] = ()


class EarlierSession:
    """What a release stored under the key `online`. Raises ValueError."""

    def __init__(self, text: str) -> None:
        try:
            self._read(json.loads(text))
        except (TypeError, LookupError, AttributeError, OverflowError, RecursionError) as error:
            raise ValueError(_WRONG) from error

    def _read(self, saved: dict[str, Any]) -> None:
        if saved["format"] != 1:
            raise ValueError(_WRONG)
        self.code: str = _matching("[0-9A-Z]{10}", saved["code"])
        self.started: str = _matching("[0-9TZ:-]{1,30}", saved["started"])
        self.spoke_at, self.is_active = float(saved["sent_at"]), bool(saved["active"])
        self._mine = EarlierMessage(saved["mine"])
        messages = {key: EarlierMessage(text) for key, (text, _) in saved["heard"].items()}
        messages[saved["key"]] = self._mine
        self.is_void = bool(self._mine.said("void"))
        self.people: list[EarlierMessage] = []
        self.rounds: list[AgreedRound] = []
        """The last is the one that was open. There are none in a lobby."""
        host = next((each for each in messages.values() if each.terms), None)
        if host is None or not host.said("start"):
            return
        self.game_id, *roster = host.said("start")[0]
        if saved["key"] not in roster or not messages.keys() >= set(roster):
            return
        self.you, self.people = roster.index(saved["key"]), [messages[key] for key in roster]
        self.level: str = _matching("|".join(LEVELS), host.terms["level"])
        self.game = Game.new(Rules.from_dict(host.terms["rules"]), host.terms["seats"])
        if len(roster) > self.game.seats:
            raise ValueError(_WRONG)
        self.rounds = list(self._rounds())

    def _rounds(self) -> Iterator[AgreedRound]:
        present = dict(enumerate(self.people))
        for number in count(1):
            moves = {
                seat: [move for (move,) in tried]
                for seat, each in present.items()
                if (tried := each.said("move", number)) and not each.said("resign", number)
            }
            # In a void game the others may have seen something else.
            trusted = [self._mine, *(() if self.is_void else present.values())]
            seen = next((e.seen for e in trusted if e.seen and e.chain.last == number), "")
            now = AgreedRound(number, tuple(present), moves, seen)
            if absent := self._voted_out(now):
                yield now._replace(leaving=tuple(sorted(absent)))
            elif self._was_played(now):
                links = tuple(each.chain[number] for each in present.values())
                absent = frozenset(s for s, each in present.items() if each.said("resign", number))
                yield now._replace(links=links, leaving=tuple(sorted(absent)))
            else:
                yield now
                return
            present = {seat: each for seat, each in present.items() if seat not in absent}

    def _voted_out(self, now: AgreedRound) -> frozenset[int]:
        """The seats that a round handed to computers, which may include this device's own."""
        if self.you not in now.present:
            return frozenset()
        votes = {seat: self.people[seat].seats("vote", now.number) for seat in now.present}
        against_you = [
            absent
            for cast in votes.values()
            for absent in cast
            if self.you in absent and absent < votes.keys()
            if all(absent in votes[seat] for seat in votes.keys() - absent)
        ]
        closed = self._mine.seats("closed", now.number)
        return max(against_you or closed or [frozenset()], key=len).intersection(now.present)

    def _was_played(self, now: AgreedRound) -> bool:
        number, mine = now.number, self._mine
        resigned = sum(each.has_resigned and each.chain.last <= number for each in self.people)
        # Protocol 1 played the round in which a game was conceded.
        if self.you not in now.present or (mine.version > 1 and resigned >= self.game.seats - 1):
            return False
        if any(mine.seats("vote", number)) and not mine.said("closed", number):
            return False
        return all(
            each.chain.last > number or (each.chain.last == number and each.seen in ("", now.seen))
            for each in map(self.people.__getitem__, now.present)
        )


def _matching(pattern: str, text: str) -> str:
    if not re.fullmatch(pattern, text):
        raise ValueError(_WRONG)
    return text
