"""The route `tv`: asking for a code, and following a show by the relays or on this device."""

import asyncio
from typing import NamedTuple

from farkle.engine.errors import FarkleError
from farkle.play.online.code import read_code, show_code
from farkle.play.tv.channel import SILENCE, Channel
from farkle.play.tv.scoreboard import Scoreboard
from farkle.ui.core.buttons import link_button
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.screen import Screen
from farkle.ui.core.services import Services
from farkle.ui.core.updating import update_button
from farkle.ui.parts.controls import text_field
from farkle.ui.text import say
from farkle.ui.text.errors import say_error
from farkle.ui.tv.line import Line
from farkle.ui.tv.sending import current_show
from farkle.ui.tv.view import scoreboard_view
from farkle.ui.tv.words import news

HERE = "here"
_PATIENCE = 4
"""The seconds for which trouble goes unmentioned, since most passes sooner."""
_CORRECTION_SHOWS = 8


def open_screen(services: Services, argument: str) -> "CodeEntry | Tv":
    """The show with a code, this device's own at `here`, or the field for a code."""
    if argument.lower() == HERE:
        return OwnTv(services)
    try:
        return RelayedTv(services, read_code(argument)) if argument else CodeEntry(services)
    except FarkleError as error:
        return CodeEntry(services, say_error(error))


class CodeEntry(Screen[tuple[str, str]]):
    """Its state is what has been typed, and what is wrong with it."""

    first_focus = "#tv-code-field"

    def __init__(self, services: Services, problem: str = "") -> None:
        super().__init__(services, ("", problem))
        self.title = say("tv.scoreboard")

    def _type(self, typed: str) -> None:
        self.state = typed, ""

    def _watch(self) -> None:
        typed = self.state[0]
        try:
            self.services.browser.go(f"tv/{show_code(read_code(typed))}")
        except FarkleError as error:
            self.state = typed, say_error(error)

    def view(self) -> Node:
        typed, problem = self.state
        field = text_field(
            "tv-code-field",
            typed,
            self._type,
            autocapitalize="characters",
            spellcheck="false",
        )
        form = h(
            "form.card.tv-entry",
            h("label", say("tv.type_code"), for_="tv-code-field"),
            field,
            h("p.problem", problem, role="alert"),
            h("button.button.primary.large", say("tv.watch")),
            on_submit=self._watch,
        )
        return self.page("narrow", form)


class TvState(NamedTuple):
    """What is known of a show."""

    board: Scoreboard | None = None
    trouble: str = ""
    """Why there is no board, or why it may be out of date: a key under `tv.trouble`."""
    is_corrected: bool = False


class Tv(Screen[TvState]):
    """Shows a scoreboard, and has no way to change it."""

    fills_window = True
    first_focus = "#main"

    def __init__(self, services: Services) -> None:
        super().__init__(services, TvState())
        self.title = say("tv.scoreboard")
        self._correction_ends: asyncio.Future[None] | None = None

    def show(self, board: Scoreboard | None, trouble: str) -> None:
        """Take in how the show stands."""
        before = self.state.board
        if (board, trouble) != self.state[:2]:
            self.state = self.state._replace(board=board, trouble=trouble)
            self.services.browser.keep_awake(self, board is not None)
        if before and board and board.game == before.game and board != before:
            self._mark(before, board)

    def _mark(self, before: Scoreboard, board: Scoreboard) -> None:
        """Mark what has changed within one game."""
        if board.revision > before.revision:
            self.state = self.state._replace(is_corrected=True)
            if self._correction_ends:
                self._correction_ends.cancel()
            self._correction_ends = self.tasks.later(_CORRECTION_SHOWS, self._end_correction)
        if board.winners and not before.winners and self.services.settings.get("sound", True):
            self.services.browser.play_sound("win")

    def _end_correction(self) -> None:
        self.state = self.state._replace(is_corrected=False)

    def close(self) -> None:
        self.services.browser.keep_awake(self, False)
        super().close()

    def view(self) -> Node:
        board, trouble, is_corrected = self.state
        if board:
            warning = say(f"tv.stale.{trouble}") if trouble else ""
            return scoreboard_view(board, warning, is_corrected=is_corrected)
        other = link_button("ivory.large", say("tv.other_code"), "tv")
        onward = update_button(self.services, "primary.large") if trouble == "newer" else other
        return h(
            "div.felt.tv.tv-empty",
            h("h1", say("tv.scoreboard")),
            h("p", say(f"tv.trouble.{trouble or 'seeking'}"), role="status", id="tv-notice"),
            onward if trouble else None,
            id="tv",
        )


class OwnTv(Tv):
    """Follows this device's show through storage, and so needs no network."""

    def start(self) -> None:
        self.other_tab_acted()

    def other_tab_acted(self) -> None:
        show = current_show(self.services)
        self.show(show and show.board, "" if show else "none_here")


class RelayedTv(Tv):
    """Follows the show with a code."""

    def __init__(self, services: Services, code: str) -> None:
        super().__init__(services)
        self._code, self._line = code, Line(services)
        self._was_well_at = asyncio.get_event_loop().time()

    def start(self) -> None:
        self.tasks.spawn(self._line.run(self._code, self._step))

    def _mark(self, before: Scoreboard, board: Scoreboard) -> None:
        """Unlike a second window, this device has nobody else to say the scores aloud."""
        super()._mark(before, board)
        if board.turns > before.turns and self.services.settings.get("speech", False):
            self.services.browser.speak(news(board))

    async def _step(self, channel: Channel | None) -> bool:
        if channel:
            await channel.receive(self.services.browser.now())
        board, now = channel.board if channel else None, asyncio.get_running_loop().time()
        trouble = ""
        if channel and (channel.is_newer or channel.is_stopped):
            board, trouble = None, "newer" if channel.is_newer else "stopped"
        elif not (channel and board and channel.relays.connected):
            if now - self._was_well_at > _PATIENCE:
                reach = self._line.reach
                trouble = {"connected": "not_found", "insecure": reach}.get(reach, "offline")
        else:
            self._was_well_at = now
            # A result stays true while the phone sleeps.
            trouble = "silent" if now - channel.heard_at > SILENCE and not board.winners else ""
        self.show(board, trouble)
        return True
