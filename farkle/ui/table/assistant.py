"""Help during play: the hint, the chance to win and the coach. Using any marks the game."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING

from farkle.engine.game import Game
from farkle.play.games.headers import is_past_first_turn, is_rated, is_win_rated
from farkle.play.table.match import Match
from farkle.play.table.selecting import is_selected, places_kept
from farkle.strategy.choice import Choice
from farkle.ui.advice.loading import load_advisor
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import Tasks
from farkle.ui.table.scene import Scene
from farkle.ui.text import percent, say
from farkle.ui.text.phrases import Voice

if TYPE_CHECKING:
    from farkle.ui.advice.advisor import Hint

Change = Callable[[Callable[[Match], None]], object]
"""Makes a change to the match, and brings the screen up to date."""

_SWITCHES = ("chance_bar", "coach")


class Assistant:
    """A part of the table and of the score pad.

    When the Hint button goes away, its focus passes to the control with the id `fallback_focus`.
    """

    def __init__(
        self, services: Services, tasks: Tasks, change: Change, fallback_focus: str
    ) -> None:
        self._services, self._tasks, self._change = services, tasks, change
        self._fallback_focus = fallback_focus
        self._match: Match | None = None
        self._deciding = False
        self._hint: Hint | None = None
        self._checking = False
        self._asking = False
        self._on_from_start = False
        """Whether a switch has been on since the first turn, which may have needed no help."""
        self._gauged: Game | None = None
        self._gauging: asyncio.Future[None] | None = None
        self._chance: tuple[float, str] | None = None
        """The chance on show, and its caption."""

    def follow(
        self, match: Match | None, shown: Game | None = None, deciding: bool = False
    ) -> None:
        """Follow the game on show, or with None go away. `deciding` while a person may move."""
        self._match = match if shown and not shown.over else None
        can_choose = bool(shown and (shown.dice or shown.offer or shown.can_bank))
        self._deciding = deciding and can_choose and self._match is not None
        self._watch_switches()
        begun = self._match and shown and shown.events and shown.seats > 1 and not self._asking
        self._gauge(shown if begun and self._services.settings.get("chance_bar", False) else None)
        self._services.browser.redraw()

    def view(self) -> Node | None:
        """The chance to win and the Hint button."""
        if self._match is None:
            return None
        chance, caption = self._chance or (None, "")
        if chance is None:
            caption = self.mark(self._match)
        label = say("advice.best" if self._current_hint else "advice.hint")
        return h(
            "div.assistant",
            h("p", h("strong", "" if chance is None else percent(chance)), h("small", caption)),
            button("hint", label, self.hint) if self._deciding else None,
            h("span.gauge", data_on=chance is not None, style={"share": chance or 0}),
            id="assistant",
            data_fallback_focus=self._fallback_focus,
        )

    def _is_still(self, match: Match, game: Game) -> bool:
        """Whether nothing has moved on during a wait."""
        return self._match is match and match.game is game

    # What help costs

    def cost(self, match: Match) -> str:
        """What the player is told before help, unless that would change nothing."""
        if not is_win_rated(match.record):
            return ""
        is_late = is_past_first_turn(match.record) and not self._on_from_start
        return say("advice.cost.late" if is_late else "advice.cost.early")

    def mark(self, match: Match) -> str:
        """The words on the felt that show what help has cost."""
        record = match.record
        if match.you is None or len(record.seats) == 1 or "Assisted" not in record.notes:
            return ""
        return say("advice.win_unrated" if is_rated(record) else "advice.unrated")

    def _note_help(self) -> None:
        self._change(lambda match: match.mark_assisted(from_start=self._on_from_start))

    async def _agrees(self, match: Match, title: str, yes: str) -> bool:
        """Whether the player wants help, once told its `cost`."""
        if not (cost := self.cost(match)):
            return True
        return bool(
            await self._services.dialogs.ask(title, cost, yes=yes, no=say("advice.cost.no"))
        )

    def _watch_switches(self) -> None:
        """Ask before a switch that was turned on during a game, at a cost, takes effect."""
        match, settings = self._match, self._services.settings
        if not any(settings.get(key, False) for key in _SWITCHES):
            self._on_from_start = False
        elif match and not is_past_first_turn(match.record):
            self._on_from_start = True
        elif match and self.cost(match) and not (self._on_from_start or self._asking):
            self._asking = True
            self._tasks.spawn(self._confirm_switches(match))

    async def _confirm_switches(self, match: Match) -> None:
        agreed = await self._agrees(match, say("advice.cost.help"), say("advice.cost.use_help"))
        self._asking = False
        if not agreed:
            self._services.settings.adopt(dict.fromkeys(_SWITCHES, False))
        elif self._match is match:
            self._note_help()

    # The hint

    @property
    def _current_hint(self) -> Hint | None:
        """The last hint, for as long as its dice stay selected."""
        hint, match = self._hint, self._match
        if hint and match and self._deciding and hint.game is match.game:
            return hint if is_selected(hint.game, hint.best, match.selected) else None
        return None

    async def hint(self) -> None:
        """Select the best dice and say why. Asked again, list the choices."""
        match = self._match
        if match is None or not self._deciding:
            return
        if shown := self._current_hint:
            self._services.dialogs.show(say("advice.best"), lambda: [shown.table])
            return
        game = match.game
        if not await self._agrees(match, say("advice.cost.hint"), say("advice.cost.show_hint")):
            return
        hint = await (await load_advisor(self._services)).hint(game)
        if self._is_still(match, game):
            self._note_help()
        if self._is_still(match, game):
            self._hint = hint
            self._change(lambda match: match.select(places_kept(game, hint.best)))

    def decorate(self, scene: Scene) -> Scene:
        """The scene with the hint in it, if there is one."""
        if not (hint := self._current_hint):
            return scene
        return scene._replace(
            news="",
            prompt=hint.sentence,
            hinted=True,
            roll=scene.roll._replace(advised=scene.roll.choice == hint.best),
            bank=scene.bank._replace(advised=scene.bank.choice == hint.best),
        )

    # The coach

    def confirm_choice(self, choice: Choice, play: Callable[[Choice], object]) -> None:
        """Play a choice, unless the coach is on and talks the player out of it."""
        if self._checking:
            return
        if self._match and self._deciding and self._services.settings.get("coach", False):
            self._checking = True
            self._tasks.spawn(self._coach(self._match, choice, play))
        else:
            play(choice)

    async def _coach(self, match: Match, choice: Choice, play: Callable[[Choice], object]) -> None:
        game = match.game
        try:
            warning = await (await load_advisor(self._services)).warning(game, choice)
        finally:
            self._checking = False
        if self._is_still(match, game):
            self._note_help()
        if warning and self._is_still(match, game):
            title, yes, no = say("advice.coach_title"), say("advice.play_on"), say("advice.rethink")
            if not await self._services.dialogs.ask(title, warning, yes=yes, no=no):
                return
        if self._is_still(match, game):
            play(choice)

    # The chance to win

    def _gauge(self, game: Game | None) -> None:
        if game is self._gauged:
            return
        self._gauged = game
        if self._gauging:
            self._gauging.cancel()
        if game and self._match:
            self._gauging = self._tasks.spawn(self._show_chance(self._match, game))
        else:
            self._chance = None

    async def _show_chance(self, match: Match, game: Game) -> None:
        seat = game.seat if match.you is None else match.you
        chance, is_exact = await (await load_advisor(self._services)).chance(game, seat)
        if "Assisted" not in match.record.notes:
            self._note_help()
        key = "advice.to_win" if is_exact else "advice.to_win_roughly"
        self._chance = chance, Voice(match.seats, match.you).of(seat, key)
        self._services.browser.redraw()
