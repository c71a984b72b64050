"""What this device keeps of an online game beside its logs: its record, and notes for the page."""

from dataclasses import replace
from typing import Any, TypeVar

from farkle.engine.record import Record, Seat
from farkle.play.online.proof import record_of
from farkle.play.online.session import Session
from farkle.play.storage.store import DONE, Store
from farkle.ui.online.glances import seats_for

T = TypeVar("T")


def seats_of(session: Session) -> tuple[Seat, ...]:
    """The players of a game that has begun."""
    terms = session.logs.terms
    return seats_for([hello.name for hello in session.view.people], terms.level, terms.seats)


def record_for(session: Session) -> Record:
    """The game so far. A watcher's record has no seat of its own."""
    saved, seats = session.saved, seats_of(session)
    computers = [seat.name for seat in seats if seat.level]
    record = record_of(
        session.view, session.seat or 0, saved.started, computers, saved.lasting_keys
    )
    notes = {k: v for k, v in record.notes.items() if k != "You" or session.seat is not None}
    return replace(record, seats=seats, notes=notes)


def has_result(session: Session) -> bool:
    """Whether the game now counts for this device's player. One that ends unplayed never does."""
    view = session.view
    if view.phase == "over":
        return session.seat is not None and bool(view.game.events)
    return session.seat in view.left


def file_record(store: Store, session: Session) -> None:
    """Keep the game in the history as the logs now tell it, or take it back if it has reopened."""
    if has_result(session):
        record = record_for(session)
        store.keep(record)
        remember(session, filed=record.notes["Id"])
    elif filed := recalled(session, "filed", ""):
        store.shelf.remove(DONE + filed)
        remember(session, filed="")


def note_ending(session: Session) -> None:
    """Note for the list of games that a game has ended, or that another person wants a rematch."""
    view, ending = session.view, ""
    if view.phase == "over" and session.seat is not None:
        is_offered = view.rematch and session.saved.me not in dict(session.logs.notes("rematch"))
        ending = "rematch" if is_offered else "ended"
    remember(session, ending=ending, **({} if ending else {"ending_seen": ""}))


def recalled(session: Session, key: str, default: T) -> T:
    """One of the page's notes on a game."""
    value = session.saved.local.get(key)
    return value if isinstance(value, type(default)) else default


def remember(session: Session, **notes: Any) -> None:
    """Store some of the page's notes on a game."""
    if any(session.saved.local.get(key, "") != value for key, value in notes.items()):
        session.refresh()
        session.saved.local.update(notes)
        session.save()
