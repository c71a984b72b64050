"""The score pad's screen: the totals, the entry of a turn, and the score sheet."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from farkle.engine.errors import FarkleError
from farkle.engine.game import Game
from farkle.engine.record import Record
from farkle.engine.scoring import FACES
from farkle.play.games.modes import PAD, PAD_GAME
from farkle.play.games.teams import rematch_note
from farkle.play.pad.ledger import playing_order
from farkle.play.pad.match import Change, Pad, StoredPad, is_implausible, new_pad_record
from farkle.play.storage.store import SupersededError
from farkle.play.table.match import rematch_seats
from farkle.play.table.selecting import only_keep
from farkle.strategy.choice import Choice
from farkle.ui.core.buttons import button, link_button
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.playing import begin_game, remember_playing
from farkle.ui.core.screen import Screen
from farkle.ui.core.services import Services
from farkle.ui.pad.correction import Correction
from farkle.ui.pad.entry import dice_entry, points_entry
from farkle.ui.pad.keypad import Amount
from farkle.ui.pad.new_game import NewPadGame
from farkle.ui.pad.picture import paint
from farkle.ui.pad.players import Players
from farkle.ui.pad.scene import pad_scene
from farkle.ui.pad.sheet import score_sheet, totals
from farkle.ui.pad.words import change_name, say_refusal
from farkle.ui.parts.avatars import avatars_of
from farkle.ui.parts.controls import card, segments
from farkle.ui.result.card import result_card
from farkle.ui.result.links import review_link
from farkle.ui.result.sharing import share_button
from farkle.ui.table.assistant import Assistant
from farkle.ui.table.scene import Scene, choice_for_key
from farkle.ui.table.sheets import show_rules
from farkle.ui.text import number, say, spoken
from farkle.ui.text.phrases import Voice, rules_title
from farkle.ui.tv.link import TvLink
from farkle.ui.tv.programme import Programme

_ROUNDS_AT_A_TIME = 10
_ALONE = "pad alone"
_DIGIT_KEYS = {str(face): face for face in FACES}


def open_screen(services: Services, argument: str) -> "ScorePad | NewPadGame":
    """The pad's game. At `#pad/new`, or if there is no game, the set-up of a new one."""
    name, _, step = argument.partition("/")
    record = None if name == "new" else services.store.load(PAD)
    return ScorePad(services, record) if record else NewPadGame(services, step)


class PadState(NamedTuple):
    """What the pad shows besides its game, which is stored at every entry."""

    amount: Amount = Amount()
    problem: str = ""
    news: str = ""
    """What Undo or Redo has just done."""
    rounds: int = _ROUNDS_AT_A_TIME
    """How many rounds the sheet shows."""
    following: bool = False
    """Whether the last entry was made in another tab."""


def _opening_amount(game: Game) -> Amount:
    """The keypad before any tap: empty, or with the points that a turn was continued from."""
    return Amount(number(game.turn_points), ("",)) if game.carried else Amount()


