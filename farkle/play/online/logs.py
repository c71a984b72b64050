"""An online game as it is stored and sent: a set of signed logs, one for each device in it.

A log only grows, so any two copies of a game merge to the same copy, in either order.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from typing import Any, NamedTuple, Protocol

from farkle.engine.dice import Bag
from farkle.engine.errors import FarkleError, RulesError
from farkle.engine.game import Game
from farkle.engine.names import is_name
from farkle.engine.record import LEVELS
from farkle.engine.rules import Rules
from farkle.play.games.modes import MOST_AT_A_TABLE
from farkle.play.online.chain import Chain
from farkle.play.online.code import code_for
from farkle.play.text.rule_links import from_link

LONGEST_COPY = 250_000
MOST_LOGS = 100
_LONGEST_BAG = 200
_ID, _NUMBER, _SEAT = "[0-9a-f]{16}", "[0-9]{1,6}", "[0-3]"
_KEEP = "p?[1-6]{1,6}"
_STEP = rf"start(?::{_ID}){{1,4}}|(?:r|c|{_KEEP})(?:\?{_SEAT})?|{_KEEP}b|\+|-"
_NOTE = (
    rf"(?:cover|gone):{_SEAT}:{_NUMBER}:{_NUMBER}|resign(?::{_NUMBER}){{3}}|back"
    rf"|free:{_ID}|rematch:[0-9A-Z]{{10}}"
)
_ENTRY = rf"@[0-9a-f]{{12}}|{_STEP}|{_NOTE}"
_NOTES = ("cover", "gone", "resign", "back", "free", "rematch")


def digest(*parts: object) -> str:
    """A hash of some values, as 64 hexadecimal digits."""
    return sha256(json.dumps(parts).encode()).hexdigest()


class Signer(Protocol):
    """Digital signatures. Secrets and keys are 64 hexadecimal digits, and signatures 128."""

    def public_key(self, secret: str) -> str:
        """The key that goes with a secret."""

    def sign(self, secret: str, digest: str, /) -> str:
        """The signature of a hash."""

    def verify(self, key: str, digest: str, signature: str, /) -> bool:
        """Whether a signature holds."""


class Terms(NamedTuple):
    """The game that the host offers."""

    rules: str
    """As the tail of a link."""
    seats: int
    level: str
    """That of the computers, which take the seats that nobody else does."""
    after: str = ""
    """For a rematch, the code of the game before."""
    wins: tuple[int, ...] = ()
    """For a rematch, the wins in the series so far of each person, by their seat in that game."""
    computer_wins: tuple[int, ...] = ()
    bags: tuple[str, ...] = ()
    """With special dice, the text of the host's bag and then of the other player's."""

    @property
    def fields(self) -> tuple[object, ...]:
        """Its values, as they are sent and signed. Fair dice go without saying."""
        return self if self.bags else self[:-1]


@dataclass(frozen=True)
class Hello:
    """How a device introduces itself. It has a new key and a new chain in every game."""

    key: str
    name: str
    commitment: str
    terms: Terms | None = None
    """The host's alone."""
    seat: int | None = None
    """For a device that arrives after the start, the seat that it takes back."""
    was: int | None = None
    """In a rematch, the person's seat in the game before."""

    @property
    def fields(self) -> tuple[object, ...]:
        """Its values, as they are sent and signed."""
        terms = self.terms and self.terms.fields
        return self.key, self.name, self.commitment, terms, self.seat, self.was

    @cached_property
    def id(self) -> str:
        """What the device is called in the logs."""
        return digest(*self.fields)[:16]


@dataclass(frozen=True)
class DeviceLog:
    """All that one device has said.

    An entry is a step in the game, a note that is true at any time, or an anchor: "@" and the
    hash of the game that the steps after it go on from.
    """

    hello: Hello
    entries: tuple[str, ...] = ()
    signature: str = ""

    def extends(self, other: "DeviceLog") -> bool:
        """Whether this is the same device's log, and has all that the other has."""
        return self.hello == other.hello and self.entries[: len(other.entries)] == other.entries

    def signed_text(self, host: Hello) -> str:
        """What its signature is of. It holds the host's hello, so it serves in no other game."""
        return digest("farkle log", host.fields, self.hello.fields, self.entries)

    @cached_property
    def runs(self) -> list[tuple[str, list[str]]]:
        """Each anchor's hash, with the steps that follow it."""
        runs: list[tuple[str, list[str]]] = []
        for entry in self.entries:
            if entry.startswith("@"):
                runs.append((entry[1:], []))
            elif runs and not entry.startswith(_NOTES):
                runs[-1][1].append(entry)
        return runs

    @cached_property
    def notes(self) -> list[list[str]]:
        """Each note, as its kind and its values."""
        return [entry.split(":") for entry in self.entries if entry.startswith(_NOTES)]


