"""Keeping the player's data safe: warnings about storage, and the backup."""

import time
from functools import partial

from farkle.engine.errors import FarkleError
from farkle.play.games.modes import ONLINE
from farkle.play.storage.keys import SET_ASIDE, is_earlier_session
from farkle.play.storage.shelf import OVERVIEW, OvertakenError
from farkle.play.storage.store import CutShortError
from farkle.ui.core.buttons import button
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import AFTER_A_FRAME, import_in_slices, in_slices
from farkle.ui.core.updating import needs_update, update_button
from farkle.ui.text import say
from farkle.ui.text.errors import say_error

_DAY = 24 * 3600
_DAYS_BETWEEN_ASKING = 7
_DAYS_BETWEEN_ADVICE = 30
_GAMES_WORTH_KEEPING = 5
ADVISED = "advised-on-keeping"
"""The key with the day of the last advice on keeping the games, or of the last backup."""


def watch_storage(services: Services) -> None:
    """From now on, tell the player whenever something cannot be saved or read."""
    services.shelf.on_unsaved = partial(_warn_unsaved, services)
    services.shelf.on_set_aside = partial(_tell_set_aside, services)
    services.store.on_finished = partial(_game_finished, services)
    services.tasks.later(AFTER_A_FRAME, partial(_file_earlier_sessions, services))


async def _file_earlier_sessions(services: Services) -> None:
    shelf = services.shelf
    keys = [ONLINE] if shelf.get(ONLINE) is not None else []
    keys += (key for key in shelf.keys(SET_ASIDE) if is_earlier_session(shelf.get(key) or ""))
    if keys:
        await services.second_part.arrival()
        await import_in_slices("farkle.strategy.advice", "farkle.play.online.earlier.filing")
        from farkle.ui.core.earlier_online import file_sessions

        await file_sessions(services, keys)


def is_advice_due(services: Services) -> bool:
    """Whether there are games worth keeping, and neither advice nor a backup for a month."""
    has_waited = _is_long_since(services, ADVISED, _DAYS_BETWEEN_ADVICE)
    return has_waited and len(services.store.finished_ids()) >= _GAMES_WORTH_KEEPING


def _is_long_since(services: Services, key: str, days: int) -> bool:
    then = services.shelf.get(key) or ""
    return not then.isdecimal() or abs(services.browser.now() // _DAY - int(then)) >= days


def mark_today(services: Services, key: str) -> None:
    """Store today's number, in days since 1970, under a key."""
    services.shelf.set(key, str(int(services.browser.now() // _DAY)))


async def download_backup(services: Services) -> None:
    """Hand the player a backup of everything."""
    await services.second_part.arrival()
    from farkle.play.backup import checking, write_backup

    await in_slices(checking(services.store))
    today = time.localtime(services.browser.now())
    name = "farkle-backup-{:04}-{:02}-{:02}.json".format(*today)
    services.browser.download(name, write_backup(services.store, services.settings))
    if services.shelf.get(ADVISED):
        mark_today(services, ADVISED)


def _warn_unsaved(services: Services, failing: bool) -> None:
    if failing:
        backup = button("small", say("data.export"), partial(download_backup, services))
        services.notices.show("unsaved", say("app.unsaved"), backup)
    else:
        services.notices.dismiss("unsaved")


def _game_finished(services: Services) -> None:
    services.shelf.reserve(OVERVIEW)
    if services.shelf.has_unsaved:
        _warn_unsaved(services, True)  # The first warning may have been dismissed long ago.
    # Chrome says yes only once the site is much used, and Firefox asks the player each time.
    if _is_long_since(services, "asked-to-persist", _DAYS_BETWEEN_ASKING):
        mark_today(services, "asked-to-persist")
        services.tasks.spawn(services.browser.ask_to_persist())


def _tell_set_aside(services: Services, key: str, text: str, reason: Exception) -> None:
    if isinstance(reason, OvertakenError):
        words = say("app.overtaken")
    elif key == "settings":
        words = say("app.settings_set_aside")
    elif needs_update(reason):
        words = say("update.saved_game")
    elif isinstance(reason, FarkleError):
        words = say("app.game_set_aside", reason=say_error(reason))
    else:
        why = say("app.cut_short" if isinstance(reason, CutShortError) else "app.unreadable")
        words = say("app.game_set_aside", reason=why)
    download = partial(services.browser.download, "farkle-unreadable.txt", text)
    topic = f"set-aside-{key.partition(':')[0]}"
    update = [update_button(services, "small.primary")] if needs_update(reason) else []
    services.notices.show(topic, words, *update, button("small", say("app.save_copy"), download))
