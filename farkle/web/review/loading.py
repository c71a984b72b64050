"""Finding a game and reviewing it, for the screens that show reviews."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING
from urllib.parse import unquote

from farkle.engine.game import Game
from farkle.engine.record import Record
from farkle.play.standing import your_seat
from farkle.strategy.review import Review
from farkle.web.dom import Element, el
from farkle.web.tasks import in_slices, spawn
from farkle.web.thinking import fetch_table
from farkle.web.wording import say

if TYPE_CHECKING:
    from farkle.web.app import App

_latest: list[Review] = []


def own_seats(record: Record) -> list[int]:
    """The seats played at this screen."""
    you = your_seat(record)
    return [n for n, seat in enumerate(record.seats) if not seat.level] if you is None else [you]


async def reviewed(game: Game, progress: Element | None = None) -> Review:
    """The review of a game. The latest is remembered."""
    if _latest and _latest[0].game == game:
        return _latest[0]
    review = Review(game)

    def steps() -> Iterator[None]:
        for _ in review.steps():
            if progress and review.moments:
                progress.value = review.moments[-1].game.turns / (game.turns + 1)
            yield

    await fetch_table(game)
    await in_slices(steps())
    _latest[:] = [review]
    return review


def open_review(app: App, game_id: str, then: Callable[[App, Record, Review], object]) -> None:
    """Show progress until the review of a stored game is ready, then hand it on."""
    record = app.store.finished(unquote(game_id))
    if record is None:
        history = el("a.button", say("stats.title"), href="#stats")
        app.show_page(
            "narrow",
            say("review.title"),
            el("div.card", el("p", say("review.missing")), el("div.row", history)),
        )
        return
    progress = el("progress", max=1, value=0, aria_label=say("review.working"))
    app.show_page(
        "narrow", say("review.title"), el("div.card", el("p", say("review.working")), progress)
    )

    async def work() -> None:
        then(app, record, await reviewed(record.game, progress))

    app.on_leave(spawn(work()).cancel)
