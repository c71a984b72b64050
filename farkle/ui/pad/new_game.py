"""A new game on the score pad."""

from farkle.engine.game import SEATS
from farkle.engine.record import Record, Seat
from farkle.engine.rules import Rules
from farkle.play.games.modes import PAD
from farkle.play.games.teams import members
from farkle.play.pad.match import new_pad_record
from farkle.play.stats.family import remember_names
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.services import Services
from farkle.ui.pad.players import name_chips
from farkle.ui.pad.words import stock_names
from farkle.ui.setup.screen import SetUp
from farkle.ui.setup.seating import Chair, remembered_seating
from farkle.ui.text import say


class NewPadGame(SetUp):
    """The set-up of a game with real dice, which only people can play."""

    slot = PAD
    route = "pad/new"
    seats_setting = "pad_seats"
    editor_route = "pad-rules"

    def __init__(self, services: Services, step: str) -> None:
        seating = remembered_seating(
            services.settings, self.seats_setting, most=SEATS[-1], allows_computers=False
        )
        super().__init__(services, seating, step)
        self.title = say("pad.title")

    def new_record(self, rules: Rules, seats: tuple[Seat, ...]) -> Record:
        named = (name for seat in seats for name in members(seat) if name not in stock_names())
        remember_names(self.services.settings, named)
        return new_pad_record(rules, seats, self.services.browser.now())

    def introduction(self) -> Node:
        return h("p.lead", say("pad.lead"), " ", h("a", say("pad.family.title"), href="#family"))

    def suggestions(self) -> Node | None:
        if self._free_field[0] == self.state.most:
            return None
        playing = (name for team in self.state.people() for name in team)
        return name_chips(self.services.settings, playing, self._pick)

    @property
    def _free_field(self) -> tuple[int, int]:
        """The place and member of the first field that has no name, which may be past the end."""
        chairs = self.state.chairs
        free = (
            (place, member)
            for place, chair in enumerate(chairs)
            for member, typed in enumerate(chair.fields)
            if not typed.strip()
        )
        return next(free, (len(chairs), 0))

    def _pick(self, name: str) -> None:
        place, member = self._free_field
        chair = (*self.state.chairs, Chair())[place]._replace(avatar="")
        self._reseat(self.state.with_chair(place, chair.with_field(member, name)))
        self.services.browser.guard_taps()
