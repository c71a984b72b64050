"""The guided first game, on the real table. Its address says how far it has come."""

from collections.abc import Sequence

from farkle.engine.record import Seat
from farkle.engine.rules import Rules
from farkle.play.games.modes import LESSON
from farkle.play.storage.store import TABLE
from farkle.play.table.lesson import Lesson, step_at
from farkle.play.table.match import new_record
from farkle.play.table.selecting import places_of
from farkle.strategy.choice import Choice
from farkle.ui.core.buttons import button, link_button
from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.core.services import Services
from farkle.ui.table.scene import Action, Banner, Scene
from farkle.ui.table.screen import Table
from farkle.ui.text import say

_QUICK_STEPS = ("bank", "win")
"""The steps that also teach quick picking, while it is on."""
_SHORT_GAME = {"target": 5000}


def open_screen(services: Services, argument: str) -> "GuidedGame":
    """The lesson: from its beginning, or at `#learn/N` after that many events."""
    services.settings.set(welcomed=True)
    seats = Seat(say("seats.you")), Seat(say("seats.animal.medium"), "medium")
    lesson = Lesson(say("lesson.ribbon"), seats)
    lesson.skip_to(int(argument) if argument.isdecimal() and len(argument) < 4 else 0)
    return GuidedGame(services, lesson, LESSON)


class GuidedGame(Table):
    """A table that says what to do, and enables only that. It stops at the player's farkle."""

    match: Lesson
    _farkle_seen = False

    @property
    def _stops(self) -> bool:
        """Whether the player has just farkled, and has yet to tap on."""
        game = self.match.game
        has_farkled = game.last_turn is not None and not (game.last_turn.banked or game.dice)
        return has_farkled and not self._farkle_seen

    @property
    def _computer(self) -> str | None:
        return None if self._stops else super()._computer

    def skip(self) -> None:
        if self._stops and self.state.scene.roll.choice:
            self._farkle_seen = True
            self.proceed()
        else:
            super().skip()

    def _press(self, choice: Choice) -> None:
        if self._stops:
            self.skip()
        else:
            super()._press(choice)

    def on_felt(self) -> Sequence[Child]:
        game = self.state.game
        step = "farkle" if self._stops and self.state.scene.farkled else step_at(game)
        kind = "quick" if self._shortcuts and step in _QUICK_STEPS else "step"
        words = "" if game.over else say(f"lesson.{kind}.{step}")
        return [h("p", words, id="lesson-note", role="status")]

    def toolbar(self) -> Sequence[Child]:
        return [button("bare.chip", say("lesson.leave"), self._play_for_real, id="leave-lesson")]

    def decorate(self, scene: Scene) -> Scene:
        if self._stops:
            go_on = Action(say("lesson.go_on"), choice=Choice(), advised=True)
            banner = Banner("farkle.weight-0", say("table.farkle_banner"))
            return scene._replace(
                prompt=say("lesson.press", button=go_on.label), roll=go_on, banner=banner
            )
        if not self.match.my_turn:
            return scene
        wanted, dice = self.match.wanted, self.state.game.dice
        places = places_of(wanted.keep, dice)
        if wanted.keep == self.match.selected_faces:
            prompt = say("lesson.press", button=(scene.bank if wanted.bank else scene.roll).label)
        elif extra := scene.selected - places:
            prompt = say("lesson.put_back" if extra <= scene.tapped else "lesson.put_back_picked")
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
            button("primary", say("lesson.play"), self._play_tortoise),
            link_button("ivory", say("guide.title"), "guide"),
        ]

    async def _play_tortoise(self) -> None:
        from farkle.ui.setup.new_game import challenge  # Slow to import.

        await challenge(self.services, "tortoise", Rules.from_dict(_SHORT_GAME))

    def _play_for_real(self) -> None:
        """Open the game on the table, or a rematch if that one is over."""
        store, browser = self.services.store, self.services.browser
        if (last := store.peek(TABLE)) and last.game.over:
            again = new_record(last.game.rules, last.seats, browser.now(), last.game.bags)
            store.begin(TABLE, again)
        browser.go(TABLE)


def _only_for(wanted: Choice, action: Action) -> Action:
    """The action, lit up if it plays the wanted choice and otherwise disabled."""
    if action.choice == wanted:
        return action._replace(advised=True)
    return action._replace(choice=None)
