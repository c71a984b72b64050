"""The screen that comes before a game on this device."""

from abc import abstractmethod

from farkle.engine.record import Record, Seat
from farkle.engine.rules import Rules
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.core.playing import begin_game
from farkle.ui.core.screen import Screen
from farkle.ui.parts.controls import card
from farkle.ui.setup.rule_picker import rule_picker
from farkle.ui.setup.seating import Seating, seating_view
from farkle.ui.text import say


class SetUp(Screen[Seating]):
    """Chooses seats and rules, and remembers both. Each kind of game is a subclass."""

    slot: str
    """Where the game is stored, which is also its route."""
    seats_setting: str
    """The setting that remembers the seats."""
    editor_route: str
    """The route of the rules editor that leads back here."""

    @abstractmethod
    def new_record(self, rules: Rules, seats: tuple[Seat, ...]) -> Record:
        """The game that Start begins."""

    def introduction(self) -> Child:
        """What goes under the title."""
        return None

    def view(self) -> Node:
        return self.page(
            "narrow",
            self.introduction(),
            card(say("seats.title"), seating_view(self.state, self._reseat, self._add_seat)),
            rule_picker(self.services.settings, self.editor_route),
            h("div.footer", button("primary.large", say("new.start"), self._start_game)),
        )

    def close(self) -> None:
        self.services.settings.set_seats(self.seats_setting, self.state.seats())
        super().close()

    def _reseat(self, seating: Seating) -> None:
        self.state = seating

    def _add_seat(self) -> None:
        self.state = self.state.with_another()
        if self.state.chairs[-1].level is None:
            self.services.browser.focus(f"#name-{len(self.state.chairs)}")

    async def _start_game(self) -> None:
        record = self.new_record(self.services.settings.rules("rules"), self.state.seats())
        await begin_game(self.services, self.slot, record)
