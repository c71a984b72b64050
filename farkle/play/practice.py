"""The player's own errors, and the day on which Practice poses each again.

They are kept in the settings, and so travel in a backup. A day is a date's ordinal.
"""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from farkle.play.settings import Settings

KEY = "practice"
INTERVALS = (1, 3, 7, 14, 30)
"""The days until an error returns, after each miss."""
_MOST_ERRORS = 50


class Error(NamedTuple):
    """What is known of one position in which the player went wrong."""

    habit: str
    due: int
    misses: int = 0
    solved: bool = False


class Schedule:
    """The errors by their position's text, oldest first."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    @property
    def errors(self) -> dict[str, Error]:
        """Every error, as stored now: another tab may have changed them."""
        return _read(self._settings.get(KEY, {}))

    def due(self, today: int) -> list[str]:
        """The positions to pose, those that have waited longest first."""
        errors = self.errors
        waiting = (text for text, error in errors.items() if not error.solved)
        return sorted((t for t in waiting if errors[t].due <= today), key=lambda t: errors[t].due)

    def weakest_habit(self) -> str | None:
        """The habit behind the most errors and misses."""
        counts: Counter[str] = Counter()
        for error in self.errors.values():
            counts[error.habit] += 1 + error.misses
        return max(counts, key=counts.__getitem__, default=None)

    def add(self, habits: Mapping[str, str], today: int) -> None:
        """Note some positions, each with its habit. One that is known already is left alone."""
        errors = self.errors
        new = {text: Error(habit, today) for text, habit in habits.items() if text not in errors}
        self._store(errors | new)

    def answered(self, text: str, today: int, *, solved: bool) -> None:
        """Retire an error that was solved, or put it off for longer than the last time."""
        errors = self.errors
        if error := errors.get(text):
            wait = INTERVALS[min(error.misses, len(INTERVALS) - 1)]
            errors[text] = Error(error.habit, today + wait, error.misses + (not solved), solved)
            self._store(errors)

    def merge(self, stored: object) -> None:
        """Take in another device's errors. Of two accounts of one, the further advanced is kept."""
        if theirs := _read(stored):
            errors = theirs | self.errors
            for text, error in theirs.items():
                errors[text] = max(errors[text], error, key=lambda e: (e.solved, e.misses))
            self._store(errors)

    def _store(self, errors: dict[str, Error]) -> None:
        self._settings.adopt({KEY: dict(list(errors.items())[-_MOST_ERRORS:])})


def _read(stored: object) -> dict[str, Error]:
    """The well-formed entries of a stored schedule."""
    return {
        text: Error(*row)
        for text, row in (stored.items() if isinstance(stored, dict) else ())
        if isinstance(row, list) and list(map(type, row)) == [str, int, int, bool] and row[2] >= 0
    }
