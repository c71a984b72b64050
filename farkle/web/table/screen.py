"""The table's controller: turns taps and keys into moves, and has the computers take theirs."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from farkle.engine.scoring import DICE
from farkle.play.match import Match, places_of
from farkle.play.store import SupersededError
from farkle.strategy.choice import Choice
from farkle.web.assistant import Assistant
from farkle.web.dom import by_id, fill, on, put, set_text, style
from farkle.web.phrases import Voice, rules_title
from farkle.web.table import sheets, view
from farkle.web.table.board import Board
from farkle.web.table.log import Log
from farkle.web.table.pace import Pace
from farkle.web.table.result import confetti, result_card
from farkle.web.table.sitting import Sitting
from farkle.web.table.stage import Stage
from farkle.web.tasks import in_slices, soon, spawn

if TYPE_CHECKING:
    from farkle.web.app import App


class Table:
    """The match runs ahead, saved; `_shown` follows it, one event at a time."""

    _sitting: Sitting

    def __init__(self, app: App) -> None:
        self._app = app
        self._board = Board()
        self._pace = Pace(lambda: app.settings.get("speed", "normal"))
        self._assistant = Assistant(app.settings, by_id("assistant"), self._change, "roll")
        self._task: asyncio.Task[None] | None = None
        self._log: Log | None = None
        self._keys: dict[str, Callable[[], object]] = {
            **{str(place + 1): partial(self._toggle, place) for place in range(DICE)},
            "a": partial(self._select, Match.select_best),
            "r": self._roll,
            "b": lambda: None if self._shown.offer else self._bank(),
            "c": lambda: self._bank() if self._shown.offer else None,
            "h": self._assistant.hint,
            "s": self._pace.skip,
            "?": sheets.show_keys,
        }
        for place, die in enumerate(self._board.dice):
            on(die, "click", partial(self._toggle, place))
        handlers: dict[str, Callable[[], object]] = {
            "felt": self._pace.skip,
            "roll": self._roll,
            "bank": self._bank,
            "rules": lambda: sheets.show_rules(self._shown.rules),
            "show-log": sheets.show_log,
        }
        for name, handler in handlers.items():
            on(by_id(name), "click", handler)

    @property
    def _match(self) -> Match:
        return self._sitting.match

    @property
    def _idle(self) -> bool:
        return self._task is None

    # Coming and going

    def open(self, sitting: Sitting) -> None:
        """Show a game, until the screen is left."""
        self._sitting = sitting
        self._app.on_key = lambda key: self._keys[key]() if key in self._keys else None
        self._app.on_settings = self.proceed
        self._app.on_leave(self._stop)
        self._app.show_table()
        self.set_out()
        if by_id("roll").hasAttribute("data-wanted"):
            self._roll()

    def set_out(self) -> None:
        """Draw the match afresh, with no animation."""
        self._stop()
        match = self._match
        game = self._shown = match.game
        self._voice = Voice(match.seats, match.you)
        self._stage = Stage(self._board, self._pace, self._voice, self._sound)
        if self._log:
            self._log.stop()
        self._log = Log(by_id("log"), match.seats, game)
        self._result_shown = False
        set_text(by_id("rules-title"), rules_title(game.rules))
        soon(partial(sheets.show_scores_beside, game.rules))
        soon(self._warm_up)
        self._draw()
        self.proceed()

    async def _warm_up(self) -> None:
        from farkle.web.warm_up import warming_up

        with_sound = self._app.settings.get("sound", True)
        await in_slices(warming_up(self._shown.rules, with_sound=with_sound))

    def proceed(self) -> None:
        """Show whatever the match has done since, and go on until it waits for someone."""
        if self._idle and (self._behind or self._computer):
            self._pace.settle()
            self._task = spawn(self._play_out())
        elif self._idle:
            self._draw()

    def take_over(self) -> None:
        """Go on from something that a person at this screen did."""
        self._sitting.acted()
        self.proceed()

    def _stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None
        self._board.rest()
        self._assistant.attend(None)

    # What the player does

    def _toggle(self, place: int) -> None:
        self._select(lambda match: match.toggle(place))

    def _select(self, change: Callable[[Match], None]) -> None:
        if self._board.view and self._board.view.live:
            self._change(change)
            self._sound("select")

    def _change(self, change: Callable[[Match], None]) -> None:
        if self._saved(change):
            self.take_over()

    def _roll(self) -> None:
        if self._board.view and self._board.view.roll.enabled:
            self._assistant.vet(Choice(self._match.selected_faces), self._play)

    def _bank(self) -> None:
        if self._board.view and self._board.view.bank.enabled:
            offered = self._shown.offer is not None
            choice = Choice(self._match.selected_faces, bank=not offered, carry=offered)
            self._assistant.vet(choice, self._play)

    def _play(self, choice: Choice) -> None:
        shown = self._board.view
        if shown and self._saved(lambda match: match.play(choice)):
            idle = view.still(self._shown, self._voice)
            self._board.draw(shown._replace(live=False, roll=idle.roll, bank=idle.bank))
            self.take_over()

    def _saved(self, change: Callable[[Match], None]) -> bool:
        try:
            change(self._match)
        except SupersededError:
            self._sitting.superseded()
            return False
        return True

    # What the table does

    @property
    def _behind(self) -> bool:
        return len(self._shown.events) < len(self._match.game.events)

    @property
    def _computer(self) -> str | None:
        return self._match.computer if self._sitting.runs_computers else None

    async def _play_out(self) -> None:
        style(self._board.felt, pace=self._pace.scale)
        while self._behind or self._computer:
            self._attend()
            await (self._show_next() if self._behind else self._computer_moves())
        self._task = None
        self._draw()

    async def _show_next(self) -> None:
        before = self._shown
        event = self._match.game.events[len(before.events)]
        after = before.play(event)
        await self._stage.show(before, event, after, mine=self._match.is_mine(before.seat))
        self._shown = after
        if self._log:
            self._log.add(before, event, after)
        if after.over and self._person_won():
            self._sound("win")

    async def _computer_moves(self) -> None:
        game, level = self._match.game, self._computer or ""
        if not game.dice:
            self._draw()
            await self._pace.beat(0.7)
        choice = await self._sitting.computer_choice(level)
        places = places_of(choice.keep, game.dice)
        if places and self._saved(lambda match: match.select(places)):
            await self._stage.ring(game, choice.keep)
        if self._computer and self._match.game is game:  # Another tab may have moved it on.
            self._saved(lambda match: match.play(choice))

    def _person_won(self) -> bool:
        return len(self._shown.winners) == 1 and self._match.is_mine(self._shown.winners[0])

    def _attend(self) -> None:
        deciding = self._idle and self._match.my_turn
        self._assistant.attend(self._match if self._sitting.helped else None, self._shown, deciding)

    def _draw(self) -> None:
        game, match = self._shown, self._match
        self._attend()
        waiting = view.waiting(game, self._voice, match.selected, mine=match.my_turn)
        self._board.draw(self._sitting.dress(self._assistant.dress(waiting), game))
        was_over = by_id("table").hasAttribute("data-over")
        put(by_id("table"), data_over=game.over)
        if game.over and not self._result_shown:
            self._result_shown = True
            flakes = confetti() if self._person_won() else None
            fill(by_id("result"), result_card(game, self._voice), flakes)
            fill(by_id("endings"), *self._sitting.endings())
            by_id("endings").firstElementChild.focus()
        elif was_over and not game.over:
            fill(by_id("result"))
            by_id("roll").focus()

    def _sound(self, name: str) -> None:
        if self._app.settings.get("sound", True):
            # The first sound opens the speakers, which the dice must not wait for.
            soon(lambda: import_module("farkle.web.sound").play(name))
