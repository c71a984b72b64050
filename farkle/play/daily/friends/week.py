"""This week: people by days, each day's winner, and the leader by days won."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

WEEK = 7


def days_up_to(last: date) -> list[date]:
    """The seven days that end with this one."""
    return [last - timedelta(back) for back in reversed(range(WEEK))]


def week_end(today: date, played: Iterable[date]) -> date:
    """This week's last day: today, or tomorrow once somebody has played it in their time zone."""
    tomorrow = today + timedelta(1)
    return tomorrow if tomorrow in played else today


class WeekRow(NamedTuple):
    """One person's week."""

    id: str
    totals: tuple[int | None, ...]
    """For each day, or None where they have not played."""
    won: tuple[bool, ...]

    @property
    def wins(self) -> int:
        """The days won."""
        return sum(self.won)


def week_rows(days: Sequence[date], totals: Mapping[str, Mapping[date, int]]) -> list[WeekRow]:
    """The table of everybody's totals, by id. Those who tie on a day all win it.

    It is ordered by days won, points and id, and so is the same on every device.
    """
    best = [max((own.get(day, 0) for own in totals.values()), default=0) for day in days]
    rows = []
    for person, own in totals.items():
        scores = tuple(own.get(day) for day in days)
        won = tuple(score == top for score, top in zip(scores, best, strict=True))
        rows.append(WeekRow(person, scores, won))
    return sorted(rows, key=lambda row: (-row.wins, -sum(filter(None, row.totals)), row.id))


def leaders(rows: Sequence[WeekRow]) -> list[WeekRow]:
    """Those who have won the most days, if anybody has played."""
    return [row for row in rows if row.wins == rows[0].wins > 0]
