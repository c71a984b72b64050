"""The score pad's screen: the totals, the entry of a turn, and the score sheet."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from farkle.engine.errors import FarkleError
from farkle.engine.record import Record
from farkle.engine.scoring import FACES
from farkle.play.match import rematch_seats
from farkle.play.modes import PAD_GAME
from farkle.play.pad import Pad, new_pad_record
from farkle.play.standing import PAD
from farkle.play.store import SupersededError
from farkle.strategy.choice import Choice
from farkle.ui.core.buttons import button, link_button
from farkle.ui.core.nodes import Fixed, Node, h
from farkle.ui.core.playing import begin_game, remember_playing
from farkle.ui.core.screen import Screen
from farkle.ui.core.services import Services
from farkle.ui.pad.entry import dice_entry, points_entry
from farkle.ui.pad.new_game import NewPadGame
from farkle.ui.pad.scene import pad_scene
from farkle.ui.pad.sheet import score_sheet
from farkle.ui.parts.controls import card, segments
from farkle.ui.result.card import result_card
from farkle.ui.result.links import review_link
from farkle.ui.table.assistant import Assistant
from farkle.ui.table.pieces import score_card
from farkle.ui.table.scene import Scene, choice_for_key
from farkle.ui.table.sheets import show_rules
from farkle.ui.text import say
from farkle.ui.text.errors import say_error
from farkle.ui.text.phrases import Voice, rules_title

_DIGIT_KEYS = {str(face): face for face in FACES}


def open_screen(services: Services, argument: str) -> "ScorePad | NewPadGame":
    """The pad's game. At `#pad/new`, or if there is no game, the set-up of a new one."""
    name, _, step = argument.partition("/")
    record = None if name == "new" else services.store.load(PAD)
    return ScorePad(services, record) if record else NewPadGame(services, step)


class PadState(NamedTuple):
    """What the pad shows besides its game, which is stored at every entry."""

    sheet: Fixed
    """The score sheet. It takes a replay of the game, so it is made only when a turn ends."""
    typed: str = ""
    problem: str = ""
    following: bool = False
    """Whether the last entry was made in another tab."""


