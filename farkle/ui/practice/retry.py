"""Try again: the player's worst decisions in one game, as puzzles."""

from collections.abc import Sequence

from farkle.engine.record import Record
from farkle.play.games.headers import your_seat
from farkle.strategy.review import Review
from farkle.ui.core.buttons import link_button
from farkle.ui.core.nodes import Node
from farkle.ui.core.services import Services
from farkle.ui.practice.puzzles import ROUND, Puzzle, Puzzles
from farkle.ui.result.links import review_link
from farkle.ui.review.loading import ReviewLoader, own_seats
from farkle.ui.text import say
from farkle.ui.text.phrases import Voice, rules_title


def open_screen(services: Services, game_id: str) -> ReviewLoader:
    """The errors of a stored game."""
    return ReviewLoader(services, say("practice.title"), game_id, Retry)


class Retry(Puzzles):
    """The worst decision comes first."""

    def __init__(self, services: Services, record: Record, review: Review) -> None:
        self._record, self._errors = record, review.errors(own_seats(record))[:ROUND]
        super().__init__(services, len(self._errors))
        self.title = say("practice.title")
        if self._errors:
            self.find_puzzle()

    def find_puzzle(self) -> None:
        moment, decision = self._errors[self.state.done]
        voice = Voice(self._record.seats, your_seat(self._record))
        self.pose(Puzzle(moment.game, decision.ranking, voice, rules_title(moment.game.rules)))

    def endings(self) -> Sequence[Node]:
        return [link_button("primary", say("practice.more"), "practice"), review_link(self._record)]
