"""Keeping a screen in step with its game, and replacing it when the game needs another."""

from abc import abstractmethod
from collections.abc import Callable
from typing import TypeVar

from farkle.play.online.session import Session
from farkle.play.storage.store import TABLE
from farkle.ui.core.playing import playing_route, remember_playing
from farkle.ui.core.screen import Screen
from farkle.ui.core.services import Services
from farkle.ui.online.filing import file_record, recalled, remember
from farkle.ui.online.glances import game_route
from farkle.ui.online.hub import Hub

State = TypeVar("State")

_AWAKE_FOR = 180
"""The seconds for which the screen stays on after the last move."""


def open_again(services: Services) -> None:
    """Open the address afresh, for the screen that it now needs."""
    services.browser.go(services.browser.route)


def stage_of(session: Session) -> str:
    """Which screen a game needs: "invitation", "lobby", "closed", "table" or "ending"."""
    view = session.view
    if view.phase == "lobby":
        is_in = any(hello.id == session.saved.me for hello in view.people)
        return "lobby" if is_in else "invitation"
    if view.phase == "closed":
        return "closed"
    return "table" if view.phase == "playing" or view.game.over else "ending"


class Follower:
    """Has a screen updated while its game is at one stage, and replaced at the next."""

    def __init__(self, hub: Hub, session: Session, update: Callable[[], object]) -> None:
        self._hub, self._session, self._update = hub, session, update
        self._services, self._stage = hub.services, (stage_of(session), session.seat)

    def start(self) -> None:
        """Begin, now that the screen is open."""
        services, session = self._services, self._session
        route = game_route(session.saved.code)
        # Anybody else's address keeps its copy of the game, to be opened in another browser.
        if session.saved.secret and services.browser.route != route:
            services.browser.replace_route(route)
        file_record(services.store, session)
        self._hub.show(session.saved.code, self._changed)
        self._note_whereabouts()

    def stop(self) -> None:
        """End, now that the screen is closing."""
        self._hub.hide()
        self._services.browser.keep_awake(self, False)

    def saw_ending(self) -> None:
        """Note that the player has seen how the game ended, and any offer of a rematch."""
        session = self._session
        if (ending := recalled(session, "ending", "")) != recalled(session, "ending_seen", ""):
            remember(session, ending_seen=ending)
            self._hub.catch_up()

    def _changed(self) -> None:
        session = self._session
        if (stage_of(session), session.seat) != self._stage:
            open_again(self._services)
            return
        self._update()
        is_live = session.saved.is_current and session.waited < _AWAKE_FOR
        self._services.browser.keep_awake(self, is_live)
        if not session.is_playing and stage_of(session) != "lobby":
            self._note_whereabouts()

    def _note_whereabouts(self) -> None:
        session, settings = self._session, self._services.settings
        route = game_route(session.saved.code)
        if session.is_playing or stage_of(session) == "lobby":
            settings.set(online_rules=session.logs.rules.to_dict())  # For `rules_in_play`.
            remember_playing(settings, route)
        elif playing_route(settings) == route:
            remember_playing(settings, TABLE)


class GamePage(Screen[State]):
    """A page about a game. Its state is whatever `look` gives, and it redraws if that changes."""

    def __init__(self, hub: Hub, session: Session) -> None:
        self.hub, self.session = hub, session
        super().__init__(hub.services, self.look())
        self.follower = Follower(hub, session, self.update)

    @abstractmethod
    def look(self) -> State:
        """What the screen needs to know of the game as it stands."""

    def update(self) -> None:
        """Catch up with the game."""
        if (state := self.look()) != self.state:
            self.state = state

    def start(self) -> None:
        self.follower.start()

    def close(self) -> None:
        self.follower.stop()
        super().close()
