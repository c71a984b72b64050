"""The names that the page gives to players whom nobody has named: "You", "Player 2", "Badger".

They are stored in English, which says who a seat is, and shown in the page's language.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Self

from farkle.engine.game import SEATS
from farkle.engine.record import LEVELS, Seat

_Key = tuple[str, str]
"""A name, and who may bear it: a level, "person", or "only person"."""
_NUMBERS = range(1, SEATS[-1] + 1)
_ENGLISH = "You Player Tortoise Magpie Hare Badger Fox Owl"
_ONCE_STORED = (
    "Du Spieler Schildi Elster Hase Dachs Fuchs Eule",
    "Tú Jugador Tortuga Urraca Liebre Tejón Zorro Búho",
    "Toi Joueur Tortue Pie Lièvre Blaireau Renard Hibou",
    "Você Jogador Tartaruga Gralha Lebre Texugo Raposa Coruja",
)
"""Version 0.1 stored the translations themselves, so those are recognised too."""


def _keys(you: str, player: Callable[[int], str], animal: Callable[[str], str]) -> list[_Key]:
    """One language's stock names, always in the same order."""
    return [
        (you, "only person"),
        *((player(n), role) for n in _NUMBERS for role in ("person", "only person")),
        *((animal(level), level) for level in LEVELS),
        *((f"{animal(level)} {n}", level) for level in LEVELS for n in _NUMBERS),
    ]


def _keys_of(words: str) -> list[_Key]:
    you, player, *animals = words.split()
    return _keys(you, f"{player} {{}}".format, lambda level: animals[LEVELS.index(level)])


_STORED = _keys_of(_ENGLISH)
UNNAMED = frozenset(name for name, role in _STORED if role not in LEVELS)
"""The stored names of people whom nobody has named."""


class StockNames:
    """Translates stock names between storage and one language. Any other name is left alone."""

    def __init__(self, shown: Sequence[_Key] = _STORED) -> None:
        self._stored: dict[_Key, str] = {}
        self._shown: dict[_Key, str] = {}
        for language in (*map(_keys_of, _ONCE_STORED), _STORED, shown):
            self._stored.update(zip(language, (name for name, _ in _STORED), strict=True))
            self._shown.update(zip(language, (name for name, _ in shown), strict=True))

    @staticmethod
    @cache
    def in_english() -> "StockNames":
        """Those that are shown as they are stored."""
        return StockNames()

    @classmethod
    def of(cls, you: str, player: Callable[[int], str], animal: Callable[[str], str]) -> Self:
        """Those of a language, given its names for you, a numbered player and a level."""
        return cls(_keys(you, player, animal))

    def stored(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """The seats as they are stored."""
        return _renamed(seats, self._stored)

    def shown(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """The seats as they are shown."""
        return _renamed(seats, self._shown)


def _renamed(seats: Sequence[Seat], names: Mapping[_Key, str]) -> tuple[Seat, ...]:
    person = "only person" if sum(not seat.level for seat in seats) == 1 else "person"
    return tuple(Seat(names.get((s.name, s.level or person), s.name), s.level) for s in seats)
