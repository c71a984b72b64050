"""An online game on the table."""

import asyncio
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from farkle.engine.events import Event, Keep
from farkle.engine.scoring import DICE
from farkle.play.games.modes import ONLINE_GAME
from farkle.play.online.session import Session
from farkle.strategy.choice import Choice
from farkle.ui.core.buttons import button, icon_button, link_button
from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.online.filing import recalled, remember
from farkle.ui.online.following import Follower
from farkle.ui.online.hub import Hub
from farkle.ui.online.rematch import rematch_button
from farkle.ui.online.sending import IN_REACH, GameLink
from farkle.ui.online.table.absence import AbsenceNotices
from farkle.ui.online.table.match import OnlineMatch
from farkle.ui.online.table.reactions import Reactions
from farkle.ui.online.table.sheets import GameSheets
from farkle.ui.result.links import review_link
from farkle.ui.table.frames import Frame
from farkle.ui.table.scene import Scene
from farkle.ui.table.screen import Table
from farkle.ui.text import say

_LONGEST_KEEP = 0.2
"""Seconds for which a friend's keep may hold up the dice that they can already see."""
_LIVE_FOR = 60
"""The seconds after a friend's move in which they count as playing now."""
_SELECTION_SETTLES = 0.3


class _Seen(NamedTuple):
    """What the table takes from a game beside its logs. It is drawn again when this changes."""

    reach: str
    is_live: bool
    is_busy: bool
    is_delivered: bool


def _playback_start(session: Session) -> int:
    """How many events the player has seen. No more than a round is played back."""
    game, seat = session.view.game, session.seat
    moved = len(game.events) if seat is None else session.view.board.last_moved[seat]
    seen = recalled(session, "seen", moved)
    if seen >= len(game.events):
        return len(game.events)
    recent = (before for before, _, _ in game.replay() if before.turns >= game.turns - game.seats)
    return max(seen, len(next(recent).events))


