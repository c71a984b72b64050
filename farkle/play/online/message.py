"""The protocol's message: all that one person has said. Each new one extends the last."""

from __future__ import annotations

import json
import re
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import Any

from farkle.engine.names import is_name
from farkle.engine.record import LEVELS
from farkle.engine.rules import Rules
from farkle.play.online.chain import ROUNDS
from farkle.play.online.computers import PLAY
from farkle.strategy.choice import Choice

PROTOCOL = 2
"""The version of the messages in new games. An earlier game goes on in its own."""

HERE = "here"
REACTIONS = ("nice", "ouch", "go_on", "bank_it", "good_game")

LONGEST_MESSAGE = 44_000
MOST_SEATS = 4
MOST_EVIDENCE = 4

_KEY, _LINK = "[0-9a-f]{64}", "[0-9a-f]{32}"
_MOVE = "r|c|[1-6]{1,6}b?"
_ENTRY = re.compile(
    rf"[1-9][0-9]{{0,3}} (move ({_MOVE})|vote( [0-3]){{0,3}}|closed( [0-3]){{0,3}}|resign)"
    rf"|0 ((admit|free) {_KEY}|start( {_KEY}){{2,5}}|void( {_KEY})?|again|rematch [0-9A-Z]{{10}})"
)


class BadMessage(ValueError):
    """A message to be dropped."""


class OtherVersion(BadMessage):
    """A message from a later release, which this one cannot follow."""


@dataclass(frozen=True)
class Terms:
    """The game that the creator offers: its rules, its seats and the computers' level."""

    nonce: str
    rules: dict[str, Any]
    seats: int
    level: str
    play: int = 1
    """The version of the computers' play."""
    order: list[str] = field(default_factory=list)
    """For a rematch, the lasting keys in their order of play."""


@dataclass(frozen=True)
class Hello:
    """A person's introduction.

    `friend` is their lasting key, and `proof` is its signature of their key for this game.
    """

    name: str
    commitment: str
    friend: str
    proof: str
    terms: Terms | None = None


@dataclass(frozen=True)
class Message:
    """One person's message: a growing log of "ROUND VERB WORDS" entries, and their latest link."""

    hello: Hello
    log: tuple[str, ...] = ()
    revealed: int = 0
    link: str = ""
    seen: str = ""
    """The hash of the game as it stood before round `revealed`."""
    saw: str = ""
    """The move of round `revealed`."""
    evidence: tuple[str, ...] = ()
    """Other seats' signed events, quoted to show that one has contradicted itself."""
    version: int = PROTOCOL
    signals: int = 0
    """How many signals this person has given. They are no part of the game."""
    signal: str = ""
    """The latest: HERE, or one of REACTIONS."""

    @property
    def greeting(self) -> dict[str, Any]:
        """The hello as it is sent, and as the game's id hashes it."""
        hello = asdict(self.hello)
        if self.version == 1 and hello["terms"]:
            del hello["terms"]["play"], hello["terms"]["order"]
        return hello

    @cached_property
    def _index(self) -> dict[tuple[int, str], list[tuple[str, ...]]]:
        index: dict[tuple[int, str], list[tuple[str, ...]]] = {}
        for entry in self.log:
            number, verb, *words = entry.split()
            index.setdefault((int(number), verb), []).append(tuple(words))
        return index

    def said(self, verb: str, number: int = 0) -> list[tuple[str, ...]]:
        """The words of each entry with this verb in that round."""
        return self._index.get((number, verb), [])

    @cached_property
    def resigned(self) -> bool:
        """Whether this person has resigned. They leave after the last round that they revealed."""
        return any(verb == "resign" for _, verb in self._index)

    def rounds_with(self, verb: str) -> list[int]:
        """The rounds that have an entry with this verb."""
        return [number for number, each in self._index if each == verb]

    def saying(self, number: int, verb: str, *words: object) -> Message:
        """This message with one more entry."""
        return replace(self, log=(*self.log, " ".join(map(str, (number, verb, *words)))))

    def extends(self, old: Message) -> bool:
        """Whether this keeps all that `old` said, and adds no entry to a finished round."""
        same = (self.version, self.hello) == (old.version, old.hello)
        if not same or self.log[: len(old.log)] != old.log:
            return False
        if self.revealed == old.revealed:
            if (self.seen, self.saw) != (old.seen, old.saw):
                return False
        elif self.revealed < old.revealed or old.resigned:
            return False
        for entry in self.log[len(old.log) :]:
            number, verb, *_ = entry.split()
            least = {"move": old.revealed, "vote": old.revealed, "resign": old.revealed + 1}
            if verb in least and (old.resigned or int(number) < least[verb]):
                return False
        return True

    def to_text(self) -> str:
        """The text that is encrypted and sent."""
        fields = {key: getattr(self, key) for key in self.__dataclass_fields__}
        body = {"v": fields.pop("version"), **fields, "hello": self.greeting}
        if self.version == 1:
            del body["signals"], body["signal"]
        return json.dumps(body, separators=(",", ":"))

    @classmethod
    def from_text(cls, text: str) -> Message:
        """A received text, checked for form. Raises BadMessage."""
        _require(len(text) <= LONGEST_MESSAGE, "size")
        try:
            body = json.loads(text)
            version = body.pop("v")
            if type(version) is not int or not 1 <= version <= PROTOCOL:
                raise OtherVersion(version)
            terms = body["hello"].pop("terms")
            hello = Hello(**body.pop("hello"), terms=None if terms is None else Terms(**terms))
            message = cls(hello, tuple(body.pop("log")), version=version, **body)
            message = replace(message, evidence=tuple(message.evidence))
            _check(message)
        except BadMessage:
            raise
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
            raise BadMessage(error) from error
        return message


