"""Today's dice: one game a day, on dice that follow from the date, and the streak of such days."""

import re
import time
from collections.abc import Callable, Collection
from datetime import date
from typing import NamedTuple

from farkle.engine.game import Game
from farkle.engine.record import Record, Seat
from farkle.engine.rules import Rules
from farkle.engine.scoring import DICE, Faces
from farkle.play.games.dice import fair_faces
from farkle.play.games.modes import DAILY_GAME, DAILY_PRACTICE, GameMode
from farkle.play.storage.store import DONE, Store, in_progress
from farkle.play.table.match import Match, new_record
from farkle.strategy.choice import Choice

TURNS = 10
RULES = Rules(ending="rounds", rounds=TURNS)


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


def is_open(day: date, today: date) -> bool:
    """Whether a day can be played. Tomorrow can, since it has begun in other time zones."""
    return (day - today).days <= 1


# The dice


def daily_roll(day: date, turn: int, roll: int) -> Faces:
    """The six faces of a roll in a turn, both from 1. Fewer dice take the first of them."""
    from hashlib import sha256  # Slow to import, and counting the days needs none.

    return fair_faces(sha256(f"farkle daily {day} {turn} {roll}".encode()).digest())[:DICE]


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


def days_played(store: Store) -> dict[date, Played]:
    """Each day whose first attempt was finished. It reads only headers, and replays nothing.

    Where two devices have each had a first attempt, the one that began first counts.
    """
    found = []
    for game_id in store.finished_ids():
        text = store.shelf.get(DONE + game_id) or ""
        if f"\nMode: {DAILY_GAME.name}\n" in text:
            notes = dict(re.findall(r"\n(Started|Day|Total): (.*)", text))
            day, total = read_day(notes.get("Day", "")), notes.get("Total", "")
            if day and total.isdecimal():
                found.append((notes.get("Started", ""), Played(game_id, int(total)), day))
    return {day: played for _, played, day in sorted(found, reverse=True)}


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


# Which game a day opens


def unfinished_attempt(store: Store, today: date, played: Collection[date]) -> Record | None:
    """The first attempt that is under way. It can be finished until the end of the next day."""
    record = store.peek(DAILY_GAME.slot or "")
    day = day_of(record) if record and in_progress(record) else None
    return record if day and day not in played and (today - day).days <= 1 else None


def attempt_at(store: Store, day: date, name: str, now: float, *, again: bool = False) -> Record:
    """The game to show for a day: the one that counts if there is or can be one, else practice.

    `again` asks for practice on a day that has been played. A new game is not yet stored.
    """
    today, played = local_day(now), days_played(store)
    store.load(DAILY_GAME.slot or "")  # So that another tab's later move is noticed.
    begun = unfinished_attempt(store, today, played)
    # Today's game needs the slot, so yesterday's is finished first.
    if begun and day not in played and day in (today, day_of(begun)):
        return begun
    if day in played and not again and (counted := store.finished(played[day].id)):
        return counted
    if day == today and day not in played:
        return daily_record(day, DAILY_GAME, name, now)
    practice = store.load(DAILY_PRACTICE.slot or "")
    if practice and day_of(practice) == day and (again or not practice.game.over):
        return practice
    return daily_record(day, DAILY_PRACTICE, name, now)
