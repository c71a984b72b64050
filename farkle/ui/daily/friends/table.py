"""The week's table: on the page, as text and as a picture."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import partial
from itertools import count

from farkle.engine.names import name_key
from farkle.play.daily.friends.circle import Friend
from farkle.play.daily.friends.week import WeekRow, days_up_to, leaders, week_rows
from farkle.ui.core.nodes import Node, h
from farkle.ui.daily.days import day_route, day_words
from farkle.ui.text import listed, number, say, say_all

_UNPLAYED = "–"


def _weekday(day: date) -> str:
    return say_all("daily.weekdays")[day.weekday()]


class WeekTable:
    """Seven days of the player, whose id is `you`, and their friends."""

    def __init__(
        self, last: date, you: str, own: Mapping[date, int], friends: Mapping[str, Friend]
    ) -> None:
        self.days, self.friends, self._you = days_up_to(last), friends, you
        totals = {
            friend.id: {day: sum(turns) for day, turns in friend.turns.items()}
            for friend in friends.values()
        }
        self._rows = week_rows(self.days, {**totals, you: own})
        self._leaders = leaders(self._rows)
        self._players = [row for row in self._rows if set(row.totals) != {None}]

    @property
    def is_empty(self) -> bool:
        """Whether nobody has played on these days."""
        return not self._players

    def _names(self, own_name: str) -> dict[str, str]:
        """Everybody's name by id. A second Ann is "Ann 2"."""
        names, taken = {self._you: own_name}, {name_key(own_name)}
        for friend in self.friends.values():
            tries = (f"{friend.name} {n}" if n > 1 else friend.name for n in count(1))
            names[friend.id] = next(name for name in tries if name_key(name) not in taken)
            taken.add(name_key(names[friend.id]))
        return names

    def dates(self) -> str:
        """The first and the last day."""
        return say("friends.dates", first=day_words(self.days[0]), last=day_words(self.days[-1]))

    def verdict(self, own_name: str = "") -> str:
        """Who leads. With the player's own name, it is for a friend to read."""
        ids = [row.id for row in self._leaders]
        names, wins = self._names(own_name or say("seats.you")), self._rows[0].wins
        if not ids:
            return say("friends.lead.nobody")
        if len(ids) > 1:
            return say("friends.lead.tied", names=listed([names[each] for each in ids]))
        if ids == [self._you] and not own_name:
            return say("friends.lead.you", count=wins)
        return say("friends.lead.named", name=names[ids[0]], count=wins)

    # On the page

    def view(self, today: date, untried: set[date], edit: Callable[[str], object]) -> Node:
        """A person takes two lines, so that seven totals fit a phone. `edit` is given an id."""
        heads = (
            h(
                "th",
                h("span", _weekday(day)),
                " ",
                h("strong", number(day.day)),
                scope="col",
                aria_current="date" if day == today else None,
            )
            for day in self.days
        )
        names = self._names(say("seats.you"))
        people = (self._person(row, names[row.id], untried, edit) for row in self._rows)
        return h("table.week", h("thead", h("tr", *heads)), *people, aria_label=self.dates())

    def _person(
        self, row: WeekRow, name: str, untried: set[date], edit: Callable[[str], object]
    ) -> Node:
        is_you = row.id == self._you
        heading = h(
            "button.button.bare",
            h("bdi.name", name),
            h("span.icon.down"),
            " ",
            h("span.week-wins", say("friends.wins", count=row.wins)),
            type="button",
            aria_haspopup="dialog",
            on_click=partial(edit, row.id),
        )
        cells = (
            _invitation(day) if is_you and day in untried else _cell(total, won)
            for day, total, won in zip(self.days, row.totals, row.won, strict=True)
        )
        return h(
            "tbody",
            h("tr", h("th", heading, scope="rowgroup", colspan=len(self.days))),
            h("tr", *cells),
            key=row.id,
            data_you=is_you,
            data_leads=row in self._leaders,
        )

    # For sharing

    def text(self, own_name: str) -> str:
        """The leader, and a line for each person who has played, with a square for each day."""
        names = self._names(own_name)
        lines = [say("friends.share.heading", dates=self.dates()), self.verdict(own_name)]
        for row in self._players:
            squares = "".join(
                "🏆" if won else "⬜" if total is None else "🎲"
                for total, won in zip(row.totals, row.won, strict=True)
            )
            wins = say("friends.wins", count=row.wins)
            lines.append(say("friends.share.row", squares=squares, name=names[row.id], wins=wins))
        return "\n".join(lines)

    def picture(self, own_name: str, title: str, site: str) -> dict[str, object]:
        """What static/js/picture.js paints."""
        names = self._names(own_name)
        rows = [
            {
                "name": names[row.id],
                "note": say("friends.wins", count=row.wins),
                "totals": [_UNPLAYED if total is None else number(total) for total in row.totals],
                "won": row.won,
            }
            for row in self._players
        ]
        return {
            "brand": say("app.name"),
            "headline": title,
            "verdict": self.verdict(own_name),
            "days": [f"{_weekday(day)} {day.day}" for day in self.days],
            "rows": rows,
            "site": site,
        }


def _cell(total: int | None, won: bool) -> Node:
    if total is None:
        return h("td", h("span", _UNPLAYED, role="img", aria_label=say("friends.unplayed")))
    star = h("span.week-star", role="img", aria_label=say("friends.won")) if won else None
    return h("td", star, number(total), data_won=won)


def _invitation(day: date) -> Node:
    label = say("friends.play_day", date=day_words(day))
    return h("td", h("a", say("friends.play"), href=f"#{day_route(day)}", aria_label=label))
