"""Calling the player to a game that wants them: by notice, sound, tab title and badge."""

from farkle.play.online.saved import Saved
from farkle.ui.core.buttons import link_button
from farkle.ui.core.services import Services
from farkle.ui.core.transport import Transport
from farkle.ui.online.glances import Glance, game_route, glance_at, glances
from farkle.ui.text import say

_TOPIC = "online"


class Attention:
    """Keeps the list of games, and tells of each new call once."""

    def __init__(self, services: Services, transport: Transport) -> None:
        self._services, self._transport = services, transport
        self._games: dict[str, Glance] = {}
        self.read_all()
        self._drawn = self._games.copy()
        self._sounded = self._calls
        self._told: set[tuple[str, str]] = set()
        self._on_notice: tuple[str, str] | None = None
        self._badge = -1

    @property
    def _calls(self) -> set[tuple[str, str]]:
        return {(code, game.status) for code, game in self._games.items() if game.is_calling}

    def read_all(self) -> bool:
        """Read the list from storage. Returns whether it has changed."""
        before = self._games
        self._games = {game.code: game for game in glances(self._services.shelf)}
        return before != self._games

    def read(self, saved: Saved) -> None:
        """Take in a change to one game."""
        if game := glance_at(saved):
            self._games[saved.code] = game
        else:
            self._games.pop(saved.code, None)

    def call(self, shown: str, *, may_sound: bool) -> None:
        """Catch up with the list. `shown` is the code of the game on the screen."""
        services, calls = self._services, self._calls
        if self._drawn != self._games:
            self._drawn = self._games.copy()
            if not shown:
                services.on_stored()
        if (count := sum(status in ("turn", "start") for _, status in calls)) != self._badge:
            self._badge = count
            self._transport.set_badge(count)
        is_hidden = services.browser.hidden
        flag = say("online.calling") if count and is_hidden else ""
        if flag != services.notices.tab_flag:
            services.notices.flag_tab(flag)
        is_new = any(is_hidden or code != shown for code, _ in calls - self._sounded)
        if is_new and may_sound and services.settings.get("sound", True):
            services.browser.play_sound("call")
        self._sounded = calls
        self._show_notice(calls, shown)

    def _show_notice(self, calls: set[tuple[str, str]], shown: str) -> None:
        notices, is_home = self._services.notices, self._services.browser.route == "home"
        in_sight = {call for call in calls if is_home or call[0] == shown}
        self._told = (self._told & calls) | in_sight
        if self._on_notice and self._on_notice not in calls - in_sight:
            self._on_notice = None
            notices.dismiss(_TOPIC)
        untold = (g for g in self._games.values() if (g.code, g.status) in calls - self._told)
        if not self._on_notice and (game := next(untold, None)):
            self._on_notice = game.code, game.status
            self._told.add(self._on_notice)
            way = link_button("small.primary", say("online.open"), game_route(game.code))
            notices.show(_TOPIC, game.headline, way, on_dismiss=self._waved_away)

    def _waved_away(self) -> None:
        self._told, self._on_notice = self._calls, None
