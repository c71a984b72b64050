"""Going on with an unfinished game that is in the history."""

from farkle.engine.record import Record
from farkle.play.daily.attempts import as_it_goes_on
from farkle.play.daily.game import day_of, days_played, local_day
from farkle.play.games.modes import DAILY_PRACTICE, mode_of
from farkle.play.storage.store import slot_for
from farkle.ui.core.services import Services
from farkle.ui.daily.days import day_route, tell_it_is_practice


def resume(services: Services, record: Record) -> None:
    """Open an unfinished game. If it is in the history, it swaps with the game in its slot."""
    store, browser, mode = services.store, services.browser, mode_of(record)
    services.notices.dismiss("imported")  # It offers the same, and would crowd the table.
    filed = store.finished(record.notes["Id"])
    if filed and not filed.game.over:
        record = as_it_goes_on(filed, local_day(browser.now()), days_played(store))
        store.resume(record)
    if mode.dice == "dated" and (day := day_of(record)):
        browser.go(day_route(day) + "/again" * (mode_of(record) is DAILY_PRACTICE))
        if mode_of(record) is not mode:
            tell_it_is_practice(services)
    else:
        browser.go(slot_for(record))
