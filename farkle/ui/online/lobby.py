"""Before the start: the invitation, and the lobby in which those who accepted it wait."""

from functools import partial
from typing import NamedTuple

from farkle.engine.names import LONGEST_NAME, name_key
from farkle.play.online.code import show_code
from farkle.play.online.logs import Hello
from farkle.play.online.session import Session
from farkle.play.storage.own_dice import own_dice
from farkle.ui.bags.odds import bag_row, bags_odds
from farkle.ui.core.buttons import button, link_button
from farkle.ui.core.nodes import Node, h
from farkle.ui.online.following import GamePage
from farkle.ui.online.glances import game_route
from farkle.ui.online.hub import Hub
from farkle.ui.online.naming import NameField
from farkle.ui.online.rematch import game_before, order_of_play
from farkle.ui.online.sending import IN_REACH, GameLink, say_reach
from farkle.ui.parts.controls import card
from farkle.ui.table import sheets
from farkle.ui.text import listed, say
from farkle.ui.text.names import animal, numbered
from farkle.ui.text.phrases import rules_title


class Gathering(NamedTuple):
    """A game before its start."""

    people: tuple[Hello, ...]
    reach: str
    is_delivered: bool


class _BeforeStart(GamePage[Gathering]):
    def look(self) -> Gathering:
        code = self.session.saved.code
        people, is_delivered = tuple(self.session.view.people), self.hub.is_delivered(self.session)
        return Gathering(people, self.hub.reach(code), is_delivered)

    def rules_button(self) -> Node:
        logs, own = self.session.logs, own_dice(self.services.settings)
        dice = bags_odds(self._holders(), logs.bags, own) if logs.bags else None
        show = partial(sheets.show_rules, self.services.dialogs, logs.rules, dice=dice)
        return button("plain", rules_title(logs.rules), show)

    def _holders(self) -> list[str]:
        guests = [hello.name for hello in self.state.people[1:]]
        return [self.session.logs.host.name, guests[0] if len(guests) == 1 else say("bags.guest")]

    def special_dice(self) -> Node | None:
        """The bags that the host has chosen, for all to see before they play."""
        bags, own = self.session.logs.bags, own_dice(self.services.settings)
        rows = (bag_row(name, bag, own) for name, bag in zip(self._holders(), bags, strict=False))
        return h("div.agreed-bags", h("small", say("bags.title")), *rows) if bags else None


class Closed(_BeforeStart):
    """A game whose host left before the start."""

    def update(self) -> None:
        """Where two rematches were offered at once, this leads on to the one that is played."""
        before = game_before(self.hub, self.session)
        if before and before.view.rematch not in ("", self.session.saved.code):
            if self.session.saved.secret:
                self.hub.accepted.add(before.view.rematch)
            self.services.browser.replace_route(game_route(before.view.rematch))
            self.services.browser.go(game_route(before.view.rematch))

    def start(self) -> None:
        self.title = say("online.called_off")
        super().start()

    def view(self) -> Node:
        words = h("p", say("online.closed", name=self.session.logs.host.name), role="status")
        onward = h("div.row", link_button("primary", say("online.new_game"), "online"))
        return self.page("narrow.online", h("section.card", words, onward))


class Invitation(_BeforeStart):
    """Who invites the player, and to what."""

    def __init__(self, hub: Hub, session: Session) -> None:
        super().__init__(hub, session)
        self.title = say("online.invitation")
        self._name, self._problem = NameField(hub.services), ""

    def start(self) -> None:
        super().start()
        code, before = self.session.saved.code, game_before(self.hub, self.session)
        if code in self.hub.accepted and before and not self.hub.is_full:
            self.hub.accepted.remove(code)
            self.session.join(before.view.people[before.seat or 0].name, before.seat)

    def view(self) -> Node:
        logs, me = self.session.logs, self.session.saved.me
        key = "online.invited_again" if game_before(self.hub, self.session) else "online.invited"
        is_removed = any(guest == me for _, (guest,) in logs.notes("free"))
        is_full = len(self.state.people) >= logs.terms.seats
        note = "online.removed" if is_removed else "online.full" if is_full else ""
        form = h(
            "form.stack.tight",
            self._name.view(),
            h("button.button.primary.large", say("online.join")),
            h("p.problem", self._problem, role="alert"),
            on_submit=self._join,
        )
        content = h(
            "section.card",
            h("p.inviter", say(key, name=logs.host.name)),
            h("p", say(note, name=logs.host.name) if note else say("online.lead"), role="status"),
            self.special_dice(),
            h("div.row", self.rules_button()),
            form,
            h("small", say("online.privacy")),
        )
        return self.page("narrow.online", content)

    def _join(self) -> None:
        session, name, before = self.session, self._name.take(), game_before(self.hub, self.session)
        session.refresh()
        if any(hello.id == session.saved.me for hello in session.view.people):
            return
        if not name:
            self._problem = say("online.name_first")
        elif any(name_key(name) == name_key(hello.name) for hello in session.view.people):
            self._problem = say("online.name_taken", name=name)
        elif self.hub.is_full:
            self._problem = say("online.too_many")
        else:
            session.join(name, before.seat if before else None)
        self.services.browser.redraw()


