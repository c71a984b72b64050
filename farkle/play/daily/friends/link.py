"""The link that a player sends: who they are, and their moves for the last seven days.

docs/formats.md defines it. Links that have been sent must keep their meaning, so any change here
takes a new VERSION.
"""

import re
import string
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from hashlib import sha256
from typing import NamedTuple

from farkle.engine.game import Game
from farkle.engine.names import LONGEST_NAME, is_name, tidy_name
from farkle.play.daily.friends.first_attempts import choices_made
from farkle.play.daily.friends.sender import ID_BYTES, Sender
from farkle.play.daily.friends.week import days_up_to
from farkle.play.daily.game import RULES, after_choice
from farkle.strategy.choice import Choice

VERSION = "1"
LONGEST_ROUTE = 400
# No punctuation, which chats read as formatting or leave off the end of a link.
_ALPHABET = string.digits + string.ascii_uppercase + string.ascii_lowercase
_CHECK_LENGTH = 6
_IDS, _DATES, _WIDTHS = 256**ID_BYTES, 2**22, 22

_Digit = tuple[int, int]
"""A value and its radix, as in "the third of five choices"."""


class DamagedLinkError(Exception):
    """A link was cut short or altered."""


class NewerLinkError(Exception):
    """A link is whole, but a newer release wrote it."""


class Challenge(NamedTuple):
    """What a link says."""

    sender: Sender
    day: date
    """The day that it opens."""
    last: date
    """The last of the seven days that it tells of."""
    games: Mapping[date, Game]
    """The sender's finished games. Only those of `day` and of the seven days are sent."""


class _Digits:
    """Reads the digits of a mixed-radix number, the least significant first."""

    def __init__(self, number: int) -> None:
        self.rest = number

    def take(self, radix: int) -> int:
        self.rest, value = divmod(self.rest, radix)
        return value


def _in_letters(number: int) -> str:
    letters = ""
    while number:
        number, value = divmod(number, len(_ALPHABET))
        letters += _ALPHABET[value]
    return letters


def _number(digits: Iterable[_Digit]) -> int:
    number = 0
    for value, radix in reversed(list(digits)):
        number = number * radix + value
    return number


def _check(day: date, body: str) -> str:
    digest = sha256(f"{day}/{body}".encode()).digest()
    return "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in digest[:_CHECK_LENGTH])


def _options(game: Game) -> list[Choice]:
    """The legal choices, in an order that does not depend on the engine's."""
    keeps = sorted(each.faces for each in game.selections)
    return [Choice(keep, bank) for keep in keeps for bank in (False, True)] or [Choice()]


def _days(day: date, last: date) -> list[date]:
    return sorted({day, *days_up_to(last)})


# Writing


def write_route(challenge: Challenge) -> str:
    """What follows the #. Should the games not fit, the oldest of the other days are left out."""
    sender, day, last, games = challenge
    moves = {each: _moves(games[each]) for each in _days(day, last) if each in games}
    while True:
        digits = [*_sender_digits(sender), (last.toordinal(), _DATES)]
        for each in _days(day, last):
            digits += [(each in moves, 2), *moves.get(each, ())]
        body = VERSION + _in_letters(_number(digits))
        route = f"daily/{day}/{body}{_check(day, body)}"
        if len(route) <= LONGEST_ROUTE:
            return route
        del moves[min(moves, key=lambda each: (each == day, each))]


def _sender_digits(sender: Sender) -> Iterator[_Digit]:
    width = ord(max(sender.name)).bit_length()
    yield from ((int(sender.id, 16), _IDS), (len(sender.name), LONGEST_NAME + 1), (width, _WIDTHS))
    yield from ((ord(letter), 2**width) for letter in sender.name)


def _moves(played: Game) -> list[_Digit]:
    return [
        ((options := _options(game)).index(choice), len(options))
        for game, choice in choices_made(played)
    ]


# Reading


def read_link(day: date, code: str) -> Challenge:
    """Replay the code in `#daily/DAY/CODE`. Raises DamagedLinkError or NewerLinkError."""
    body, check = code[:-_CHECK_LENGTH], code[-_CHECK_LENGTH:]
    if not re.fullmatch("[0-9A-Za-z]+", body) or check != _check(day, body):
        raise DamagedLinkError
    if not body.startswith(VERSION):
        raise NewerLinkError
    digits = _Digits(_number((_ALPHABET.index(letter), len(_ALPHABET)) for letter in body[1:]))
    try:
        sender, last = _read_sender(digits), date.fromordinal(digits.take(_DATES))
        days = _days(day, last)
    except (ValueError, OverflowError) as error:
        raise DamagedLinkError from error
    games = {each: _replay(each, digits) for each in days if digits.take(2)}
    if digits.rest or not is_name(sender.name):
        raise DamagedLinkError
    return Challenge(sender, day, last, games)


def _read_sender(digits: _Digits) -> Sender:
    number, length, width = digits.take(_IDS), digits.take(LONGEST_NAME + 1), digits.take(_WIDTHS)
    name = "".join(chr(digits.take(2**width)) for _ in range(length))
    return Sender(number.to_bytes(ID_BYTES).hex(), tidy_name(name))


def _replay(day: date, digits: _Digits) -> Game:
    game = Game.new(RULES, 1)
    while not game.over:
        options = _options(game)
        game = after_choice(day, game, options[digits.take(len(options))])
    return game
