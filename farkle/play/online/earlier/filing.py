"""Turning a session of protocol 1 or 2 into a game in the history."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from farkle.engine.record import Record, Seat
from farkle.play.games.modes import ONLINE
from farkle.play.games.placings import Departure
from farkle.play.online.earlier.messages import EarlierSession
from farkle.play.online.earlier.proof import dice_notes
from farkle.play.online.earlier.search import Rebuilt, rebuilding
from farkle.play.storage.keys import SET_ASIDE, fingerprint
from farkle.play.storage.store import DONE, Store
from farkle.strategy.slices import Sliced

REBUILT = "Rebuilt"
"""The header of such a game. It says how sure the computers' moves are.

- `exactly`: the hash bears out every total.
- `nearly`: it does, but for the computers' turns since a person last moved.
- `roughly`: the people's moves fit, but no hash bears out the computers' totals.
- `partly`: the record stops where the people's moves no longer fit.
"""
_FILED = "online-filed"
"""The key with the code and fingerprint of a session that is filed, but must stay for now."""
_MAY_BE_OPEN_FOR = 2 * 24 * 3600
"""The seconds for which a tab of an earlier release may still be playing a silent session.

Such a tab stops for good if its stored session changes. After this its messages have expired.
"""

ComputerNames = Callable[[str, int], Sequence[str]]
"""Gives the names for a level and a number of computers."""


class Filed(NamedTuple):
    """A session that the player has yet to be told cannot go on."""

    code: str
    record: Record | None
    """None if no dice had been thrown."""


def filing(store: Store, key: str, now: float, names: ComputerNames) -> Sliced[Filed | None]:
    """File the session under `online` or a set-aside key, and remove it once that is stored."""
    shelf = store.shelf
    if (text := shelf.get(key)) is None:
        return None
    try:
        session = EarlierSession(text)
    except ValueError as error:
        if key == ONLINE:
            shelf.set_aside(key, error)
        return None
    mark, marked = f"{session.code} {fingerprint(text)}", shelf.get(_FILED) or ""
    game_id = _id_of(session)
    filed = store.finished(game_id)
    if key != ONLINE and _is_partial(filed):
        return None
    is_news = session.is_active and not (filed or marked.startswith(session.code))
    if session.rounds and mark != marked and (filed is None or REBUILT in filed.notes):
        record = _record_of((yield from rebuilding(session)), names)
        filed = store.finished(game_id)  # Another tab may have filed it meanwhile.
        if _is_better(record, filed):
            store.keep(filed := record)
    if shelf.get(key) == text and not shelf.is_unsaved(DONE + game_id):
        if key == ONLINE and session.is_active and abs(now - session.spoke_at) < _MAY_BE_OPEN_FOR:
            shelf.set(_FILED, mark)
        else:
            _remove(store, key, is_whole=not _is_partial(filed))
    return Filed(session.code, filed) if is_news else None


def _remove(store: Store, key: str, *, is_whole: bool) -> None:
    """Remove a session. One that has moves which its record lacks is set aside instead."""
    shelf, text = store.shelf, store.shelf.get(key) or ""
    if not is_whole:
        copy = SET_ASIDE + fingerprint(text)
        if key == copy:
            return
        shelf.set(copy, text)
        shelf.guard(key, copy)
    shelf.remove(key)
    if key == ONLINE:
        shelf.remove(_FILED)


def _id_of(session: EarlierSession) -> str:
    return f"{session.game_id[:16]}{session.you}" if session.rounds else ""


def _is_partial(filed: Record | None) -> bool:
    return filed is not None and filed.notes.get(REBUILT) == "partly"


def _is_better(rebuilt: Record, filed: Record | None) -> bool:
    """Whether a rebuilt game is worth storing. What its own release filed is never replaced."""
    if filed is None:
        return bool(rebuilt.game.events) or _is_partial(rebuilt)
    return REBUILT in filed.notes and rebuilt.game.throws >= filed.game.throws


def _certainty(rebuilt: Rebuilt) -> str:
    rerun = rebuilt.rerun
    if not rerun.is_done:
        return "partly"
    if not rerun.guessed_in or rerun.guessed_in < rebuilt.proven_before:
        return "exactly"
    return "nearly" if rebuilt.proven_before else "roughly"


def _record_of(rebuilt: Rebuilt, names: ComputerNames) -> Record:
    rerun, certainty = rebuilt.rerun, _certainty(rebuilt)
    session, game, people = rerun.session, rerun.game, rerun.session.people
    computers = names(session.level, game.seats - len(people))
    seats = (*(each.seat for each in people), *(Seat(name, session.level) for name in computers))
    resigned = {
        seat: Departure(each.chain.last, len(game.events))
        for seat, each in enumerate(people)
        if each.has_resigned and not game.over
    }
    left = dict(sorted((resigned | dict(rerun.departures)).items()))
    # A game that had ended, but found no room, keeps its result if that is certain.
    counts = not (session.is_active or session.is_void) and certainty == "exactly"
    thrown_in: list[int] = []
    for number, throws in enumerate((*(end.throws for end in rerun.ends), game.throws), 1):
        thrown_in += [number] * (throws - len(thrown_in))
    last = {seat: each.chain.last for seat, each in enumerate(people)} | dict(rerun.left)
    notes = {
        "Id": _id_of(session),
        "Started": session.started,
        "Mode": ONLINE,
        "You": str(session.you + 1),
        "Keys": " ".join(each.lasting_key for each in people),
        "Left": " ".join(str(seat + 1) for seat in left),
        "Left at": " ".join(f"{each.round}/{each.events}" for each in left.values()),
        "Void": "" if counts else "yes",
        REBUILT: certainty,
        "Board": session.game_id,
        **dice_notes([(each.chain, last[seat]) for seat, each in enumerate(people)], thrown_in),
    }
    return Record(game, seats, {key: value for key, value in notes.items() if value})