class OnlineTable(Table):
    """Plays out what the logs say, and offers the link while somebody else is up."""

    match: OnlineMatch

    def __init__(self, hub: Hub, session: Session) -> None:
        match = OnlineMatch(session)
        if (start := _playback_start(session)) < len(match.game.events):
            match.rewind(start)
        super().__init__(hub.services, match, ONLINE_GAME)
        self._hub, self._session = hub, session
        self._sender = GameLink(hub, session)
        self._absences = AbsenceNotices(hub.services.notices, session)
        self._reactions = Reactions(hub.services, self.tasks, self._react_with)
        self._sheets = GameSheets(hub, session, self._sender, self._reactions, self._tv)
        self._follower = Follower(hub, session, self._update)
        self._seen = self._look()
        self._logs: object = None
        self._selection_sent: tuple[int, list[int]] = 0, []
        self._selection_due: asyncio.Future[None] | None = None
        self._friends_selection: tuple[int, list[int]] = 0, []

    def start(self) -> None:
        self._follower.start()
        self._hub.courier.on_signal = self._signalled
        super().start()
        self._update()

    def close(self) -> None:
        self._hub.courier.on_signal = lambda *_: None
        self._follower.stop()
        self._absences.close()
        super().close()

    def has_the_floor(self) -> bool:
        return self._hub.courier.in_charge

    def tv_sources(self) -> tuple[str, ...]:
        """A show goes on into the game's rematch."""
        return self._session.saved.code, self._session.logs.terms.after

    # The view

    def decorate(self, scene: Scene) -> Scene:
        game, seen = self.state.game, self._seen
        if game.over or self.match.is_mine(game.seat) or seen.is_busy or self._logs is None:
            return scene
        name = scene.scores[game.seat].name
        if self._session.seat is None:
            return scene._replace(prompt=say("online.watching", name=name))
        if seen.reach not in IN_REACH:
            key = "online.send_it" if self._spoke_last else "online.await_link"
            return scene._replace(prompt=say(key, name=name))
        if seen.is_live or not seen.is_delivered:
            return scene
        return scene._replace(prompt=say("online.waiting", name=name))

    def on_felt(self) -> Sequence[Child]:
        return [self._reactions.bubble()]

    def toolbar(self) -> Sequence[Child]:
        opener = icon_button("door-friends", say("online.game"), self._sheets.show_game, id="game")
        return [*super().toolbar(), opener]

    def under_the_thumb(self) -> Child:
        game = self.state.game
        if game.over or self.match.is_mine(game.seat):
            return None
        if self._session.seat is None:
            return h("div.turn-link", button("ivory", say("online.mine"), self._sheets.show_seats))
        if self._seen.is_live:
            return self._reactions.buttons()
        if self._is_behind or self._seen.is_busy:
            return None
        message = say("online.message.turn", name=self.match.seats[game.seat].name)
        return self._sender.under_the_thumb(message)

    def endings(self) -> Sequence[Node]:
        new_game = link_button("ivory", say("online.new_game"), "online")
        if self._session.seat is None:
            return [new_game]
        must_send = self._spoke_last and self._seen.reach not in IN_REACH
        send = button(
            "primary" if must_send else "ivory", say("online.send"), self._sheets.show_result
        )
        return [
            rematch_button(self._hub, self._session, "ivory" if must_send else "primary"),
            review_link(self.match.record),
            send if self._spoke_last else new_game,
        ]

    def turn_passed(self) -> None:
        self._note_seen()
        self.services.browser.guard_taps()  # Roll, the link and the reactions share one place.

    def paced(self, frames: Iterable[Frame], event: Event, *, mine: bool) -> Iterable[Frame]:
        game = self.state.game
        is_latest = len(self.match.game.events) - len(game.events) <= 2
        if mine or not (isinstance(event, Keep) and is_latest) or self.match.seats[game.seat].level:
            return frames
        frames = list(frames)
        scale = min(1, _LONGEST_KEEP / sum(frame.seconds for frame in frames))
        return [frame._replace(seconds=frame.seconds * scale) for frame in frames]

    # Keeping up with the game

    @property
    def _spoke_last(self) -> bool:
        session = self._session
        has_just_left = session.seat in session.view.left and not session.view.game.over
        return has_just_left or session.view.board.mover == session.saved.me

    def _look(self) -> _Seen:
        session = self._session
        reach = self._hub.reach(session.saved.code)
        is_live = reach == "connected" and not self._spoke_last and session.waited < _LIVE_FOR
        is_delivered = self._hub.is_delivered(session)
        return _Seen(reach, is_live and self._reactions.is_on, session.is_busy, is_delivered)

    def _update(self) -> None:
        session, match = self._session, self.match
        self._absences.update()
        before, self._seen = self._seen, self._look()
        if self.state.result:
            self._follower.saw_ending()
        if self._logs is session.saved.logs and self._seen == before:
            return
        self._logs, events, seats = session.saved.logs, match.game.events, match.seats
        match.catch_up()
        self._show_friends_selection()
        if match.seats != seats or match.game.events[: len(events)] != events:
            self.show_afresh()
        else:
            self.proceed()
            self.services.browser.redraw()  # During an animation, `proceed` draws nothing.

    def _show_waiting(self) -> None:
        super()._show_waiting()
        self._note_seen()
        self._send_selection_soon()

    def _note_seen(self) -> None:
        remember(self._session, seen=len(self.state.game.events))

    def _play(self, choice: Choice) -> None:
        self._hub.take_charge()  # Only the tab in charge finishes a roll.
        super()._play(choice)
        self._seen = self._look()

    # Signals, which reach only those who are there

    def _signal(self, value: object) -> None:
        self.tasks.spawn(self._hub.courier.signal(self._session, value))

    def _react_with(self, reaction: str) -> None:
        self._signal({"say": reaction})

    def _send_selection_soon(self) -> None:
        """Relays limit what is sent, so it goes only when settled, and if a friend is there."""
        match, throws = self.match, self._session.view.board.throws
        if self._selection_due:
            self._selection_due.cancel()
        if match.my_turn and match.game.dice and throws[-1].witness:
            send = partial(self._send_selection, match.game.throws, sorted(match.selected))
            self._selection_due = self.tasks.later(_SELECTION_SETTLES, send)

    def _send_selection(self, throw: int, places: list[int]) -> None:
        sent_for, sent = self._selection_sent
        if places != (sent if sent_for == throw else []):
            self._selection_sent = throw, places
            self._signal({"throw": throw, "selected": places})

    def _signalled(self, session: Session, seat: int, value: Any) -> None:
        if session is not self._session:
            return
        match value:
            case {"say": str(reaction)}:
                self._reactions.hear(self.match.seats[seat].name, reaction)
            case {"throw": int(throw), "selected": [*places]} if seat == session.view.game.seat:
                self._friends_selection = throw, [n for n in range(DICE) if n in places]
                self._show_friends_selection()
                self.proceed()

    def _show_friends_selection(self) -> None:
        (throw, places), game = self._friends_selection, self.match.game
        if throw == game.throws and game.dice and not self.match.my_turn:
            self.match.show_selection(places)
