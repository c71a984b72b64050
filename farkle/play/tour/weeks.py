"""This week's Tour, whose seed is the week's ISO name, such as `2027-W01`."""

import re
from datetime import date

WEEK_LEVEL = 1
"""It is as easy as the first Tour, since a friend who is sent its link may be new."""


def week_seed(day: date) -> str:
    """The seed of the week that a day is in."""
    year, week, _ = day.isocalendar()
    return f"{year:04}-W{week:02}"


def monday_of(seed: str) -> date | None:
    """The first day of the week that a seed names, if it names one."""
    found = re.fullmatch(r"([0-9]{4})-W([0-9]{2})", seed)
    try:
        return date.fromisocalendar(int(found[1]), int(found[2]), 1) if found else None
    except ValueError:
        return None