class Lobby(_BeforeStart):
    """The seats, with the invitation for the host and the way to answer it for a guest."""

    def __init__(self, hub: Hub, session: Session) -> None:
        super().__init__(hub, session)
        self.title = say("online.lobby")
        self._sender = GameLink(hub, session)
        # The whole link would make a code too fine to scan.
        short_link = self.services.browser.link_to(game_route(session.saved.code))
        self._qr = hub.transport.qr_image(short_link) if session.is_host else ""

    def start(self) -> None:
        self.hub.accepted.discard(self.session.saved.code)
        super().start()

    @property
    def _may_start(self) -> bool:
        return 1 < len(self.state.people) <= self.session.logs.terms.seats

    def view(self) -> Node:
        leave = button("plain", say("online.leave"), self._leave)
        actions = h("div.row", self.rules_button(), leave)
        seats = card(
            say("seats.title"), self._seats(), self._series(), self.special_dice(), actions
        )
        news = h("p.lobby-news", self._news(), role="status")
        if not self.session.is_host:
            return self.page("online", news, h("div.columns", self._answer(), seats))
        start = button(
            "primary.large", say("online.start"), self._start, aria_disabled=not self._may_start
        )
        cards = (seats, self._invite()) if self.state.people[1:] else (self._invite(), seats)
        return self.page("online", news, h("div.columns", *cards), h("div.footer", start))

    def _news(self) -> str:
        state, logs = self.state, self.session.logs
        if not self.session.is_host:
            return say("online.status.lobby", names=logs.host.name)
        if len(state.people) > logs.terms.seats:
            return say("online.crowded")
        if self._may_start:
            return say("online.start_when_ready")
        return say("online.invite_now" if state.reach in IN_REACH else "online.invite_by_link")

    def _names(self) -> dict[str, str]:
        people = self.state.people
        names = numbered([hello.name for hello in people], LONGEST_NAME)
        return {hello.id: name for hello, name in zip(people, names, strict=True)}

    def _seats(self) -> Node:
        terms, names = self.session.logs.terms, self._names()
        order = [device for device in order_of_play(self.session) if device in names]
        taken = [self._seat(device, names[device]) for device in order]
        vacant = h("li.empty", say("online.vacant", level=animal(terms.level)))
        return h("ol.lobby", *taken, *[vacant] * (terms.seats - len(taken)))

    def _seat(self, device: str, name: str) -> Node:
        label = say("online.free_named", name=name)
        end = button("small", say("online.free"), partial(self._free, device), aria_label=label)
        is_you, is_host = device == self.session.saved.me, self.session.is_host
        if is_you:
            end = h("span.tag", say("seats.you"))
        return h("li", h("span.name", name, dir="auto"), end if is_you or is_host else None)

    def _series(self) -> Node | None:
        if not (self.session.logs.terms.after and self.state.people[1:]):
            return None
        wins = zip(self._names().values(), self.session.view.series, strict=False)
        scores = [say("online.wins", name=name, wins=count) for name, count in wins]
        return h("p.series-line", say("online.series", scores=listed(scores)))

    def _invite(self) -> Node:
        colour = "plain" if self.state.people[1:] else "primary"
        words = h(
            "div.stack.tight",
            h("h2", say("online.code")),
            h("p.board-code", show_code(self.session.saved.code)),
        )
        return h(
            "section.card",
            self._sender.button(colour, say("online.share"), say("online.message.invite")),
            self._sender.field(say("online.invite_link"), "invite-link"),
            h("div.invite", words, h("img.qr", src=self._qr, alt=say("online.qr")))
            if self.state.reach in IN_REACH
            else h("small", say_reach(self.state.reach)),
        )

    def _answer(self) -> Node:
        host, is_in_reach = self.session.logs.host.name, self.state.reach in IN_REACH
        tell = say("online.tell", name=host)
        key = "online.reach.connecting" if is_in_reach else "online.send_it"
        return h(
            "section.card",
            h("p", say("online.joined" if self.state.is_delivered else key, name=host)),
            self._sender.button("primary", tell, say("online.message.joined")),
            self._sender.field(say("online.turn_link")),
        )

    def _free(self, device: str) -> None:
        self.session.free(device)
        self.services.browser.guard_taps()

    async def _start(self) -> None:
        session, terms = self.session, self.session.logs.terms
        if len(self.state.people) < terms.seats:
            text = say("online.start_short", level=animal(terms.level))
            yes, no = say("online.start_anyway"), say("online.keep_waiting")
            if not await self.services.dialogs.ask(say("online.start_title"), text, yes=yes, no=no):
                return
        session.refresh()
        self.update()
        if session.view.phase == "lobby" and self._may_start:
            session.start(order_of_play(session))

    async def _leave(self) -> None:
        if self.session.is_host:
            title, text = say("online.close_title"), say("online.close_text")
            yes, no = say("online.close"), say("online.keep_waiting")
            if not await self.services.dialogs.ask(title, text, yes=yes, no=no):
                return
        self.session.refresh()
        if self.session.view.phase == "lobby":
            self.session.resign()
            self.services.browser.go("online")
