"""Which game a day's dice open, and whether that game counts."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date

from farkle.engine.record import Record
from farkle.play.daily.game import daily_record, day_of, days_played, filed_games, local_day
from farkle.play.games.modes import DAILY_GAME, DAILY_PRACTICE, mode_of
from farkle.play.storage.store import DONE, Store, SupersededError, in_progress, slot_for

_SLOT, _PRACTICE_SLOT = DAILY_GAME.slot or "", DAILY_PRACTICE.slot or ""


def still_counts(day: date, today: date, played: Collection[date]) -> bool:
    """Whether a first attempt can count: until the next day ends, or another attempt is done."""
    return day not in played and (today - day).days <= 1


def as_it_goes_on(record: Record, today: date, played: Collection[date]) -> Record:
    """An unfinished game, ready to go on. A first attempt that cannot count becomes practice."""
    notes = {name: value for name, value in record.notes.items() if name != "Abandoned"}
    day = day_of(record)
    if day and mode_of(record) is DAILY_GAME and not still_counts(day, today, played):
        notes["Mode"] = DAILY_PRACTICE.name
    return replace(record, notes=notes)


def unfinished_attempts(store: Store) -> dict[date, Record]:
    """Each day's first attempt that is under way, in its slot or waiting in the history."""
    waiting = (each.id for each in filed_games(store, DAILY_GAME) if each.total is None)
    records = (*map(store.finished, waiting), store.peek(_SLOT))
    return {day: r for r in records if r and in_progress(r) and (day := day_of(r))}


def attempt_at(store: Store, day: date, name: str, now: float, *, again: bool = False) -> Record:
    """The game to show for a day: the one that counts if there is or can be one, else practice.

    `again` asks for practice on a day that has been played. No game takes a slot by being shown.
    """
    today, played = local_day(now), days_played(store)
    _vacate_if_late(store, today, played)
    practice = store.load(_PRACTICE_SLOT)
    practice = practice if practice and day_of(practice) == day else None
    if day in played and not again and (counted := store.finished(played[day].id)):
        return counted
    begun = unfinished_attempts(store).get(day)
    if begun and (still_counts(day, today, played) or not (practice or again)):
        return as_it_goes_on(begun, today, played)
    if day == today and day not in played:
        return daily_record(day, DAILY_GAME, name, now)
    if not (practice or again):
        done = [
            e for e in filed_games(store, DAILY_PRACTICE) if e.day == day and e.total is not None
        ]
        practice = store.finished(done[0].id) if done else None
    return practice or daily_record(day, DAILY_PRACTICE, name, now)


def _vacate_if_late(store: Store, today: date, played: Collection[date]) -> None:
    """Move a first attempt that can no longer count from its slot to the history."""
    record = store.load(_SLOT)  # Loaded, so that another tab's later move is noticed.
    day = day_of(record) if record and in_progress(record) else None
    if record and day and not still_counts(day, today, played):
        store.keep(record)
        store.shelf.guard(_SLOT, DONE + record.notes["Id"])
        store.shelf.remove(_SLOT)
        store.load(_SLOT)


def save_attempt(store: Store, record: Record) -> None:
    """Save a game in its slot. Another day's game that is under way there goes to the history."""
    slot, game_id = slot_for(record), record.notes["Id"]
    if store.is_superseded(slot):
        raise SupersededError(slot)
    if f"\nId: {game_id}\n" in (store.shelf.get(slot) or ""):
        store.save(slot, record)
    elif store.shelf.get(DONE + game_id):
        store.resume(record)
    else:
        store.begin(slot, record)
