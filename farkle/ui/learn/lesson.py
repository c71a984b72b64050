"""The guided first game, on the real table."""

from collections.abc import Sequence

from farkle.engine.record import Seat
from farkle.play.lesson import Lesson
from farkle.play.match import places_of
from farkle.play.modes import LESSON
from farkle.strategy.choice import Choice
from farkle.ui.core.buttons import link_button
from farkle.ui.core.nodes import Node
from farkle.ui.core.services import Services
from farkle.ui.table.scene import Action, Scene
from farkle.ui.table.screen import Table
from farkle.ui.text import say


def open_screen(services: Services, _argument: str) -> "GuidedGame":
    """The lesson, from its beginning."""
    services.settings.set(welcomed=True)
    seats = Seat(say("seats.you")), Seat(say("seats.animal.easy"), "easy")
    return GuidedGame(services, Lesson(say("lesson.ribbon"), seats), LESSON)


class GuidedGame(Table):
    """A table that says what to do, and enables only that."""

    match: Lesson

    def decorate(self, scene: Scene) -> Scene:
        game = self.state.game
        scene = scene._replace(ribbon=say("lesson.ribbon"))
        if game.over:
            return scene._replace(news=say("lesson.done"), prompt=say("lesson.next"))
        if not self.match.my_turn:
            return scene
        wanted = self.match.wanted
        ready = wanted.keep == self.match.selected_faces
        return scene._replace(
            news=scene.news if scene.spoiled else "",
            prompt=say(f"lesson.step.{self.match.step}.{'press' if ready else 'pick'}"),
            pointed=places_of(wanted.keep, game.dice) - scene.selected,
            roll=_only_for(wanted, scene.roll),
            bank=_only_for(wanted, scene.bank),
        )

    async def choose_for(self, level: str) -> Choice:
        return self.match.wanted

    def endings(self) -> Sequence[Node]:
        return [
            link_button("primary", say("lesson.play"), "table"),
            link_button("ivory", say("guide.title"), "guide"),
        ]


def _only_for(wanted: Choice, action: Action) -> Action:
    """The action, lit up if it plays the wanted choice and otherwise disabled."""
    if action.choice == wanted:
        return action._replace(advised=True)
    return action._replace(choice=None)
