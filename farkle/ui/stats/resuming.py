"""Going on with an unfinished game that is in the history."""

from dataclasses import replace

from farkle.engine.record import Record
from farkle.play.daily.game import day_of, days_played, local_day
from farkle.play.games.modes import DAILY_GAME, DAILY_PRACTICE, mode_of
from farkle.play.storage.store import slot_for
from farkle.ui.core.services import Services
from farkle.ui.daily.days import day_route


def resume(services: Services, record: Record) -> None:
    """Open an unfinished game. If it is in the history, it swaps with the game in its slot."""
    store, day = services.store, day_of(record) if mode_of(record).dice == "dated" else None
    filed = store.finished(record.notes["Id"])
    if filed and day and mode_of(filed) is DAILY_GAME:
        is_late = (local_day(services.browser.now()) - day).days > 1
        if is_late or day in days_played(store):
            filed = replace(filed, notes={**filed.notes, "Mode": DAILY_PRACTICE.name})
    if filed and not filed.game.over:
        store.resume(record := filed)
    if day is None:
        services.browser.go(slot_for(record))
    else:
        services.browser.go(day_route(day) + "/again" * (mode_of(record) is DAILY_PRACTICE))
