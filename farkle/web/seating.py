"""Choosing who plays."""

from dataclasses import dataclass
from functools import partial

from farkle.engine.game import SEATS
from farkle.engine.names import LONGEST_NAME, tidy_name
from farkle.engine.record import LEVELS, Seat
from farkle.web.controls import segments
from farkle.web.dom import Element, button, by_id, el, fill, on
from farkle.web.wording import say, say_all

_PERSON = "person"


@dataclass
class _Chair:
    typed: str
    level: str | None


def _stock_names() -> set[str]:
    numbered = (say("seats.player", number=number + 1) for number in range(SEATS[-1]))
    return {say("seats.you"), say("seats.computer"), *say_all("seats.computers"), *numbered}


class Seating:
    """A list of seats to edit. A seat left unnamed gets a name that suits the table."""

    def __init__(self, seats: list[Seat], *, most: int, computers: bool) -> None:
        stock = _stock_names()
        self._chairs = [_Chair("" if s.name in stock else s.name, s.level) for s in seats[:most]]
        self._chairs += [_Chair("", None) for _ in range(SEATS[0] - len(self._chairs))]
        self._most = most
        self._computers = computers
        self.node = el("div.seating")
        self._draw()

    def seats(self) -> tuple[Seat, ...]:
        """Who plays, in order."""
        return tuple(
            Seat(tidy_name(chair.typed) or self._stock_name(index), chair.level)
            for index, chair in enumerate(self._chairs)
        )

    def _stock_name(self, index: int) -> str:
        is_person = self._chairs[index].level is None
        alike = [i for i, chair in enumerate(self._chairs) if (chair.level is None) == is_person]
        if is_person:
            return say("seats.you") if len(alike) == 1 else say("seats.player", number=index + 1)
        return (
            say("seats.computer")
            if len(alike) == 1
            else say_all("seats.computers")[alike.index(index)]
        )

    def _draw(self) -> None:
        adder = button("plain", say("seats.add"), self._add, id="add-seat")
        fill(
            self.node,
            el("ol", *map(self._row, range(len(self._chairs)))),
            el(
                "div.row",
                adder if len(self._chairs) < self._most else None,
                el("small", say("seats.order")),
            ),
        )

    def _row(self, index: int) -> Element:
        chair, number = self._chairs[index], index + 1
        name = el(
            "input.field",
            id=f"name-{number}",
            value=chair.typed,
            placeholder=self._stock_name(index),
            maxlength=LONGEST_NAME,
            autocomplete="off",
            dir="auto",
            aria_label=say("seats.name", number=number),
        )
        on(name, "input", lambda: setattr(chair, "typed", name.value))
        remover = button(
            "bare",
            el("span.icon.close"),
            partial(self._remove, index),
            aria_label=say("seats.remove", number=number),
        )
        players = {
            _PERSON: say("seats.person"),
            **{each: say(f"seats.level.{each}") for each in LEVELS},
        }
        label = say("seats.played_by", number=number)
        who = segments(
            f"seat-{number}", label, players, chair.level or _PERSON, partial(self._seat, chair)
        )
        return el(
            "li",
            name,
            remover if len(self._chairs) > SEATS[0] else None,
            who if self._computers else None,
        )

    def _seat(self, chair: _Chair, player: str) -> None:
        chair.level = None if player == _PERSON else player
        self._draw()

    def _add(self) -> None:
        self._chairs.append(_Chair("", "medium" if self._computers else None))
        self._draw()
        if not self._computers:
            by_id(f"name-{len(self._chairs)}").focus()

    def _remove(self, index: int) -> None:
        del self._chairs[index]
        self._draw()
