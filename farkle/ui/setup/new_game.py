"""New game: who sits at the table, and the rules."""

from farkle.engine.record import Record, Seat
from farkle.engine.rules import Rules
from farkle.play.match import new_record
from farkle.play.store import TABLE
from farkle.ui.core.services import Services
from farkle.ui.setup.screen import SetUp
from farkle.ui.setup.seating import seating_of
from farkle.ui.table.local import first_seats
from farkle.ui.text import say

MOST_AT_A_TABLE = 4


def open_screen(services: Services, _argument: str) -> "NewGame":
    """The set-up, with the seats and rules that were chosen last."""
    return NewGame(services)


class NewGame(SetUp):
    """The set-up of a game on the table."""

    slot = TABLE
    seats_setting = "seats"
    editor_route = "rules"

    def __init__(self, services: Services) -> None:
        seats = services.settings.seats(self.seats_setting) or list(first_seats())
        super().__init__(services, seating_of(seats, most=MOST_AT_A_TABLE, allows_computers=True))
        self.title = say("new.title")

    def new_record(self, rules: Rules, seats: tuple[Seat, ...]) -> Record:
        return new_record(rules, seats, self.services.browser.now())
