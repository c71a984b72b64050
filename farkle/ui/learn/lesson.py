"""The guided first game, on the real table. Its address says how far it has come."""

from collections.abc import Sequence

from farkle.engine.record import Seat
from farkle.play.lesson import Lesson, step_at
from farkle.play.match import new_record, places_of
from farkle.play.modes import LESSON
from farkle.play.store import TABLE
from farkle.strategy.choice import Choice
from farkle.ui.core.buttons import button, link_button
from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.core.services import Services
from farkle.ui.table.scene import Action, Scene
from farkle.ui.table.screen import Table
from farkle.ui.text import say


def open_screen(services: Services, argument: str) -> "GuidedGame":
    """The lesson: from its beginning, or at `#learn/N` after that many events."""
    services.settings.set(welcomed=True)
    seats = Seat(say("seats.you")), Seat(say("seats.animal.medium"), "medium")
    lesson = Lesson(say("lesson.ribbon"), seats)
    lesson.skip_to(int(argument) if argument.isdecimal() and len(argument) < 4 else 0)
    return GuidedGame(services, lesson, LESSON)


class GuidedGame(Table):
    """A table that says what to do, and enables only that."""

    match: Lesson

    def on_felt(self) -> Sequence[Child]:
        game = self.state.game
        words = "" if game.over else say(f"lesson.step.{step_at(game)}")
        return [h("p", words, id="lesson-note", role="status")]

    def toolbar(self) -> Sequence[Child]:
        return [button("bare.chip", say("lesson.leave"), self._play_for_real, id="leave-lesson")]

    def decorate(self, scene: Scene) -> Scene:
        if not self.match.my_turn:
            return scene
        wanted, dice = self.match.wanted, self.state.game.dice
        places = places_of(wanted.keep, dice)
        if wanted.keep == self.match.selected_faces:
            prompt = say("lesson.press", button=(scene.bank if wanted.bank else scene.roll).label)
        elif scene.selected - places:
            prompt = say("lesson.put_back")
        else:
            prompt = say("lesson.pick", count=len(places - scene.selected))
        return scene._replace(
            prompt=prompt,
            pointed=(scene.selected - places) or (places - scene.selected),
            roll=_only_for(wanted, scene.roll),
            bank=_only_for(wanted, scene.bank),
        )

    def player_acted(self) -> None:
        self.services.browser.replace_route(f"learn/{len(self.match.game.events)}")

    async def choose_for(self, level: str) -> Choice:
        return self.match.wanted

    def endings(self) -> Sequence[Node]:
        return [
            button("primary", say("lesson.play"), self._play_for_real),
            link_button("ivory", say("guide.title"), "guide"),
        ]

    def _play_for_real(self) -> None:
        """Open the game on the table, or a rematch if that one is over."""
        store, browser = self.services.store, self.services.browser
        if (last := store.peek(TABLE)) and last.game.over:
            store.begin(TABLE, new_record(last.game.rules, last.seats, browser.now()))
        browser.go(TABLE)


def _only_for(wanted: Choice, action: Action) -> Action:
    """The action, lit up if it plays the wanted choice and otherwise disabled."""
    if action.choice == wanted:
        return action._replace(advised=True)
    return action._replace(choice=None)
