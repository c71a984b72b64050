"""Choosing who plays."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from farkle.engine.game import SEATS
from farkle.engine.names import LONGEST_NAME, tidy_name
from farkle.engine.record import LEVELS, Seat
from farkle.ui.core.buttons import button, icon_button
from farkle.ui.core.nodes import Handler, Node, h
from farkle.ui.parts.controls import segments, text_field
from farkle.ui.text import say, say_all

_PERSON = "person"


class Chair(NamedTuple):
    """A seat while it is being edited. A person has no level."""

    typed: str = ""
    level: str | None = None


class Seating(NamedTuple):
    """A list of seats to edit. A seat left unnamed gets a name that suits the table."""

    chairs: tuple[Chair, ...]
    most: int
    allows_computers: bool

    def seats(self) -> tuple[Seat, ...]:
        """Who plays, in order."""
        return tuple(
            Seat(tidy_name(chair.typed) or self.stock_name(place), chair.level)
            for place, chair in enumerate(self.chairs)
        )

    def stock_name(self, place: int) -> str:
        """The name of a seat for which none is typed."""
        is_person = self.chairs[place].level is None
        alike = [i for i, chair in enumerate(self.chairs) if (chair.level is None) == is_person]
        if len(alike) == 1:
            return say("seats.you" if is_person else "seats.computer")
        if is_person:
            return say("seats.player", number=place + 1)
        return say_all("seats.computers")[alike.index(place)]

    def with_chair(self, place: int, chair: Chair) -> "Seating":
        """The seating with one seat changed."""
        return self._replace(chairs=(*self.chairs[:place], chair, *self.chairs[place + 1 :]))

    def without(self, place: int) -> "Seating":
        """The seating with one seat removed."""
        return self._replace(chairs=self.chairs[:place] + self.chairs[place + 1 :])

    def with_another(self) -> "Seating":
        """The seating with a seat added, for a computer if there may be one."""
        chair = Chair(level="medium" if self.allows_computers else None)
        return self._replace(chairs=(*self.chairs, chair))


def seating_of(seats: list[Seat], *, most: int, allows_computers: bool) -> Seating:
    """These seats, ready to edit. Stock names are cleared, so that they can follow the table."""
    numbered = (say("seats.player", number=place + 1) for place in range(SEATS[-1]))
    stock = {say("seats.you"), say("seats.computer"), *say_all("seats.computers"), *numbered}
    chairs = [Chair("" if seat.name in stock else seat.name, seat.level) for seat in seats[:most]]
    chairs += [Chair()] * (SEATS[0] - len(chairs))
    return Seating(tuple(chairs), most, allows_computers)


def seating_view(seating: Seating, change: Callable[[Seating], object], add: Handler) -> Node:
    """A row for each seat, and the button that adds one."""
    rows = (_row(seating, place, change) for place in range(len(seating.chairs)))
    has_room = len(seating.chairs) < seating.most
    adder = button("plain", say("seats.add"), add, id="add-seat") if has_room else None
    return h("div.seating", h("ol", *rows), h("div.row", adder, h("small", say("seats.order"))))


def _row(seating: Seating, place: int, change: Callable[[Seating], object]) -> Node:
    chair, number = seating.chairs[place], place + 1

    def rename(typed: str) -> None:
        change(seating.with_chair(place, chair._replace(typed=typed)))

    def give_to(player: str) -> None:
        level = None if player == _PERSON else player
        change(seating.with_chair(place, chair._replace(level=level)))

    name = text_field(
        f"name-{number}",
        chair.typed,
        rename,
        placeholder=seating.stock_name(place),
        maxlength=LONGEST_NAME,
        dir="auto",
        aria_label=say("seats.name", number=number),
    )
    remove = partial(change, seating.without(place))
    remover = icon_button("close", say("seats.remove", number=number), remove)
    players = {_PERSON: say("seats.person")} | {each: say(f"seats.level.{each}") for each in LEVELS}
    label = say("seats.played_by", number=number)
    who = segments(f"seat-{number}", label, players, chair.level or _PERSON, give_to)
    return h(
        "li",
        name,
        remover if len(seating.chairs) > SEATS[0] else None,
        who if seating.allows_computers else None,
    )
