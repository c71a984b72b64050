"""An online game as the table sees it."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from farkle.engine.errors import IllegalMove
from farkle.engine.record import Record, Seat
from farkle.play.online.session import Session
from farkle.play.table.match import Match
from farkle.strategy.choice import Choice
from farkle.ui.online.filing import recalled, record_for, remember


class OnlineMatch(Match):
    """A Match whose choices go to the logs, and whose dice come from them."""

    def __init__(self, session: Session) -> None:
        self._session = session
        super().__init__(record_for(session), self._keep_selection, lambda count: ())
        self.catch_up()

    def catch_up(self) -> None:
        """Adopt the game as the logs now tell it."""
        session = self._session
        record, left, level = record_for(session), session.view.left, session.logs.terms.level
        self._history, self._is_my_move = session.view.board.history, session.my_move
        self._seats = tuple(
            Seat(seat.name, level) if n in left else seat for n, seat in enumerate(record.seats)
        )
        history, _, selected = recalled(session, "selected", "").partition(":")
        if selected and history == self._history:
            record = replace(record, notes={**record.notes, "Selected": selected})
        self.record = record

    def rewind(self, events: int) -> None:
        """Go back to when the game had so many events, until the next `catch_up`."""
        for before, _, _ in self.game.replay():
            if len(before.events) == events:
                notes = {k: v for k, v in self.record.notes.items() if k != "Selected"}
                self.record = replace(self.record, game=before, notes=notes)
                self._is_my_move = False
                return

    @property
    def seats(self) -> tuple[Seat, ...]:
        """The players. A seat that was given up is shown as the computer that now plays it."""
        return self._seats

    @property
    def my_turn(self) -> bool:
        return self._is_my_move

    def is_mine(self, seat: int) -> bool:
        return seat == self.you and self._seats[seat].level is None

    def play(self, choice: Choice) -> None:
        with suppress(IllegalMove):  # The game has just moved on, and the table is about to hear.
            self._session.decide(choice, self._history)
            self.catch_up()

    def show_selection(self, places: Iterable[int]) -> None:
        """Select the dice that the friend who is up has selected."""
        noted = " ".join(str(place + 1) for place in places)
        self.record = replace(self.record, notes={**self.record.notes, "Selected": noted})

    def _keep_selection(self, record: Record) -> None:
        remember(self._session, selected=f"{self._history}:{record.notes.get('Selected', '')}")
