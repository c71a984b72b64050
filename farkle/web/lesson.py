"""The guided first game, on the real table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from farkle.engine.game import Game
from farkle.engine.record import Seat
from farkle.play.lesson import Lesson
from farkle.play.match import places_of
from farkle.strategy.choice import Choice
from farkle.web.dom import Element, el
from farkle.web.table.sitting import Sitting
from farkle.web.table.view import View
from farkle.web.wording import say

if TYPE_CHECKING:
    from farkle.web.app import App


def show(app: App, _argument: str) -> None:
    """Open the screen."""
    app.settings.set(welcomed=True)
    app.table.open(
        _Guided(
            Lesson(
                say("lesson.ribbon"), (Seat(say("seats.you")), Seat(say("seats.computer"), "easy"))
            )
        )
    )


class _Guided(Sitting):
    """Says what to do, and enables only that."""

    match: Lesson

    def dress(self, view: View, game: Game) -> View:
        view = view._replace(ribbon=say("lesson.ribbon"))
        if game.over:
            return view._replace(news=say("lesson.done"), prompt=say("lesson.next"))
        if not self.match.my_turn:
            return view
        wanted, step = self.match.wanted, self.match.step
        ready = wanted.keep == self.match.selected_faces
        roll, bank = ready and not wanted.bank, ready and wanted.bank
        return view._replace(
            news=view.news if view.spoiled else "",
            prompt=say(f"lesson.step.{step}.{'press' if ready else 'pick'}"),
            pointed=places_of(wanted.keep, game.dice) - view.selected,
            roll=view.roll._replace(enabled=roll, advised=roll),
            bank=view.bank._replace(enabled=bank, advised=bank),
        )

    async def computer_choice(self, level: str) -> Choice:
        return self.match.wanted

    def endings(self) -> list[Element]:
        return [
            el("a.button.primary", say("lesson.play"), href="#table"),
            el("a.button.ivory", say("guide.title"), href="#guide"),
        ]
