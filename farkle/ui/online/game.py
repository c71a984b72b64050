"""An online game on the table."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from farkle.engine.events import Event, Keep
from farkle.engine.record import Record, Seat
from farkle.play.games.modes import ONLINE_GAME
from farkle.play.online.board import Board
from farkle.play.online.match import OnlineMatch
from farkle.ui.core.buttons import button, link_button
from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.core.services import Services
from farkle.ui.online.absence import AbsenceNotices, say_of_seats
from farkle.ui.online.following import Follower
from farkle.ui.online.link import Link
from farkle.ui.online.reactions import Reactions
from farkle.ui.online.rematch import Rematch
from farkle.ui.result.links import review_link
from farkle.ui.table.frames import Frame
from farkle.ui.table.scene import Scene
from farkle.ui.table.screen import Table
from farkle.ui.text import say

_NOTICEABLE_WAIT = 1.5
_LONGEST_KEEP = 0.35
"""Seconds for which a friend's keep may hold up the dice that they can already see."""


class _Seen(NamedTuple):
    """All that the table takes from the link. It is drawn again only when this changes."""

    record: Record
    seats: tuple[Seat, ...]
    my_turn: bool
    waiting_line: str
    connected: bool
    rematch_note: str


class OnlineGame(Table):
    """Plays out what arrives in the match, and shows the connection and who is awaited."""

    match: OnlineMatch

    def __init__(self, services: Services, link: Link, match: OnlineMatch) -> None:
        super().__init__(services, match, ONLINE_GAME)
        self._session = link.session
        self._rematch = Rematch(services, link)
        self._absences = AbsenceNotices(services.notices, link.session, match)
        self._reactions = Reactions(services, self.tasks, link.session)
        self._follower = Follower(services, link, self._update)
        self._seen = self._look()

    def start(self) -> None:
        super().start()
        self._follower.start()

    def close(self) -> None:
        self._follower.stop()
        self._absences.close()
        super().close()

    def decorate(self, scene: Scene) -> Scene:
        if self.state.game.over or self.match.my_turn:
            return scene
        return scene._replace(prompt=self._waiting_line())

    def on_felt(self) -> Sequence[Child]:
        connected = self._seen.connected
        line = h(
            "small",
            say("online.connected" if connected else "online.reconnecting"),
            aria_live="polite",
            data_connected="true" if connected else "false",
        )
        resign = button("hint", say("online.resign"), self._resign)
        return [h("div.assistant", h("p", line), resign, id="connection"), self._reactions.bubble()]

    def toolbar(self) -> Sequence[Child]:
        return [*super().toolbar(), self._reactions.opener()]

    def under_the_thumb(self) -> Child:
        game = self.state.game
        is_watching = not (game.over or self.match.is_mine(game.seat))
        return self._reactions.under_the_thumb() if is_watching else None

    def turn_passed(self) -> None:
        if self.match.is_mine(self.state.game.seat):  # Roll is where the reactions were.
            self.services.browser.guard_taps()

    def paced(self, frames: Iterable[Frame], event: Event, *, mine: bool) -> Iterable[Frame]:
        if mine or not isinstance(event, Keep) or self.match.seats[self.state.game.seat].level:
            return frames
        frames = list(frames)
        scale = min(1, _LONGEST_KEEP / sum(frame.seconds for frame in frames))
        return [frame._replace(seconds=frame.seconds * scale) for frame in frames]

    def endings(self) -> Sequence[Node]:
        return [
            self._rematch.button(self._seen.rematch_note),
            review_link(self.match.record),
            link_button("ivory", say("online.new_board"), "online"),
        ]

    def _look(self) -> _Seen:
        match, connected = self.match, self._session.relays.connected > 0
        note = self._rematch.note() if match.game.over else ""
        line = self._waiting_line()
        return _Seen(match.record, match.seats, match.my_turn, line, connected, note)

    def _waiting_line(self) -> str:
        session, board = self._session, self._session.board
        if trouble := session.relays.trouble:
            return say(f"online.trouble.{trouble}")
        if not session.relays.connected and not self.match.game.over:
            return say("online.offline_line")
        awaited = board.awaited
        for_a_move = board.round is not None and board.round.mover in awaited
        # Between a move and its dice there is nothing new to say, unless it takes long.
        if awaited and (for_a_move or session.waited >= _NOTICEABLE_WAIT):
            return say_of_seats("online.waiting_for", self.match, awaited)
        return ""

    def _update(self) -> None:
        self._absences.update()
        self._reactions.update()
        if self.match.game.over:
            self._rematch.follow()
        before, self._seen = self._seen, self._look()
        left = [each.record.notes.get("Left") for each in (before, self._seen)]
        if self._seen.seats != before.seats or left[0] != left[1]:
            self.show_afresh()
        elif self._seen != before:
            self.proceed()
            self.services.browser.redraw()  # During an animation, `proceed` draws nothing.

    async def _resign(self) -> None:
        title, text = say("online.resign_title"), say("online.resign_text")
        yes, no = say("online.resign"), say("online.keep_playing")
        if await self.services.dialogs.ask(title, text, yes=yes, no=no):
            self._session.act(Board.resign)
