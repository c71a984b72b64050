"""A new game on the score pad."""

from farkle.engine.game import SEATS
from farkle.engine.record import Record, Seat
from farkle.engine.rules import Rules
from farkle.play.pad import new_pad_record
from farkle.play.standing import PAD
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.services import Services
from farkle.ui.setup.screen import SetUp
from farkle.ui.setup.seating import seating_of
from farkle.ui.text import say


class NewPadGame(SetUp):
    """The set-up of a game with real dice, which only people can play."""

    slot = PAD
    seats_setting = "pad_seats"
    editor_route = "pad-rules"

    def __init__(self, services: Services) -> None:
        seats = services.settings.seats(self.seats_setting)
        super().__init__(services, seating_of(seats, most=SEATS[-1], allows_computers=False))
        self.title = say("pad.title")

    def new_record(self, rules: Rules, seats: tuple[Seat, ...]) -> Record:
        return new_pad_record(rules, seats, self.services.browser.now())

    def introduction(self) -> Node:
        return h("p.lead", say("pad.lead"))