def _require(holds: object, what: str) -> None:
    if not holds:
        raise BadMessage(what)


def _check(message: Message) -> None:
    hello, terms = message.hello, message.hello.terms
    _require(is_name(hello.name), "name")
    for value, pattern in (
        (hello.commitment, _LINK),
        (hello.friend, _KEY),
        (hello.proof, _KEY * 2),
        (message.link, _LINK if message.revealed else ""),
        (message.seen, f"({_LINK})?"),
        (message.saw, f"({_MOVE})?"),
        (message.signal, "[a-z_]{0,16}"),
    ):
        _require(re.fullmatch(pattern, value), "field")
    _require(type(message.revealed) is int and 0 <= message.revealed <= ROUNDS, "round")
    _require(type(message.signals) is int and 0 <= message.signals < 2**31, "signals")
    _require(all(map(_ENTRY.fullmatch, message.log)), "entry")
    _require(not _votes_after_closing(message.log), "vote")
    _require(message.rounds_with("resign") in ([], [message.revealed]), "resignation")
    _require(len(message.evidence) <= MOST_EVIDENCE, "evidence")
    _require(all(isinstance(each, str) for each in message.evidence), "evidence")
    if terms is not None:
        _check_terms(terms)


def _check_terms(terms: Terms) -> None:
    _require(re.fullmatch(_LINK, terms.nonce) and type(terms.play) is int, "terms")
    _require(type(terms.seats) is int and 2 <= terms.seats <= MOST_SEATS, "seats")
    _require(isinstance(terms.order, list) and len(terms.order) <= MOST_SEATS, "order")
    _require(all(re.fullmatch(_KEY, key) for key in terms.order), "order")
    # A later release may add levels, rule options and versions of play to the same messages.
    if terms.level not in LEVELS or not 1 <= terms.play <= PLAY:
        raise OtherVersion(terms.level, terms.play)
    try:
        Rules.from_dict(terms.rules)
    except ValueError as error:
        raise OtherVersion(error) from error


def _votes_after_closing(log: tuple[str, ...]) -> bool:
    closed = set()
    for entry in log:
        number, verb, *_ = entry.split()
        if verb == "closed":
            closed.add(number)
        elif verb == "vote" and number in closed:
            return True
    return False


def move_of(choice: Choice) -> str:
    """A choice as an entry writes it: "r" rolls, "c" continues, "115" keeps, "115b" banks."""
    kept = "".join(map(str, choice.keep))
    return kept + "b" * choice.bank if kept else "c" if choice.carry else "r"


def choice_of(move: str) -> Choice:
    """The inverse of `move_of`."""
    keep = tuple(int(face) for face in move if face.isdigit())
    return Choice(keep, bank=move.endswith("b"), carry=move == "c")
