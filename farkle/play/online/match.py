"""An online game as the table sees it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from farkle.engine.record import Record, Seat
from farkle.play.online.board import Board
from farkle.play.online.proof import record_of
from farkle.play.online.rounds import Round
from farkle.play.online.session import Session
from farkle.play.table.match import Match
from farkle.strategy.choice import Choice


class OnlineMatch(Match):
    """A Match played online. A choice goes to the board, and dice come once all have answered."""

    def __init__(
        self, session: Session, now: Round, computer_names: Sequence[str], save: Callable[[], None]
    ) -> None:
        self._session, self._computer_names, self._save_session = session, computer_names, save
        self._round = now
        super().__init__(self._current(), self._keep_selection, lambda count: ())

    def catch_up(self, now: Round) -> None:
        """Adopt the board's game."""
        self._round = now
        self.record = self._current()

    def finished(self) -> Record:
        """The game's record as it is stored, without the current selection."""
        return record_of(
            self._session.board, self._round, self._computer_names, self._session.saved.started
        )

    @property
    def seats(self) -> tuple[Seat, ...]:
        """The players. A seat that was given up is shown as the computer that now plays it."""
        left, level = dict(self._round.left), self._round.level
        return tuple(
            Seat(s.name, level) if n in left else s for n, s in enumerate(self.record.seats)
        )

    @property
    def my_turn(self) -> bool:
        return self._session.board.my_move and not self._session.acting

    def is_mine(self, seat: int) -> bool:
        return seat == self.you

    def play(self, choice: Choice) -> None:
        choice.apply(self.game)
        number = self._round.number

        def decide(board: Board) -> None:
            if board.my_move and board.round and board.round.number == number:
                board.decide(choice)

        self._session.act(decide)

    def _current(self) -> Record:
        record = self.finished()
        throw, _, selected = self._session.saved.selected.partition(":")
        if record.game.dice and selected and throw == str(record.game.throws):
            return replace(record, notes={**record.notes, "Selected": selected})
        return record

    def _keep_selection(self, record: Record) -> None:
        self._session.saved.selected = f"{record.game.throws}:{record.notes.get('Selected', '')}"
        self._save_session()