class Logs:
    """One copy of a game: the logs, and the links of each device's chain that are known."""

    def __init__(self, host: Hello) -> None:
        if host.terms is None:
            raise FarkleError("bad_game_link")
        self.host, self.terms = host, host.terms
        self.rules: Rules = from_link(host.terms.rules)
        self.bags = _read_bags(self.rules, host.terms)
        self.code = code_for(digest(*host.fields))
        self.hellos: dict[str, Hello] = {}
        self.chains: dict[str, Chain] = {}
        self._logs: list[DeviceLog] = []

    def __iter__(self) -> Iterator[DeviceLog]:
        """The logs, the host's first. A device that has contradicted itself has several."""
        return iter(self._logs)

    def __len__(self) -> int:
        return len(self._logs)

    def of(self, device: str) -> list[DeviceLog]:
        """A device's logs."""
        return [log for log in self._logs if log.hello.id == device]

    def notes(self, kind: str) -> list[tuple[str, list[str]]]:
        """Each note of a kind, as the device that made it and its values."""
        return [(log.hello.id, n[1:]) for log in self._logs for n in log.notes if n[0] == kind]

    def add(self, log: DeviceLog) -> bool:
        """Add a log whose signature holds. Returns whether it said anything new."""
        others = [each for each in self._logs if not log.extends(each)]
        if self._has(log) or len(others) >= MOST_LOGS:
            return False
        self.hellos[log.hello.id] = log.hello
        self.chains.setdefault(log.hello.id, Chain(log.hello.commitment))
        self._logs = sorted(
            [*others, log], key=lambda each: (each.hello != self.host, each.hello.id, each.entries)
        )
        return True

    def append(self, log: DeviceLog, entries: list[str], secret: str, signer: Signer) -> None:
        """Add entries to one's own log, and sign it."""
        longer = replace(log, entries=(*log.entries, *entries))
        self.add(replace(longer, signature=signer.sign(secret, longer.signed_text(self.host))))

    def merge(self, other: "Logs", signer: Signer) -> bool:
        """Take in another copy, and return whether it had anything new.

        Raises FarkleError, and changes nothing, if it is another game or has a false signature.
        """
        new = [log for log in other if not self._has(log)]
        if other.host != self.host or not all(
            signer.verify(log.hello.key, log.signed_text(self.host), log.signature) for log in new
        ):
            raise FarkleError("bad_game_link")
        changes = [self.add(log) for log in new]
        for device, theirs in other.chains.items():
            if (mine := self.chains.get(device)) and theirs.last > mine.last:
                changes.append(mine.learn(theirs.last, theirs[theirs.last]))
        return any(changes)

    def _has(self, log: DeviceLog) -> bool:
        return any(each.extends(log) for each in self._logs)

    def to_json(self) -> list[Any]:
        """The copy as plain data. Equal copies give equal data."""
        rows = []
        for log in self._logs:
            chain = self.chains[log.hello.id]
            link = chain[chain.last] if chain.last else ""
            rows.append([*log.hello.fields, " ".join(log.entries), log.signature, chain.last, link])
        return rows

    @classmethod
    def from_json(cls, rows: Any) -> "Logs":
        """The inverse of `to_json`. It checks the form, and `merge` the signatures.

        Raises FarkleError.
        """
        try:
            read = [_read_row(*row) for row in rows[:MOST_LOGS]]
            logs = cls(read[0][0].hello)
            for log, last, link in read:
                logs.add(log)
                _require(not last or logs.chains[log.hello.id].learn(last, link))
        except RulesError as error:  # A later release may add rules.
            raise FarkleError("newer_game_link") from error
        except FarkleError:
            raise
        except (ValueError, TypeError, LookupError, AttributeError) as error:
            raise FarkleError("bad_game_link") from error
        return logs


def _require(holds: object) -> None:
    if not holds:
        raise FarkleError("bad_game_link")


def _is_count(value: object, least: int, most: int) -> bool:
    return type(value) is int and least <= value <= most


def _read_row(*row: Any) -> tuple[DeviceLog, int, str]:
    key, name, commitment, terms, seat, was, text, signature, last, link = row
    entries = tuple(text.split())
    _require(is_name(name) and type(last) is int)
    _require(all(each is None or _is_count(each, 0, MOST_AT_A_TABLE - 1) for each in (seat, was)))
    for value, digits in (key, 64), (commitment, 32), (signature, 128):
        _require(re.fullmatch(f"[0-9a-f]{{{digits}}}", value))
    _require(all(map(re.compile(_ENTRY).fullmatch, entries)))
    hello = Hello(key, name, commitment, None if terms is None else _read_terms(*terms), seat, was)
    return DeviceLog(hello, entries, signature), last, link


def _read_bags(rules: Rules, terms: Terms) -> tuple[Bag, ...]:
    try:
        return Game.new(rules, terms.seats, terms.bags).bags
    except FarkleError as error:
        is_newer = error.code == "unknown_die"
        raise FarkleError("newer_game_link" if is_newer else "bad_game_link") from error


def _read_terms(*values: Any) -> Terms:
    rules, seats, level, after, wins, computer_wins, *special = values
    series, (bags,) = (wins, computer_wins), special or [[]]
    _require(isinstance(bags, list | tuple))
    _require(all(isinstance(bag, str) and len(bag) <= _LONGEST_BAG for bag in bags))
    _require(isinstance(rules, str) and _is_count(seats, 2, MOST_AT_A_TABLE))
    _require(re.fullmatch("(?:[0-9A-Z]{10})?", after))
    _require(all(len(wins) <= MOST_AT_A_TABLE for wins in series))
    _require(all(_is_count(count, 0, 1_000_000) for wins in series for count in wins))
    if level not in LEVELS:
        raise FarkleError("newer_game_link")
    return Terms(rules, seats, level, after, tuple(wins), tuple(computer_wins), tuple(bags))
