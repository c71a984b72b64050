"""New game: who sits at the table, the rules, and the target."""

from collections.abc import Sequence

from farkle.engine.record import LEVELS, Record, Seat
from farkle.engine.rules import Rules
from farkle.play.games.modes import MOST_AT_A_TABLE
from farkle.play.storage.store import TABLE
from farkle.play.table.match import new_record
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Child
from farkle.ui.core.playing import begin_game
from farkle.ui.core.services import Services
from farkle.ui.setup.screen import SetUp
from farkle.ui.setup.seating import Seating, remembered_seating
from farkle.ui.text import say

_SEATS = "seats"


def open_screen(services: Services, argument: str) -> "NewGame":
    """A step of the set-up. `#new/friends`, `#new/alone` and `#new/fox` also seat the players."""
    seating = _last_seating(services)
    line_ups = {"friends": seating.people_only(), "alone": seating.alone()}
    line_ups |= {level: seating.against(level) for level in LEVELS}
    if argument in line_ups:
        seating = line_ups[argument]
        # Coming back to this step must not undo later changes.
        services.browser.replace_route(NewGame.route)
    return NewGame(services, seating, argument)


async def challenge(services: Services, level: str, rules: Rules | None = None) -> None:
    """Begin a game against one animal, by default under the last rules. No setting changes."""
    seats = _last_seating(services).against(level).seats()
    record = new_record(rules or services.settings.rules("rules"), seats, services.browser.now())
    await begin_game(services, TABLE, record)


def _last_seating(services: Services) -> Seating:
    return remembered_seating(
        services.settings, _SEATS, most=MOST_AT_A_TABLE, allows_computers=True
    )


class NewGame(SetUp):
    """The set-up of a game on the table."""

    slot = TABLE
    route = "new"
    seats_setting = _SEATS
    editor_route = "rules"

    def __init__(self, services: Services, seating: Seating, step: str) -> None:
        super().__init__(services, seating, step)
        self.title = say("new.title")

    def toolbar(self) -> Sequence[Child]:
        if self._step != "players" or len(self.state.chairs) == 1:
            return ()
        return [button("bare.chip", say("new.alone"), lambda: self._reseat(self.state.alone()))]

    def new_record(self, rules: Rules, seats: tuple[Seat, ...]) -> Record:
        return new_record(rules, seats, self.services.browser.now())