class ScorePad(Screen[PadState]):
    """Turns taps and keys into entries on the pad."""

    def __init__(self, services: Services, record: Record) -> None:
        super().__init__(services, PadState(_opening_amount(record.game)))
        self.title = say("pad.title")
        self._pad = StoredPad(record, services.store)
        self._assistant = Assistant(services, self.tasks, self._enter, "pad-first")
        self._tv = TvLink(services, self._programme)
        self._picture: tuple[Record, object | None] | None = None
        """A finished game, and its picture once that has been painted."""

    @property
    def _by_dice(self) -> bool:
        """Whether this turn is entered as dice. One that has begun so must end so."""
        game = self._pad.game
        begun = game.dice or game.tray or self._pad.entering
        return bool(begun) or self.services.settings.get("pad_entry", "points") == "dice"

    @property
    def _voice(self) -> Voice:
        return Voice(self._pad.seats, None, teams=self._pad.teams)

    @property
    def _scene(self) -> Scene:
        return self._assistant.decorate(pad_scene(self._pad, by_dice=self._by_dice))

    def _programme(self) -> Programme:
        pad, voice = self._pad, self._voice
        voice.avatars = self._avatars
        ends = (entry.end for entry in reversed(pad.ledger.entries) if entry.end)
        # A group's show does not go on into a game that one of them plays alone.
        sources = (PAD, _ALONE) if pad.game.seats > 1 else (_ALONE,)
        return Programme(sources, pad.game, pad.record.notes, voice, ends)

    # The view

    def toolbar(self) -> list[Node]:
        return [self._tv.button()]

    def view(self) -> Node:
        scene, rules = self._scene, self._pad.game.rules
        unseen, news = h("span.unseen", scene.spoken), h("span.news", self.state.news or scene.news)
        status = unseen, " ", news, " ", h("span", scene.prompt)
        open_rules = partial(show_rules, self.services.dialogs, rules, alone=len(scene.scores) == 1)
        first = "outcome" if self._pad.game.over else "pad-first"
        return self.page(
            "pad",
            totals(self._pad, scene.scores, self._avatars),
            h(
                "div.card.entry",
                h("p.ribbon", scene.ribbon),
                h("p.status", *status, role="status", aria_atomic=False),
                h("p.problem", self.state.problem, role="alert"),
                h("div", self._entry(scene), data_fallback_focus=first),
                self._assistant.view(),
                self._tools(),
            ),
            card(
                say("pad.sheet"),
                score_sheet(self._pad, self.state.rounds, self._correct, self._show_earlier),
                h(
                    "div.row",
                    button("plain", rules_title(rules), open_rules),
                    button("plain", say("tv.title"), self._tv.open_sheet),
                    link_button("plain", say("new.title"), "pad/new"),
                    link_button("plain", say("pad.family.title"), "family"),
                ),
            ),
        )

    @property
    def _avatars(self) -> tuple[str, ...]:
        return avatars_of(self.services.settings, self._pad.seats, None)

    def _entry(self, scene: Scene) -> Node:
        pad = self._pad
        if pad.game.over:
            standings = result_card(
                pad.game, Voice(pad.seats, None, avatars=self._avatars, teams=pad.teams)
            )
            result = h("div.felt.strip", standings, id="outcome", tabindex=-1)
            again = say("table.rematch" if pad.game.seats > 1 else "table.play_again")
            rematch = button("primary", again, self._rematch, id="rematch")
            endings = h("div.thumb", rematch, review_link(pad.record), self._share_button())
            return h("div.stack.tight", result, endings)
        if self._by_dice:
            return dice_entry(pad, scene, self._enter, self._tap_die, self._press)
        amount = self.state.amount
        return points_entry(pad, scene, amount, self._retype, self._enter, self._play, self._bank)

    def _share_button(self) -> Node:
        pad, picture = self._pad, self._picture and self._picture[1]
        return share_button(self.services, pad.game, self._voice, picture)

    def _tools(self) -> Node:
        pad = self._pad
        ways = {"points": say("pad.by.points"), "dice": say("pad.by.dice")}
        way = "dice" if self._by_dice else "points"
        return h(
            "div.tools",
            None if pad.game.over else segments("way", say("pad.way"), ways, way, self._choose_way),
            button(
                "small", say("pad.undo"), self._undo, id="pad-undo", aria_disabled=not pad.can_undo
            ),
            button(
                "small", say("pad.redo"), self._redo, id="pad-redo", aria_disabled=not pad.can_redo
            ),
            button("small", say("pad.players.title"), self._open_players, id="pad-players"),
        )

    # What happens to the screen

    def start(self) -> None:
        remember_playing(self.services.settings, PAD)
        self._follow_game()
        self._say(spoken.who_is_up(self._pad.game, self._voice))

    def start_unasked(self) -> None:
        """Leave the talking to the tab that is being played in."""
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
            self._pad = StoredPad(record, store)
            self.services.dialogs.close()
            amount = _opening_amount(record.game)
            self.state = PadState(amount, say("pad.other_tab"), following=True)
            self._guard_taps()
        self._follow_game()

    def close(self) -> None:
        self._assistant.follow(None)
        self._say("", at_once=True)
        self.services.browser.keep_awake(self, False)
        super().close()

    def _follow_game(self) -> None:
        """Bring the assistant, the wake lock, the TV and the picture up to date."""
        pad = self._pad
        self._tv.update()
        # Help marks the record, and only the tab that is being played in may do that.
        helped = PAD_GAME.helped and self._by_dice and not self.state.following
        helped = helped and (pad.game.seats == 1 or len(pad.game.contenders) > 1)
        self._assistant.follow(pad if helped else None, pad.game, deciding=True)
        self.services.browser.keep_awake(self, not pad.game.over)
        if pad.game.over and not (self._picture and self._picture[0] is pad.record):
            self._picture = pad.record, None
            self.tasks.spawn(self._paint(pad.record))

    async def _paint(self, record: Record) -> None:
        """Have the picture ready, because WebKit shares only from within a tap."""
        picture = await paint(self.services, self._pad)
        if self._pad.record is record:
            self._picture = record, picture
            self.services.browser.redraw()

    # What the player does

    def key_pressed(self, key: str) -> object:
        game = self._pad.game
        if key == "u" or (key == "backspace" and self._by_dice and not game.over):
            self._undo()
        elif key == "y":
            self._redo()
        elif game.over:
            return None
        elif not self._by_dice:
            self._type(key)
        elif digit := _DIGIT_KEYS.get(key):
            if game.dice:
                self._tap_die(digit - 1)
            else:
                self._enter(lambda pad: pad.enter_face(digit))
        elif key == "a":
            self._enter(Pad.select_best)
        elif choice := choice_for_key(self._scene, key):
            self._press(choice)
        return self._assistant.hint() if key == "h" else None

    def _type(self, key: str) -> None:
        """Pass a key that was pressed outside the field of points on to it."""
        amount = self.state.amount
        if key == "backspace":
            self._retype(amount.erased())
        elif key.isdecimal() or key == "+":
            self._retype(Amount(key if amount.earlier and key != "+" else amount.typed + key))
            self.services.browser.focus("#pad-points")
        elif key == "c" and (choice := choice_for_key(self._scene, key)):
            self._play(choice)

    def _bank(self) -> None:
        """Bank the typed points, asking first if they are possible but hard to believe."""
        game, amount = self._pad.game, self.state.amount
        with suppress(FarkleError):
            if is_implausible(game, amount.points) and game.tally(amount.points):
                self.state = self.state._replace(problem="")
                self.tasks.spawn(self._ask_to_bank(amount))
                return
        self._enter(lambda pad: pad.enter_points(amount.typed))

    async def _ask_to_bank(self, amount: Amount) -> None:
        pad, points = self._pad, amount.points
        title = say("pad.large.title", points=points)
        text = say("pad.large.text", name=pad.teams.thrower(pad.game))
        yes, no = say("pad.large.yes", points=points), say("pad.large.no")
        if await self.services.dialogs.ask(title, text, yes=yes, no=no) and pad is self._pad:
            self._enter(lambda pad: pad.enter_points(amount.typed))

    def _retype(self, amount: Amount) -> None:
        self.state = self.state._replace(amount=amount)

    @property
    def _shortcuts(self) -> bool:
        return self.services.settings.get("shortcuts", True)

    def _tap_die(self, place: int) -> None:
        self._enter(lambda pad: pad.tap(place, quick=self._shortcuts))

    def _press(self, choice: Choice) -> None:
        self._assistant.confirm_choice(choice, self._play)

    def _play(self, choice: Choice) -> None:
        self._enter(lambda pad: pad.play(choice))

    def _undo(self) -> None:
        self._enter(lambda pad: pad.undo(), lambda what: say("pad.undone", entry=what))

    def _redo(self) -> None:
        self._enter(lambda pad: pad.redo(), lambda what: say("pad.redone", entry=what))

    def _correct(self, index: int) -> None:
        Correction(self.services, self._pad, self._apply, index)

    def _open_players(self) -> None:
        Players(self.services, self._pad, self._apply)

    def _show_earlier(self) -> None:
        self.state = self.state._replace(rounds=self.state.rounds + _ROUNDS_AT_A_TIME)

    def _enter(
        self, entry: Callable[[Pad], object], tell: Callable[[str], str] | None = None
    ) -> None:
        """Make an entry, or show why it is refused. `tell` words what Undo or Redo has done."""
        try:
            done = self._apply(entry)
        except FarkleError as error:
            self.state = self.state._replace(problem=say_refusal(error))
            return
        if tell and isinstance(done, Change):
            self.state = self.state._replace(news=tell(change_name(done, self._pad.seats)))

    def _apply(self, entry: Callable[[Pad], object]) -> object:
        pad, before = self._pad, self._pad.game
        try:
            done = entry(pad)
            is_new_roll = pad.game.throws > before.throws and not pad.selected
            if is_new_roll and self._shortcuts and (places := only_keep(pad.game)):
                pad.select(places)
        except SupersededError:
            self.other_tab_acted()
            return None
        is_same_turn = (pad.game.seat, pad.game.turns) == (before.seat, before.turns)
        state = PadState(self.state.amount, rounds=self.state.rounds)
        if not is_same_turn or pad.game.carried != before.carried:
            state = PadState(_opening_amount(pad.game))
        self.state = state
        # Tapping in faces and selecting dice are not moves, and may be as quick as they like.
        if pad.game is not before:
            self._guard_taps()
            self._say_news(before)
        if pad.game.over and not before.over:  # Or Rematch could slide to where Bank was.
            self.services.browser.scroll_to("html")
        self._follow_game()
        return done

    def _say_news(self, before: Game) -> None:
        game = self._pad.game
        if self.services.settings.get("speech", False):
            news = spoken.news(before, game, self._voice)
            self._say(news, at_once=bool(news) and spoken.is_rewritten(before, game))

    def _say(self, line: str, *, at_once: bool = False) -> None:
        if self.services.settings.get("speech", False):
            if at_once:
                self.services.browser.speak("")
            if line:
                self.services.browser.speak(line)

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
        seats = rematch_seats(
            tuple(self._pad.seats[seat] for seat in playing_order(self._pad.game))
        )
        record = new_pad_record(self._pad.game.rules, seats, self.services.browser.now())
        notes = {**record.notes, **rematch_note(self._pad.record)}
        await begin_game(self.services, PAD, Record(record.game, seats, notes))
