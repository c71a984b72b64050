"""Today's dice: one game a day, on dice that follow from the date, and the streak of such days."""

import re
import time
from collections.abc import Callable, Collection
from datetime import date
from io import BytesIO
from typing import NamedTuple

from farkle.engine.dice import FAIR, draw
from farkle.engine.game import Game
from farkle.engine.record import Record, Seat
from farkle.engine.rules import Rules
from farkle.engine.scoring import DICE, Faces
from farkle.play.games.modes import DAILY_GAME, GameMode
from farkle.play.storage.store import DONE, Store
from farkle.play.table.match import Match, new_record
from farkle.strategy.choice import Choice

TURNS = 10
RULES = Rules(ending="rounds", rounds=TURNS)
_FIRST_NUMBERED = date(2026, 1, 1)


def local_day(now: float) -> date:
    """The device's date at a time in seconds since 1970."""
    return date(*time.localtime(now)[:3])


def read_day(text: str) -> date | None:
    """The date that is written as 2027-01-05, or None for any other text."""
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return None
    return day if day.isoformat() == text else None


def day_number(day: date) -> int | None:
    """The number by which players know a day, from 1. Days before the first have none."""
    return (day - _FIRST_NUMBERED).days + 1 if day >= _FIRST_NUMBERED else None


def is_open(day: date, today: date) -> bool:
    """Whether a day can be played. Tomorrow can, since it has begun in other time zones."""
    return (day - today).days <= 1


# The dice


def daily_roll(day: date, turn: int, roll: int) -> Faces:
    """The six faces of a roll in a turn, both from 1. Fewer dice take the first of them."""
    from hashlib import sha256  # Slow to import, and counting the days needs none.

    digest = sha256(f"farkle daily {day} {turn} {roll}".encode()).digest()
    return draw((FAIR,) * DICE, BytesIO(digest).read)


def after_choice(day: date, game: Game, choice: Choice) -> Game:
    """The game after a choice, and after the day's roll that follows it."""
    game = choice.apply(game)
    if choice.bank:
        return game
    return game.roll(daily_roll(day, game.turns + 1, len(game.tray) + 1)[: game.dice_left])


# The game


def daily_record(day: date, mode: GameMode, name: str, now: float) -> Record:
    """A day's game before its first roll, as the attempt that counts or as practice."""
    return new_record(RULES, (Seat(name),), now, Mode=mode.name, Day=day.isoformat())


def day_of(record: Record) -> date | None:
    """The day whose dice a game is played on, or None if it is not such a game."""
    is_daily = record.game.seats == 1 and record.game.rules == RULES
    return read_day(record.notes.get("Day", "")) if is_daily else None


class DailyMatch(Match):
    """A game on a day's dice. Its last move adds the Total header, which marks it as finished."""

    def __init__(self, day: date, record: Record, save: Callable[[Record], None]) -> None:
        super().__init__(record, save, lambda _: ())
        self.day = day

    def play(self, choice: Choice) -> None:
        game = after_choice(self.day, self.game, choice)
        self._adopt(game, Selected="", Total=str(game.totals[0]) if game.over else "")


# The days played


class Played(NamedTuple):
    """The game that counts for a day."""

    id: str
    total: int


class FiledGame(NamedTuple):
    """The headers of a game in the history that was played on a day's dice."""

    started: str
    id: str
    day: date
    total: int | None
    """None if it is unfinished."""


def filed_games(store: Store, mode: GameMode) -> list[FiledGame]:
    """The history's games of a daily mode, the latest first. It replays nothing."""
    found = []
    for game_id in store.finished_ids():
        text = store.shelf.get(DONE + game_id) or ""
        if f"\nMode: {mode.name}\n" in text:
            notes = dict(re.findall(r"\n(Started|Day|Total): (.*)", text))
            total = int(notes["Total"]) if notes.get("Total", "").isdecimal() else None
            if day := read_day(notes.get("Day", "")):
                found.append(FiledGame(notes.get("Started", ""), game_id, day, total))
    return sorted(found, reverse=True)


def days_played(store: Store) -> dict[date, Played]:
    """Each day whose first attempt was finished.

    Where two devices have each had a first attempt, the one that began first counts.
    """
    games = filed_games(store, DAILY_GAME)
    return {each.day: Played(each.id, each.total) for each in games if each.total is not None}


class Streak(NamedTuple):
    """Days in a row on which the day's dice were played."""

    current: int
    best: int


def streak(days: Collection[date], today: date) -> Streak:
    """The streak, which lasts until a whole day is missed. A clock put back does not end it."""
    runs: dict[int, int] = {}
    for number in sorted({day.toordinal() for day in days}):
        runs[number] = runs.pop(number - 1, 0) + 1
    alive = (length for last, length in runs.items() if last >= today.toordinal() - 1)
    return Streak(max(alive, default=0), max(runs.values(), default=0))
