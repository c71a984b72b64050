"""Agreeing on another game. Whoever asks first hosts it."""

from functools import partial

from farkle.play.online.session import Session
from farkle.ui.core.nodes import Node
from farkle.ui.online.glances import game_route
from farkle.ui.online.hub import Hub
from farkle.ui.table.pieces import thumb_button
from farkle.ui.text import say


def rematch_button(hub: Hub, session: Session, classes: str) -> Node:
    """The button under a result, which says if the next game is already set up."""
    note = say("online.rematch_ready") if session.view.rematch else ""
    press = partial(_press, hub, session)
    return thumb_button(classes, "rematch", say("table.rematch"), note, press)


def _press(hub: Hub, session: Session) -> None:
    session.refresh()
    view, seat = session.view, session.seat or 0
    if not view.rematch:
        if hub.is_full:
            hub.services.notices.show("online-news", say("online.too_many"))
            return
        hosted = hub.games.host(view.people[seat].name, view.rematch_terms(seat), was=seat)
        session.offer_rematch(hosted.saved.code)
    hub.accepted.add(view.rematch)
    hub.services.browser.go(game_route(view.rematch))


def game_before(hub: Hub, session: Session) -> Session | None:
    """The game that this is a rematch of, if this device played in it. It must have been opened."""
    before = hub.games.sessions.get(session.logs.terms.after)
    return before if before and before.seat is not None else None


def order_of_play(session: Session) -> list[str]:
    """The devices in a lobby. The host begins a series, and then the start passes on."""
    count = len(session.logs.terms.wins)
    people = session.view.people
    if count:
        people.sort(key=lambda hello: count if hello.was is None else (hello.was - 1) % count)
    return [hello.id for hello in people]
