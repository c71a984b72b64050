"""The player's own first attempt at each day: the game that friends see.

Unlike the game that counts for the streak, it may be played early or late.
"""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import date

from farkle.engine.events import Bank, Keep, Roll
from farkle.engine.game import Game
from farkle.engine.record import Record
from farkle.play.daily.game import daily_roll, day_of, read_day
from farkle.play.games.modes import DAILY_GAME, DAILY_PRACTICE
from farkle.play.storage.shelf import Shelf
from farkle.play.storage.store import DONE, Store
from farkle.strategy.choice import Choice

_BORROWED = "borrowed"
_DAILY_HEADER = f"\nMode: {DAILY_GAME.name}"
"""How the header of a daily game begins, and that of its practice."""


def borrowed_games(shelf: Shelf) -> dict[str, str]:
    """The Ids of daily games that came in somebody else's backup, each with a mark of whose."""
    try:
        return only_marks(json.loads(shelf.get(_BORROWED) or "{}"))
    except (ValueError, RecursionError):
        return {}


def only_marks(found: object) -> dict[str, str]:
    """What is sound in some JSON that should be `borrowed_games`."""
    marks = found if isinstance(found, dict) else {}
    return {game_id: mark for game_id, mark in marks.items() if isinstance(mark, str)}


def set_borrowed(shelf: Shelf, games: Mapping[str, str]) -> None:
    """Store `borrowed_games`."""
    if games != borrowed_games(shelf):
        shelf.set(_BORROWED, json.dumps(games))


def is_daily_text(text: str) -> bool:
    """Whether a stored record is played on a day's dice."""
    return _DAILY_HEADER in text


def gives_way(text: str) -> bool:
    """Whether a stored game is practice that cannot count, so that the day's real game does."""
    is_practice = f"\nMode: {DAILY_PRACTICE.name}\n" in text
    return is_practice and ("\nAssisted: " in text or "\nTotal: " not in text)


class FirstAttempts:
    """The earliest game of each day, finished or not. It reads only headers until asked for one."""

    def __init__(self, store: Store) -> None:
        self._store = store
        shelf, found, real = store.shelf, [], set()
        borrowed = borrowed_games(shelf)
        slots = (DAILY_GAME.name, DAILY_PRACTICE.name)
        for key in (*shelf.keys(DONE), *slots):
            if is_daily_text(text := shelf.get(key) or ""):
                notes = dict(re.findall(r"\n(Id|Started|Day): (.*)", text))
                day, game_id = read_day(notes.get("Day", "")), notes.get("Id", "")
                is_begun = bool(text.partition("\n\n")[2].strip())
                if day and is_begun and game_id not in borrowed:
                    order = notes.get("Started", ""), game_id, key not in slots
                    found.append((order, key, day, gives_way(text)))
                    if f"{_DAILY_HEADER}\n" in text:
                        real.add(day)
        self._keys = {
            day: key
            for _, key, day, is_weak in sorted(found, reverse=True)
            if not (is_weak and day in real)
        }

    def record(self, day: date) -> Record | None:
        """The first attempt at a day, or None if the day is untried."""
        record = self._store.peek(self._keys[day]) if day in self._keys else None
        return record if record and day_of(record) == day else None

    def is_open(self, day: date) -> bool:
        """Whether a day can still be played for friends: it is untried, or begun without help."""
        record = self.record(day)
        return not (record and (record.game.over or "Assisted" in record.notes))

    def games(self, days: Iterable[date]) -> dict[date, Game]:
        """The first attempts at these days that count: finished, without help, on the true dice."""
        records = {day: self.record(day) for day in days}
        return {
            day: record.game
            for day, record in records.items()
            if record and "Assisted" not in record.notes and _is_whole(day, record.game)
        }


def _is_whole(day: date, game: Game) -> bool:
    """Whether a game was played out on a day's dice. An imported record may only claim to be."""
    return game.over and all(
        event.faces == daily_roll(day, before.turns + 1, len(before.tray) + 1)[: before.dice_left]
        if isinstance(event, Roll)
        else isinstance(event, Keep | Bank)
        for before, event, _ in game.replay()
    )


def choices_made(played: Game) -> Iterator[tuple[Game, Choice]]:
    """Each choice of dice in a finished daily game, with the game as it stood."""
    for before, event, after in played.replay():
        if isinstance(event, Keep):
            yield before, Choice(event.faces, isinstance(played.events[len(after.events)], Bank))
