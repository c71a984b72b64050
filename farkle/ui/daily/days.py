"""A day in words and in an address."""

from datetime import date

from farkle.ui import text


def day_words(day: date) -> str:
    """A date as the language writes it."""
    return text.date(f"{day}T12:00:00")  # With no zone, it is that day everywhere.


def day_route(day: date) -> str:
    """The route of a day's dice."""
    return f"daily/{day}"
