"""Help during play: the hint, the chance to win and the coach.

Nothing of the strategy is imported until one of them is used, and using one marks the game.
"""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING

from farkle.engine.game import Game
from farkle.play.match import Match, places_of
from farkle.play.settings import Settings
from farkle.play.standing import your_seat
from farkle.strategy.choice import Choice
from farkle.web.dom import Element, button, el, fill, flag, pass_focus, put, set_text, style
from farkle.web.table.view import View
from farkle.web.tasks import spawn
from farkle.web.wording import percent, say

if TYPE_CHECKING:
    from farkle.strategy.advice import Advice

Change = Callable[[Callable[[Match], None]], object]
"""Makes a change to the match and redraws."""


class Assistant:
    """Draws itself into `node`, for the table or the score pad.

    When the Hint button goes away, its focus passes to the control whose id is `heir`.
    """

    def __init__(self, settings: Settings, node: Element, change: Change, heir: str) -> None:
        self._settings, self._node, self._change, self._heir = settings, node, change, heir
        self._match: Match | None = None
        self._deciding = False
        self._hinted: tuple[Game, list[Advice]] | None = None
        self._gauged: Game | None = None
        self._gauging: asyncio.Task[None] | None = None
        self._vetting = False
        self._chance, self._mark, self._bar = el("strong"), el("small"), el("span.gauge")
        self._button = button("hint", say("advice.hint"), self.hint)
        fill(node, el("p", self._chance, self._mark), self._button, self._bar)

    def attend(
        self, match: Match | None, shown: Game | None = None, deciding: bool = False
    ) -> None:
        """Follow the game on show, or with None go away. `deciding` while a person may move."""
        self._match = match if shown and not shown.over else None
        can_choose = bool(shown and (shown.dice or shown.offer or shown.can_bank))
        self._deciding = deciding and can_choose and self._match is not None
        if not self._deciding:
            pass_focus(self._button, self._heir)
        self._node.hidden = self._match is None
        if self._match is None or shown is None:
            self._gauge(None)
            return
        self._node.dataset.deciding = flag(self._deciding)
        put(self._button, aria_disabled=flag(not self._deciding))
        set_text(self._button, say("advice.all" if self._hint else "advice.hint"))
        self._gauge(shown if self._settings.get("chance_bar", False) and shown.events else None)
        if self._gauged is None:
            assisted = "Assisted" in self._match.record.notes
            set_text(self._mark, say("advice.assisted") if assisted else "")

    # The hint

    @property
    def _hint(self) -> list[Advice] | None:
        """The ranking behind the hint, for as long as its dice stay selected."""
        if self._hinted and self._match and self._deciding:
            game, ranking = self._hinted
            if game is self._match.game and ranking[0].keep == self._match.selected_faces:
                return ranking
        return None

    async def hint(self) -> None:
        """Ring the best dice and say why. Asked again, list every choice."""
        from farkle.web.explaining import show_ranking

        match = self._match
        if match is None or not self._deciding:
            return
        game = match.game
        if self._hint:
            show_ranking(game, self._hint)
        elif ranking := await self._ranking(match):
            self._hinted = game, ranking
            self._change(lambda match: match.select(places_of(ranking[0].keep, game.dice)))

    def dress(self, view: View) -> View:
        """The view with the hint in it, if there is one."""
        if not (self._hinted and (ranking := self._hint)):
            return view
        from farkle.web.explaining import hint_sentence

        name = "bank" if ranking[0].bank or ranking[0].carry else "roll"
        view = view._replace(news="", prompt=hint_sentence(self._hinted[0], ranking))
        return view._replace(**{name: getattr(view, name)._replace(advised=True)})

    async def _ranking(self, match: Match) -> list[Advice] | None:
        """Every choice now, or None if the game has moved on meanwhile."""
        from farkle.web.thinking import ranking

        game = match.game
        found = await ranking(game)
        if self._match is match and match.game is game:
            self._change(Match.mark_assisted)
        return found if self._match is match and match.game is game else None

    # The coach

    def vet(self, choice: Choice, play: Callable[[Choice], object]) -> None:
        """Play a choice, unless the coach is on and talks the player out of it."""
        if self._vetting:
            return
        if self._match and self._deciding and self._settings.get("coach", False):
            self._vetting = True
            spawn(self._coach(self._match, choice, play))
        else:
            play(choice)

    async def _coach(self, match: Match, choice: Choice, play: Callable[[Choice], object]) -> None:
        from farkle.web.explaining import coach_allows

        game = match.game
        try:
            ranking = await self._ranking(match)
            allowed = ranking is not None and await coach_allows(game, ranking, choice)
        finally:
            self._vetting = False
        if allowed and self._match is match and match.game is game:
            play(choice)

    # The chance to win

    def _gauge(self, game: Game | None) -> None:
        if game is self._gauged:
            return
        self._gauged = game
        if self._gauging:
            self._gauging.cancel()
        if game and self._match:
            self._gauging = spawn(self._show_chance(self._match, game))
        else:
            set_text(self._chance, "")
            put(self._bar, data_on=None)

    async def _show_chance(self, match: Match, game: Game) -> None:
        from farkle.web.explaining import basis
        from farkle.web.thinking import chances

        you = your_seat(match.record)
        seat = game.seat if you is None else you
        chance = (await chances(game))[seat]
        if "Assisted" not in match.record.notes:
            self._change(Match.mark_assisted)
        set_text(self._chance, percent(chance))
        key = "advice.to_win_named" if you is None else "advice.to_win"
        set_text(self._mark, say(key, name=match.seats[seat].name, basis=basis(game)))
        put(style(self._bar, share=chance), data_on=True)
