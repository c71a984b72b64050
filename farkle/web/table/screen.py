"""The table's controller: turns taps and keys into moves, and has the computers take theirs."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from farkle.engine.record import Seat
from farkle.engine.rules import Rules
from farkle.play.match import Match, new_record, places_of
from farkle.play.store import TABLE, SupersededError
from farkle.strategy.choice import Choice
from farkle.web.dom import button, by_id, fill, on, put, set_text, style
from farkle.web.notices import dismiss, notify
from farkle.web.phrases import Voice, rules_title
from farkle.web.scoring_table import scoring_table
from farkle.web.table import sheets, view
from farkle.web.table.board import Board
from farkle.web.table.log import Log
from farkle.web.table.pace import Pace
from farkle.web.table.result import confetti, result_card
from farkle.web.table.stage import Stage
from farkle.web.tasks import spawn
from farkle.web.wording import say

if TYPE_CHECKING:
    from farkle.web.app import App


def first_seats() -> tuple[Seat, ...]:
    """Who sits at the table on a first visit."""
    return Seat(say("seats.you")), Seat(say("seats.computer"), "medium")


class Table:
    """The match runs ahead, saved; `_shown` follows it, one event at a time."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._board = Board()
        self._pace = Pace(lambda: app.settings.get("speed", "normal"))
        self._task: asyncio.Task[None] | None = None
        self._following = False
        self.match = self._saved_match()
        self._shown = self.match.game
        self._keys: dict[str, Callable[[], object]] = {
            **{str(place + 1): partial(self._toggle, place) for place in range(6)},
            "a": partial(self._select, Match.select_best),
            "r": self._roll,
            "b": lambda: None if self._shown.offer else self._bank(),
            "c": lambda: self._bank() if self._shown.offer else None,
            "s": self._pace.skip,
            "?": sheets.show_keys,
        }
        for place, die in enumerate(self._board.dice):
            on(die, "click", partial(self._toggle, place))
        handlers: dict[str, Callable[[], object]] = {
            "felt": self._pace.skip,
            "roll": self._roll,
            "bank": self._bank,
            "rematch": lambda: self.start(self.match.game.rules, self.match.seats),
            "rules": lambda: sheets.show_rules(self.match.game.rules),
            "show-log": sheets.show_log,
        }
        for name, handler in handlers.items():
            on(by_id(name), "click", handler)

    # Coming and going

    def open(self) -> None:
        """Show the game as it was left."""
        if self._app.store.is_superseded(TABLE):
            self.match = self._saved_match()
        self._app.on_key = lambda key: self._keys[key]() if key in self._keys else None
        self._app.on_stored = self._follow
        self._app.on_leave(self._stop)
        self._following = False
        self._app.show_table()
        self._set_out()
        if by_id("roll").hasAttribute("data-wanted"):
            put(by_id("roll"), data_wanted=None)
            if not self._shown.dice:
                self._roll()

    async def start(self, rules: Rules, seats: tuple[Seat, ...]) -> None:
        """Begin a new game, asking first if that abandons one."""
        from farkle.web.leaving import may_replace

        if await may_replace(self._app, TABLE):
            self._app.store.begin(TABLE, new_record(rules, seats, time.time()))
            self.match = self._saved_match()
            self._app.go()

    def _saved_match(self) -> Match:
        store = self._app.store
        record = store.load(TABLE) or new_record(Rules(), first_seats(), time.time())
        return Match(record, partial(store.save, TABLE), self._app.dice)

    def _set_out(self) -> None:
        self._stop()
        game = self._shown = self.match.game
        self._voice = Voice(self.match.seats, self.match.you)
        self._stage = Stage(self._board, self._pace, self._voice, self._sound)
        self._log = Log(by_id("log"), self.match.seats)
        self._log.catch_up(game)
        self._app.playing(TABLE, game.rules)
        set_text(by_id("rules-title"), rules_title(game.rules))
        fill(by_id("scoring"), scoring_table(game.rules))
        self._draw()
        self._proceed()

    def _stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None
        self._board.rest()
        dismiss("other-tab")

    def _follow(self) -> None:
        """Show what another tab has done, and leave the computers to it."""
        if self._app.store.is_superseded(TABLE):
            self.match = self._saved_match()
            self._following = True
            self._set_out()
            notify(
                "other-tab",
                say("app.other_tab"),
                button("small", say("app.play_here"), self._take_over),
            )

    def _take_over(self) -> None:
        self._following = False
        dismiss("other-tab")
        self._proceed()

    # What the player does

    def _toggle(self, place: int) -> None:
        self._select(lambda match: match.toggle(place))

    def _select(self, change: Callable[[Match], None]) -> None:
        if self._board.view and self._board.view.live and self._saved(change):
            self._draw()
            self._sound("select")

    def _roll(self) -> None:
        if self._board.view and self._board.view.roll.enabled:
            self._play(Choice(self.match.selected_faces))

    def _bank(self) -> None:
        if self._board.view and self._board.view.bank.enabled:
            offered = self._shown.offer is not None
            self._play(Choice(self.match.selected_faces, bank=not offered, carry=offered))

    def _play(self, choice: Choice) -> None:
        if self._saved(lambda match: match.play(choice)):
            shown = self._board.view
            if shown:
                idle = view.still(self._shown, self._voice)
                self._board.draw(shown._replace(live=False, roll=idle.roll, bank=idle.bank))
            self._take_over()

    def _saved(self, change: Callable[[Match], None]) -> bool:
        try:
            change(self.match)
        except SupersededError:
            self._follow()
            return False
        return True

    # What the table does

    def _proceed(self) -> None:
        if self._task is None or self._task.done():
            self._pace.settle()
            self._task = spawn(self._play_out())

    async def _play_out(self) -> None:
        style(self._board.felt, pace=self._pace.scale)
        while True:
            if len(self._shown.events) < len(self.match.game.events):
                await self._show_next()
            elif self.match.computer and not self._following:
                await self._computer_moves(self.match.computer)
            else:
                break
        self._draw()

    async def _show_next(self) -> None:
        before = self._shown
        event = self.match.game.events[len(before.events)]
        after = before.play(event)
        await self._stage.show(
            before, event, after, mine=self.match.seats[before.seat].level is None
        )
        self._shown = after
        self._log.add(before, event, after)
        if after.over and self._person_won():
            self._sound("win")

    async def _computer_moves(self, level: str) -> None:
        from farkle.strategy.bots import BOTS

        game = self.match.game
        if not game.dice:
            self._draw()
            await self._pace.beat(0.7)
        if level == "hard":
            from farkle.web.thinking import get_ready

            await get_ready(game)
        choice = BOTS[level](game)
        places = places_of(choice.keep, game.dice)
        if places and self._saved(lambda match: match.select(places)):
            await self._stage.ring(game, choice.keep)
        if not self._following:
            self._saved(lambda match: match.play(choice))

    def _person_won(self) -> bool:
        winners = self._shown.winners
        return len(winners) == 1 and self.match.seats[winners[0]].level is None

    def _draw(self) -> None:
        game, match = self._shown, self.match
        self._board.draw(view.waiting(game, self._voice, match.selected, mine=match.my_turn))
        table = by_id("table")
        if game.over:
            fill(
                by_id("result"),
                result_card(game, self._voice),
                confetti() if self._person_won() else None,
            )
        if game.over != table.hasAttribute("data-over"):
            put(table, data_over=game.over)
            if not game.over:
                fill(by_id("result"))
            by_id("rematch" if game.over else "roll").focus()

    def _sound(self, name: str) -> None:
        if self._app.settings.get("sound", True):
            from farkle.web import sound

            sound.play(name)