class ScorePad(Screen[PadState]):
    """Turns taps and keys into entries on the pad."""

    def __init__(self, services: Services, record: Record) -> None:
        super().__init__(services, PadState(Fixed(score_sheet(record))))
        self.title = say("pad.title")
        self._pad = Pad(record, partial(services.store.save, PAD))
        self._assistant = Assistant(services, self.tasks, self._enter, "pad-first")

    @property
    def _by_dice(self) -> bool:
        """Whether this turn is entered as dice. One that has begun so must end so."""
        game = self._pad.game
        begun = game.dice or game.tray or self._pad.entering
        return bool(begun) or self.services.settings.get("pad_entry", "points") == "dice"

    @property
    def _scene(self) -> Scene:
        return self._assistant.decorate(pad_scene(self._pad, by_dice=self._by_dice))

    # The view

    def view(self) -> Node:
        scene, rules = self._scene, self._pad.game.rules
        spoken, news = h("span.unseen", scene.spoken), h("span.news", scene.news)
        status = spoken, " ", news, " ", h("span", scene.prompt)
        open_rules = partial(show_rules, self.services.dialogs, rules, alone=len(scene.scores) == 1)
        return self.page(
            "pad",
            h(
                "ol.totals",
                *map(score_card, scene.scores),
                aria_label=say("table.scores"),
                data_count=len(scene.scores),
            ),
            h(
                "div.card.entry",
                h("p.ribbon", scene.ribbon),
                h("p.status", *status, role="status", aria_atomic=False),
                h("p.problem", self.state.problem, role="alert"),
                h("div", self._entry(scene), data_fallback_focus="pad-first"),
                self._assistant.view(),
                self._tools(),
            ),
            card(
                say("pad.sheet"),
                h("div", self.state.sheet),
                h(
                    "div.row",
                    button("plain", rules_title(rules), open_rules),
                    link_button("plain", say("new.title"), "pad/new"),
                ),
            ),
        )

    def _entry(self, scene: Scene) -> Node:
        pad = self._pad
        if pad.game.over:
            result = h("div.felt.strip", result_card(pad.game, Voice(pad.seats, None)))
            again = say("table.rematch" if pad.game.seats > 1 else "table.play_again")
            rematch = button("primary", again, self._rematch, id="pad-first")
            return h("div.stack.tight", result, h("div.thumb", rematch, review_link(pad.record)))
        if self._by_dice:
            return dice_entry(pad, scene, self._enter, self._press)
        return points_entry(pad.game, self.state.typed, self._retype, self._enter)

    def _tools(self) -> Node:
        pad = self._pad
        ways = {"points": say("pad.by.points"), "dice": say("pad.by.dice")}
        way = "dice" if self._by_dice else "points"
        undo, is_blank = partial(self._enter, Pad.undo), not (pad.game.events or pad.entering)
        return h(
            "div.tools",
            None if pad.game.over else segments("way", say("pad.way"), ways, way, self._choose_way),
            button("plain", say("pad.undo"), undo, id="pad-undo", aria_disabled=is_blank),
        )

    # What happens to the screen

    def start(self) -> None:
        remember_playing(self.services.settings, PAD)
        self._follow_game()

    def settings_changed(self) -> None:
        self._follow_game()

    def other_tab_acted(self) -> None:
        if self.services.store.is_superseded(PAD) and self.services.shelf.get(PAD) is None:
            self.services.browser.go(PAD)  # An import has finished this game.
            return
        store = self.services.store
        if store.is_superseded(PAD) and (record := store.load(PAD)):
            self._pad.record = record
            sheet = Fixed(score_sheet(record))
            self.state = PadState(sheet, problem=say("pad.other_tab"), following=True)
            self._guard_taps()
        self._follow_game()

    def close(self) -> None:
        self._assistant.follow(None)
        self.services.browser.keep_awake(self, False)
        super().close()

    def _follow_game(self) -> None:
        """Bring the assistant and the wake lock up to date."""
        pad = self._pad
        # Help marks the record, and only the tab that is being played in may do that.
        helped = PAD_GAME.helped and self._by_dice and not self.state.following
        self._assistant.follow(pad if helped else None, pad.game, deciding=True)
        self.services.browser.keep_awake(self, not pad.game.over)

    # What the player does

    def key_pressed(self, key: str) -> object:
        game = self._pad.game
        if key in ("u", "backspace"):
            self._enter(Pad.undo)
        elif game.over or not self._by_dice:
            return None
        elif digit := _DIGIT_KEYS.get(key):
            self._enter(lambda pad: pad.toggle(digit - 1) if game.dice else pad.enter_face(digit))
        elif key == "a":
            self._enter(Pad.select_best)
        elif choice := choice_for_key(self._scene, key):
            self._press(choice)
        return self._assistant.hint() if key == "h" else None

    def _retype(self, typed: str) -> None:
        self.state = self.state._replace(typed=typed)

    def _press(self, choice: Choice) -> None:
        self._assistant.confirm_choice(choice, self._play)

    def _play(self, choice: Choice) -> None:
        self._enter(lambda pad: pad.play(choice))

    def _enter(self, entry: Callable[[Pad], object]) -> None:
        pad, before = self._pad, self._pad.game
        try:
            entry(pad)
        except SupersededError:
            self.other_tab_acted()
        except FarkleError as error:
            self.state = self.state._replace(problem=say_error(error))
        else:
            is_same_turn = pad.game.turns == before.turns
            sheet = self.state.sheet if is_same_turn else Fixed(score_sheet(pad.record))
            self.state = PadState(sheet)
            # Tapping in faces and selecting dice are not moves, and may be as quick as they like.
            if pad.game.events != before.events:
                self._guard_taps()
            self._follow_game()

    def _guard_taps(self) -> None:
        self.services.browser.guard_taps(until_quiet=self._pad.game.over)

    def _choose_way(self, way: str) -> None:
        self.services.settings.set(pad_entry=way)
        must_wait = way == "points" and self._by_dice
        self.state = self.state._replace(problem=say("pad.finish_with_dice") if must_wait else "")
        if must_wait:
            self.services.browser.focus("#way-dice")
        self._follow_game()

    async def _rematch(self) -> None:
        seats = rematch_seats(self._pad.seats)
        record = new_pad_record(self._pad.game.rules, seats, self.services.browser.now())
        await begin_game(self.services, PAD, record)
