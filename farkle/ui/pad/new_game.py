"""A new game on the score pad."""

from farkle.engine.game import SEATS
from farkle.engine.record import Record, Seat
from farkle.engine.rules import Rules
from farkle.play.pad import new_pad_record
from farkle.play.standing import PAD
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.services import Services
from farkle.ui.setup.screen import SetUp
from farkle.ui.setup.seating import remembered_seating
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
        return new_pad_record(rules, seats, self.services.browser.now())

    def introduction(self) -> Node:
        return h("p.lead", say("pad.lead"))
