"""The player's own errors, and the day on which Practice poses each again.

They are kept in the settings, and so travel in a backup. A day is a date's ordinal.
"""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from farkle.engine.game import Game
from farkle.engine.record import Record
from farkle.play.storage.settings import Settings
from farkle.play.storage.store import Store

KEY = "practice_errors"
BY_POSITION = "practice"
"""The setting in which earlier releases keep errors, by their position's text and with no game."""
INTERVALS = (1, 3, 7, 14, 30)
"""The days until an error returns, after each miss."""
_MOST_ERRORS = 50


class Error(NamedTuple):
    """What is known of one position in which the player went wrong."""

    habit: str
    due: int
    misses: int = 0
    solved: bool = False


def place_of(game_id: str, position: Game) -> str:
    """Where a position is in a stored game: the number of events before it, and the game's Id."""
    return f"{len(position.events)}/{game_id}"


def position_at(place: str, store: Store) -> tuple[Record, Game] | None:
    """The stored game and the position that a place names, if they are there."""
    game_id = _game_id(place)
    if record := store.finished(game_id):
        for position, _, _ in record.game.replay():
            if place_of(game_id, position) == place:
                return record, position
    return None


def _game_id(place: str) -> str:
    return place.partition("/")[2]


class Schedule:
    """The errors by their place, oldest first."""

    def __init__(self, settings: Settings, key: str = KEY) -> None:
        self._settings, self._key = settings, key

    @property
    def errors(self) -> dict[str, Error]:
        """Every error, as stored now: another tab may have changed them."""
        return _read(self._settings.get(self._key, {}))

    def _of_stored_games(self, store: Store) -> dict[str, Error]:
        """A deleted game's errors are passed over, and return if a backup restores it."""
        stored = set(store.finished_ids())
        return {place: error for place, error in self.errors.items() if _game_id(place) in stored}

    def due(self, today: int, store: Store) -> list[str]:
        """The places to pose, those that have waited longest first."""
        errors = self._of_stored_games(store)
        waiting = (place for place, error in errors.items() if not error.solved)
        return sorted((p for p in waiting if errors[p].due <= today), key=lambda p: errors[p].due)

    def weakest_habit(self, store: Store) -> str | None:
        """The habit behind the most errors and misses."""
        counts: Counter[str] = Counter()
        for error in self._of_stored_games(store).values():
            counts[error.habit] += 1 + error.misses
        return max(counts, key=counts.__getitem__, default=None)

    def add(self, habits: Mapping[str, str], today: int) -> None:
        """Note some places, each with its habit. One that is known already is left alone."""
        errors = self.errors
        new = {place: Error(habit, today) for place, habit in habits.items() if place not in errors}
        self._store(errors | new)

    def answered(self, place: str, today: int, *, solved: bool) -> None:
        """Retire an error that was solved, or put it off for longer than the last time."""
        errors = self.errors
        if error := errors.get(place):
            wait = INTERVALS[min(error.misses, len(INTERVALS) - 1)]
            errors[place] = Error(error.habit, today + wait, error.misses + (not solved), solved)
            self._store(errors)

    def merge(self, stored: object) -> None:
        """Take in another device's errors. Of two accounts of one, the further advanced is kept."""
        if theirs := _read(stored):
            errors = theirs | self.errors
            for place, error in theirs.items():
                errors[place] = max(errors[place], error, key=lambda e: (e.solved, e.misses))
            self._store(errors)

    def _store(self, errors: dict[str, Error]) -> None:
        self._settings.adopt({self._key: dict(list(errors.items())[-_MOST_ERRORS:])})


def merge_schedules(settings: Settings, theirs: Mapping[str, object]) -> None:
    """Take in the errors in a backup's settings, whichever release wrote it."""
    for key in (KEY, BY_POSITION):
        Schedule(settings, key).merge(theirs.get(key))


def _read(stored: object) -> dict[str, Error]:
    """The well-formed entries of a stored schedule."""
    return {
        place: Error(*row)
        for place, row in (stored.items() if isinstance(stored, dict) else ())
        if isinstance(row, list) and list(map(type, row)) == [str, int, int, bool] and row[2] >= 0
    }
