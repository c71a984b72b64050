"""The sheets of the online table: the game's own, the seats to take back, and the last link."""

from functools import partial

from farkle.play.online.session import Session
from farkle.ui.core.buttons import button, link_button
from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.online.filing import seats_of
from farkle.ui.online.hub import Hub
from farkle.ui.online.sending import GameLink, say_reach
from farkle.ui.online.table.reactions import Reactions
from farkle.ui.text import say
from farkle.ui.tv.link import TvLink


class GameSheets:
    """What the table has no room for."""

    def __init__(
        self, hub: Hub, session: Session, sender: GameLink, reactions: Reactions, tv: TvLink
    ) -> None:
        self._hub, self._session, self._sender, self._reactions = hub, session, sender, reactions
        self._dialogs, self._tv = hub.services.dialogs, tv

    def show_game(self) -> None:
        """The reactions, the connection, the link and Resign."""
        self._dialogs.show(say("online.game"), self._game)

    def show_seats(self) -> None:
        """For a watcher: the people that they may be."""
        self._dialogs.show(say("online.who"), self._seats)

    def show_result(self) -> None:
        """The link to a game that has ended."""
        self._dialogs.show(say("online.send"), self._result)

    def _game(self) -> list[Child]:
        session, reactions = self._session, self._reactions
        reach = self._hub.reach(session.saved.code)
        can_react = session.seat is not None and reach == "connected"
        resign = button("plain", say("online.resign"), self._resign) if session.is_playing else None
        return [
            reactions.buttons() if can_react else None,
            reactions.switch(),
            button("plain", say("tv.title"), self._tv.open_sheet),
            h("p", say_reach(reach), id="connection", data_connected=reach == "connected"),
            self._sender.field(say("online.game_link"), "game-link"),
            h("small", say("online.privacy")),
            h("div.row", link_button("plain", say("online.paste"), "online"), resign),
        ]

    def _result(self) -> list[Node]:
        return [
            h("p", say("online.tell_result")),
            self._sender.field(say("online.turn_link")),
            self._sender.button("primary", say("online.share"), say("online.message.over")),
        ]

    def _seats(self) -> list[Node]:
        if self._hub.is_full:
            return [h("p", say("online.too_many"))]
        view, seats = self._session.view, seats_of(self._session)
        choices = (
            button("plain", say("online.i_am", name=seats[n].name), partial(self._take_seat, n))
            for n in range(len(view.people))
            if n not in view.absences.resigned(firmly=True)
        )
        return [h("p", say("online.take_seat")), h("div.stack.tight", *choices)]

    def _take_seat(self, seat: int) -> None:
        self._dialogs.close()
        if self._session.seat is None:
            self._session.take_seat(seat)

    async def _resign(self) -> None:
        view = self._session.view
        ends_it = len(view.left) + 1 >= min(len(view.people), view.game.seats - 1)
        how = "plays_on" if not ends_it else "ends" if view.game.events else "unplayed"
        title, text = say("online.resign_title"), say(f"online.resigning.{how}")
        yes, no = say("online.resign"), say("online.keep_playing")
        if await self._dialogs.ask(title, text, yes=yes, no=no) and self._session.is_playing:
            self._session.resign()
