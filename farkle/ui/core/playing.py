"""The game that the player is at, which their next visit opens."""

import time

from farkle.engine.record import Record
from farkle.engine.rules import Rules
from farkle.play.games.headers import is_abandoning_a_loss
from farkle.play.games.modes import PAD
from farkle.play.storage.settings import Settings
from farkle.play.storage.store import TABLE, in_progress
from farkle.play.table.early import early_moves
from farkle.ui.core.services import Services
from farkle.ui.text import say

SPECIAL_DICE = "special_dice"
"""The setting that turns special dice on in New game."""
_LAST_DAY = "last-day"
"""The cache with the date on which the table or the score pad was last opened."""


def playing_route(settings: Settings) -> str:
    """The route of the game that the player was last at."""
    return settings.get("playing", TABLE)


def remember_playing(settings: Settings, route: str) -> None:
    """Note the route of the game that the player is at."""
    if playing_route(settings) != route:
        settings.set(playing=route)


def _today(services: Services) -> str:
    return "{:04}-{:02}-{:02}".format(*time.localtime(services.browser.now()))


def note_the_day(services: Services, screen: str) -> None:
    """Note today's date as the table or the score pad opens, or on a first visit any screen."""
    last, today = services.shelf.get_cache(_LAST_DAY), _today(services)
    if last is None or (screen in (TABLE, PAD) and last != today):
        services.shelf.set_cache(_LAST_DAY, today)


def opening_route(services: Services) -> str:
    """Where an empty address leads: to the last game, or on a later day Home, unless it goes on.

    static/js/page/early.js has the same rule. A table that it has offered stays, even at midnight.
    """
    playing, today = playing_route(services.settings), _today(services)
    is_later = (services.shelf.get_cache(_LAST_DAY) or today) < today
    # Today's dice and an online game are the `playing_route` only while they go on.
    if not is_later or playing not in (TABLE, PAD) or services.browser.offers_early_table:
        return playing
    record = services.store.peek(playing)
    has_rolled = playing == TABLE and early_moves(services.shelf).has_moved
    return playing if has_rolled or (record and in_progress(record)) else "home"


def table_route(settings: Settings) -> str:
    """Where "Back to the table" leads: to a live online game, if that is the one being played."""
    route = playing_route(settings)
    return route if route.startswith("online/") else TABLE


def rules_in_play(services: Services) -> Rules:
    """The rules of the game that the player is at: online, on the score pad or on the table."""
    route = playing_route(services.settings)
    if route.startswith("online/"):
        return services.settings.rules("online_rules")
    record = services.store.peek(PAD if route == PAD else TABLE)
    return record.game.rules if record else Rules()


async def may_begin(services: Services, slot: str) -> bool:
    """Whether a new game may go in a slot. The player is asked if that abandons another."""
    current = services.store.peek(slot)
    if not (current and in_progress(current)):
        return True
    text = say("table.abandon_rated" if is_abandoning_a_loss(current) else "table.abandon_text")
    yes, no = say("table.abandon"), say("table.keep_game")
    return bool(await services.dialogs.ask(say("table.abandon_title"), text, yes=yes, no=no))


async def begin_game(services: Services, slot: str, record: Record) -> None:
    """Put a new game in a slot and open it, asking first if that abandons another."""
    if await may_begin(services, slot):
        services.store.begin(slot, record)
        services.browser.go(slot)
