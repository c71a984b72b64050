"""The end of a game that people left, which the table cannot show."""

from farkle.play.games.placings import departures
from farkle.play.online.session import Session
from farkle.ui.core.buttons import button, link_button
from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.online.filing import has_result, record_for
from farkle.ui.online.following import GamePage
from farkle.ui.online.hub import Hub
from farkle.ui.online.rematch import rematch_button
from farkle.ui.online.sending import GameLink
from farkle.ui.online.table.absence import say_left
from farkle.ui.parts.avatars import avatars_of
from farkle.ui.result.card import standings
from farkle.ui.result.facts import series_fact
from farkle.ui.result.links import review_link
from farkle.ui.text import say
from farkle.ui.text.phrases import Voice
from farkle.ui.tv.link import TvLink
from farkle.ui.tv.programme import Programme


class Ending(GamePage[object]):
    """Says who left, who won, and whether it counts. Its state is the logs."""

    def __init__(self, hub: Hub, session: Session) -> None:
        super().__init__(hub, session)
        self._sender = GameLink(hub, session)
        self._tv = TvLink(hub.services, self._programme)
        self._read()

    def look(self) -> object:
        return self.session.saved.logs

    def start(self) -> None:
        self.services.browser.guard_taps(until_quiet=True)
        super().start()

    def update(self) -> None:
        if self.look() != self.state:
            self._read()
        super().update()
        self.follower.saw_ending()

    def _read(self) -> None:
        self._record = record = record_for(self.session)
        self._voice = Voice(record.seats, self.session.seat, departures(record))
        is_played = bool(record.game.events)
        self.title = self._voice.headline(record.game) if is_played else say("online.called_off")
        if is_played:
            self._tv.update()

    def _programme(self) -> Programme:
        session, record = self.session, self._record
        sources = session.saved.code, session.logs.terms.after
        self._voice.avatars = avatars_of(self.services.settings, record.seats, session.seat)
        return Programme(sources, record.game, record.notes, self._voice, is_conceded=True)

    def toolbar(self) -> list[Node]:
        return [self._tv.button()] if self._record.game.events else []

    def view(self) -> Node:
        session, game = self.session, self._record.game
        words = [say_left(session, seat) for seat in session.view.left]
        words += [] if game.events else [say("online.unplayed")]
        card = h("section.card", h("p", " ".join(words), role="status"), *self._result())
        link = h(
            "section.card",
            h("p", say("online.tell_result")),
            self._sender.field(say("online.turn_link")),
            self._sender.button("plain", say("online.share"), say("online.message.over")),
        )
        return self.page("narrow.online.ending", card, None if session.seat is None else link)

    def _result(self) -> list[Child]:
        session, counts = self.session, has_result(self.session)
        series = series_fact(session.view.series, self._voice)
        back = button("primary", say("online.here"), session.come_back)
        colour = "ivory" if session.may_come_back else "primary"
        actions = h(
            "div.row",
            back if session.may_come_back else None,
            rematch_button(self.hub, session, colour) if counts else None,
            review_link(self._record) if counts else None,
            link_button("ivory", say("online.new_game"), "online"),
        )
        return [
            standings(self._record.game, self._voice) if self._record.game.events else None,
            h("p.series-line", h("strong", series.figure), " ", series.caption) if counts else None,
            actions,
        ]
