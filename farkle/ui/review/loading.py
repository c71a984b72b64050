"""Finding a stored game and reviewing it, for the screens that show a review."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple
from urllib.parse import unquote

from farkle.engine.record import Record
from farkle.play.games.headers import your_seat
from farkle.play.games.placings import stand_ins
from farkle.play.text.links import without_marks
from farkle.strategy.review import Review
from farkle.ui.advice.advisor import advisor_for
from farkle.ui.core.buttons import link_button
from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.core.screen import Screen
from farkle.ui.core.services import Services
from farkle.ui.text import say

_MakeScreen = Callable[[Services, Record, Review], Screen[Any]]


def own_seats(record: Record) -> list[int]:
    """The seats played at this screen."""
    you = your_seat(record)
    return [n for n, seat in enumerate(record.seats) if not seat.level] if you is None else [you]


class LoadingState(NamedTuple):
    """How far the review has come, and the screen that shows it once it is ready."""

    progress: float = 0
    ready: Screen[Any] | None = None


class ReviewLoader(Screen[LoadingState]):
    """Shows progress until a game has been reviewed, and then the screen that `make` gives."""

    def __init__(self, services: Services, title: str, quoted_id: str, make: _MakeScreen) -> None:
        super().__init__(services, LoadingState())
        self.title, self._make = title, make
        # An Id may end in a full stop, and so may the sentence that a link to it stood in.
        ids = quoted_id, without_marks(quoted_id.partition("&")[0])
        self._record = next(filter(None, map(services.store.finished, map(unquote, ids))), None)

    def start(self) -> None:
        if self._record:
            self.tasks.spawn(self._load(self._record))

    async def _load(self, record: Record) -> None:
        review = await advisor_for(self.services).review(record.game, self._show_progress)
        review = review.without_stand_ins(stand_ins(record))
        self.state = LoadingState(1, self._make(self.services, record, review))
        self.services.browser.focus(self.first_focus)

    def _show_progress(self, share: float) -> None:
        self.state = LoadingState(share)

    def key_pressed(self, key: str) -> object:
        return self.state.ready.key_pressed(key) if self.state.ready else None

    def toolbar(self) -> Sequence[Child]:
        return self.state.ready.toolbar() if self.state.ready else ()

    def view(self) -> Node:
        if self.state.ready:
            return self.state.ready.view()
        if self._record is None:
            history = h("div.row", link_button("plain", say("stats.title"), "stats"))
            return self.page("narrow", h("div.card", h("p", say("review.missing")), history))
        working = say("review.working")
        progress = h("progress", max=1, value=self.state.progress, aria_label=working)
        return self.page("narrow", h("div.card", h("p", working), progress))
