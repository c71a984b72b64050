"""The table screen. Moves are saved at once, and then shown one at a time."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from farkle.engine.events import Event
from farkle.engine.scoring import DICE
from farkle.play.games.modes import TABLE_GAME, GameMode
from farkle.play.games.placings import departures
from farkle.play.games.teams import Teams
from farkle.play.storage.store import TABLE, SupersededError
from farkle.play.table.match import Match
from farkle.play.table.selecting import faces_at, keeps, only_keep, places_kept, scoring_places
from farkle.play.table.warming import warming_up
from farkle.strategy.choice import Choice
from farkle.ui.advice.loading import computer_choice
from farkle.ui.core.nodes import Child, Node
from farkle.ui.core.screen import Screen
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import AFTER_A_FRAME, in_slices
from farkle.ui.parts.avatars import avatars_of
from farkle.ui.result.loading import load_result
from farkle.ui.table import sheets
from farkle.ui.table.assistant import Assistant
from farkle.ui.table.audio import TableAudio
from farkle.ui.table.frames import Frame, frames_for, ringing
from farkle.ui.table.log import Log
from farkle.ui.table.remarks import Reaction, reaction
from farkle.ui.table.scene import Scene, announcements, choice_for_key, still, waiting
from farkle.ui.table.state import ResultView, TableState, Taps
from farkle.ui.table.tempo import Tempo
from farkle.ui.table.view import log_view, table_view, toolbar_view
from farkle.ui.text import say, spoken
from farkle.ui.text.phrases import Voice, rules_title
from farkle.ui.tv.link import TvLink
from farkle.ui.tv.programme import Programme

_DIE_KEYS = {str(place + 1): place for place in range(DICE)}
_MOOD_SECONDS, _REMARK_SECONDS = 2.5, 5


class Table(Screen[TableState]):
    """Turns taps and keys into moves, and has the computers make theirs.

    Each kind of game is a subclass, which overrides what it needs of the first section.
    """

    fills_window = True
    first_focus = "#table:not([data-over]) #roll, #outcome"

    def __init__(self, services: Services, match: Match, mode: GameMode) -> None:
        self.match, self.mode = match, mode
        self.in_charge = True
        """Whether this tab may move the computers and mark the game as helped."""
        self._voice = Voice(match.seats, match.you, teams=Teams.of(match.record))
        super().__init__(services, TableState(match.game, still(match.game, self._voice)))
        self._tempo = Tempo(services.settings)
        self._audio = TableAudio(services, self.has_the_floor)
        self._assistant = Assistant(services, self.tasks, self._change, "roll")
        self._tv = TvLink(services, self._programme)
        self._playing_out: asyncio.Future[None] | None = None
        self._taps = Taps(
            self._toggle,
            self._press,
            self.skip,
            self._show_rules,
            self._show_log,
            self._take_all,
            self._choose_avatar,
            lambda place: sheets.show_die(services, self.state.scene, place),
        )
        self._offered_at = -1
        """The last throw whose only keep was selected for the player, who may put it back."""

    # What differs between kinds of game

    def decorate(self, scene: Scene) -> Scene:
        """The scene while the table waits, with anything that this kind of game adds."""
        return scene

    def on_felt(self) -> Sequence[Child]:
        """What lies on the felt beside the turn's points."""
        return [self._assistant.view()]

    def under_the_thumb(self) -> Child:
        """What takes the place of Roll and Bank for now."""
        return None

    def paced(self, frames: Iterable[Frame], event: Event, *, mine: bool) -> Iterable[Frame]:
        """The frames of an event, at this kind of game's pace."""
        return frames

    def endings(self) -> Sequence[Node]:
        """The buttons that lead on from the result."""
        return []

    async def choose_for(self, level: str) -> Choice:
        """What the computer that is up does."""
        return await computer_choice(self.services, level, self.match.game)

    def skip(self) -> None:
        """Hurry on, after a tap on the felt."""
        self._tempo.skip()

    def has_the_floor(self) -> bool:
        """Whether it is this tab that says the scores aloud."""
        return self.in_charge

    def tv_sources(self) -> tuple[str, ...]:
        """The `Programme.sources`, or none where one person plays alone or against animals."""
        return (TABLE,) if self.mode is TABLE_GAME and self.match.you is None else ()

    def turn_passed(self) -> None:
        """Note that the table now shows another player's turn."""

    def player_acted(self) -> None:
        """Note that a person at this screen has selected dice or made a move."""

    # The view

    def view(self) -> Node:
        endings = self.endings() if self.state.result else ()
        # Online, everybody has a name, so one's own is marked.
        marked = self._voice.you if self.mode.dice == "shared" else None
        # A tap on a die reaches the felt too, which would have the table drawn a second time.
        taps = self._taps._replace(skip=None) if self.state.scene.live else self._taps
        return table_view(self.state, taps, self.on_felt(), endings, self.under_the_thumb(), marked)

    def toolbar(self) -> Sequence[Child]:
        is_shared = self.tv_sources() == (TABLE,)
        return [
            *toolbar_view(self._rules_title, self._taps),
            self._tv.button() if is_shared else None,
        ]

    def _programme(self) -> Programme:
        return Programme(self.tv_sources(), self.state.game, self.match.record.notes, self._voice)

    # Starting, and starting again

    def start(self) -> None:
        self.show_afresh()
        self.tasks.later(AFTER_A_FRAME, lambda: in_slices(warming_up(self.match.game)))
        # By then it is known which tab is in charge.
        self.tasks.later(AFTER_A_FRAME, self._say_who_is_up)

    def show_afresh(self) -> None:
        """Show the match as it stands, with no animation, and go on from there."""
        if self._playing_out:
            self._playing_out.cancel()
        self._playing_out = None
        match = self.match
        avatars = avatars_of(self.services.settings, match.seats, match.you)
        self._voice = Voice(
            match.seats, match.you, departures(match.record), avatars, Teams.of(match.record)
        )
        if match.game.bags:
            from farkle.play.storage.own_dice import own_dice  # Few games need it.

            self._voice.die_names = own_dice(self.services.settings)
        self._rules_title = rules_title(match.game.rules)
        self._log = Log(match.game, self._voice.teams)
        self.state = TableState(match.game, self.state.scene, log=self.state.log)
        self._write_log_soon()
        self._tv.update()
        self._show_waiting()
        self.proceed()

    def proceed(self) -> None:
        """Show whatever the match has done since, and go on until it waits for a person."""
        if self._playing_out is None and (self._is_behind or self._computer):
            self._tempo.stop_skipping()
            self._playing_out = self.tasks.spawn(self._play_out())
        self._refresh()

    def settings_changed(self) -> None:
        self._voice.avatars = avatars_of(self.services.settings, self.match.seats, self.match.you)
        self.proceed()

    def recover(self) -> None:
        self.show_afresh()

    def close(self) -> None:
        self._assistant.follow(None)
        self._audio.hush()
        super().close()

    # What the player does

    def key_pressed(self, key: str) -> object:
        self.state = self.state._replace(shows_keys=self.services.settings.get("keys", True))
        if key in _DIE_KEYS:
            self._toggle(_DIE_KEYS[key])
        elif choice := choice_for_key(self.state.scene, key):
            self._press(choice)
        elif key == "a":
            self._take_all()
        elif key == "s":
            self.skip()
        elif key == "?":
            sheets.show_keys(self.services.dialogs, has_bags=bool(self.state.game.bags))
        elif key == "d" and self.state.game.bags:
            return sheets.show_bags(self.services, self.state.game, self._voice)
        return self._assistant.hint() if key == "h" else None

    def _show_rules(self) -> object:
        return sheets.show_game_rules(self.services, self.state.game, self._voice)

    def _show_log(self) -> None:
        self.services.dialogs.show(say("table.log"), lambda: log_view(self.state, "log-sheet"))

    def _choose_avatar(self, seat: int) -> None:
        sheets.show_avatars(self.services, self._voice, seat, self.settings_changed)

    @property
    def _shortcuts(self) -> bool:
        return self.services.settings.get("shortcuts", True)

    def _toggle(self, place: int) -> None:
        self._select(lambda match: match.tap(place, quick=self._shortcuts))

    def _take_all(self) -> None:
        self._select(Match.select_best)

    def _select(self, change: Callable[[Match], None]) -> None:
        match, scene = self.match, self.state.scene
        # A quick typist need not wait for their own dice to settle.
        landing = match.my_turn and bool(match.game.dice) and scene.throw == match.game.throws
        if scene.live or landing:
            self._tempo.skip()
            self._change(change)
            count = self.state.scene.counted
            self._audio.play(count.sound if count and count != scene.counted else "select")

    def _press(self, choice: Choice) -> None:
        self._assistant.confirm_choice(choice, self._play)

    def _play(self, choice: Choice) -> None:
        if self._saved(lambda match: match.play(choice)):
            idle = still(self.state.game, self._voice)
            self._show(self.state.scene._replace(live=False, roll=idle.roll, bank=idle.bank))
            self.services.browser.guard_taps(until_quiet=True)
            self.player_acted()
            self.proceed()

    def _change(self, change: Callable[[Match], None]) -> None:
        if self._saved(change):
            self.player_acted()
            self.proceed()

    def _saved(self, change: Callable[[Match], None]) -> bool:
        """Change the match. False if another tab had changed it first."""
        try:
            change(self.match)
        except SupersededError:
            self.other_tab_acted()
            return False
        return True

    # What the table does

    @property
    def _is_behind(self) -> bool:
        return len(self.state.game.events) < len(self.match.game.events)

    @property
    def _computer(self) -> str | None:
        """The level of the computer that is up, if it is this table that must move it."""
        # With shared dice, every device works out the computers' moves as part of the protocol.
        return self.match.computer if self.in_charge and self.mode.dice != "shared" else None

    async def _play_out(self) -> None:
        while self._is_behind or self._computer:
            self.state = self.state._replace(skippable=not self.match.is_mine(self.state.game.seat))
            self._update_assistant()
            await (self._show_next_event() if self._is_behind else self._move_computer())
        self._playing_out = None
        self._show_waiting()
        if self.state.game.over or self.state.game.offer:  # The buttons are now other buttons.
            self.services.browser.guard_taps(until_quiet=self.state.game.over)

    async def _show_next_event(self) -> None:
        before = self.state.game
        event = self.match.game.events[len(before.events)]
        after = before.play(event)
        if after.over:  # There is time for this while the last move is shown.
            self.tasks.spawn(load_result(self.services))
        mine = self.match.is_mine(before.seat)
        reacts = reaction(before, event, after, self.match.seats)
        if reacts and not self.services.settings.get("remarks", True):
            reacts = reacts._replace(text="")
        frames = frames_for(before, event, after, self.state.scene, self._voice, mine=mine)
        news = spoken.news(before, after, self._voice) if self._audio.speaks else ""
        for frame in self.paced(frames, event, mine=mine):
            if not frame.tumbles:  # A face must not give away dice that are still in the air.
                self._react(reacts)
                self._audio.say(news)
                news = ""
            await self._play_frame(frame, mine=mine)
        self._react(reacts)
        self._audio.say(news)
        self.state = self.state._replace(game=after)
        if after.seat != before.seat:
            self.turn_passed()
        if after.turns > before.turns or after.over:
            self._tv.update()
        self._write_log_soon()
        if self._person_won:
            self._audio.play("win")

    def _react(self, reacts: Reaction | None) -> None:
        def calm_down() -> None:
            if self.state.reaction is reacts:
                self.state = self.state._replace(reaction=None)

        if reacts and reacts is not self.state.reaction:
            self.state = self.state._replace(reaction=reacts)
            self.tasks.later(_REMARK_SECONDS if reacts.text else _MOOD_SECONDS, calm_down)

    async def _move_computer(self) -> None:
        game, level = self.match.game, self._computer or ""
        if not game.dice:
            await self._play_frame(Frame(self._waiting_scene(), 0.05))
        choice = await self.choose_for(level)
        places = places_kept(game, choice)
        if places and self._saved(lambda match: match.select(places)):
            await self._play_frame(ringing(game, choice, self._voice))
        if self._computer and self.match.game is game:  # Another tab may have moved it on.
            self._saved(lambda match: match.play(choice))

    async def _play_frame(self, frame: Frame, *, mine: bool = False) -> None:
        seen = mine or self._tempo.is_seen(frame)
        self.state = self.state._replace(tumbles=self.state.tumbles + (frame.tumbles and seen))
        self._show(frame.scene)
        if frame.announce:
            self.services.browser.announce(frame.announce)
        self._audio.play(frame.sound if seen else "")
        await self._tempo.hold(frame)

    @property
    def _person_won(self) -> bool:
        game = self.state.game
        winners = self._voice.placings(game).winners if game.over else []
        return len(winners) == 1 and self.match.is_mine(winners[0])

    def _say_who_is_up(self) -> None:
        self._audio.say(spoken.who_is_up(self.state.game, self._voice))

    # Bringing the state up to date

    def _refresh(self) -> None:
        if self._playing_out is None:
            self._show_waiting()

    def _update_assistant(self) -> None:
        helped = self.match if self.mode.helped and self.in_charge else None
        deciding = self._playing_out is None and self.match.my_turn
        self._assistant.follow(helped, self.state.game, deciding=deciding)

    def _waiting_scene(self) -> Scene:
        selected, tapped = self.match.picks
        scene = waiting(self.state.game, self._voice, selected, mine=self.match.my_turn)
        scene = scene._replace(tapped=tapped)
        if scene.live and self.services.settings.get("outline", False):
            scene = scene._replace(outlined=scoring_places(self.state.game))
        return self.decorate(self._assistant.decorate(scene))

    def _show_waiting(self) -> None:
        self._select_only_keep()
        self._update_assistant()
        game = self.match.game
        # The guided game names the dice to keep.
        offers_all = self.mode.dice != "scripted" and any(
            each.faces != faces_at(game, self.match.selected) for each in keeps(game)[:1]
        )
        self.state = self.state._replace(skippable=False, offers_all=offers_all and self._shortcuts)
        self._show(self._waiting_scene())
        if self.state.game.over and not self.state.result:
            self.state = self.state._replace(result=self._result())
            self.services.browser.focus("#outcome")

    def _select_only_keep(self) -> None:
        match, game = self.match, self.match.game
        if match.my_turn and self.in_charge and self._shortcuts and self._offered_at != game.throws:
            self._offered_at = game.throws
            if (places := only_keep(game)) and not match.selected:
                self._saved(lambda match: match.select(places))

    def _result(self) -> ResultView | None:
        if not self.services.second_part.is_here:
            self.tasks.spawn(self.services.second_part.then(self._refresh))
            return None
        from farkle.ui.result.panel import Result

        result = Result(self.services, self.tasks, self.match.record, self._voice, self.mode)
        return partial(result.view, celebrate=self._person_won)

    def _show(self, scene: Scene) -> None:
        old = self.state.scene
        self.state = self.state._replace(scene=scene, pace=self._tempo.scale)
        for line in announcements(old, scene):
            self.services.browser.announce(line)
        if scene.live and not old.live:
            self.services.browser.focus("#die-0", only_from=".playing :focus-visible")
        elif old.live and not scene.live:
            self.services.browser.focus("#roll", only_from="#dice *")

    def _write_log_soon(self) -> None:
        """The log is written in the background, so that a long one never holds up the dice."""
        if not self.state.log_is_behind:
            self.state = self.state._replace(log_is_behind=True)
            self.tasks.later(2 * AFTER_A_FRAME, partial(self._write_log, self._log))

    async def _write_log(self, log: Log) -> None:
        game = self.state.game
        await in_slices(log.writing(game))
        if log is self._log:
            self.state = self.state._replace(log=log.entries, log_is_behind=False)
            if self.state.game is not game:
                self._write_log_soon()
