"""The game that the player is at, which their next visit opens."""

from farkle.engine.record import Record
from farkle.engine.rules import Rules
from farkle.play.games.headers import is_rated
from farkle.play.games.modes import ONLINE, PAD
from farkle.play.storage.settings import Settings
from farkle.play.storage.store import TABLE, in_progress
from farkle.ui.core.services import Services
from farkle.ui.text import say


def playing_route(settings: Settings) -> str:
    """The route of the game that the player was last at."""
    return settings.get("playing", TABLE)


def remember_playing(settings: Settings, route: str) -> None:
    """Note the route of the game that the player is at."""
    if playing_route(settings) != route:
        settings.set(playing=route)


def is_wanted_online(services: Services) -> bool:
    """Whether a page load should reconnect: to a live board, or from a review to a rematch."""
    saved = services.shelf.get(ONLINE) or ""
    return '"active": true' in saved or (
        bool(saved) and services.browser.route.startswith("review/")
    )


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
    text = say("table.abandon_rated" if is_rated(current) else "table.abandon_text")
    yes, no = say("table.abandon"), say("table.keep_game")
    return bool(await services.dialogs.ask(say("table.abandon_title"), text, yes=yes, no=no))


async def begin_game(services: Services, slot: str, record: Record) -> None:
    """Put a new game in a slot and open it, asking first if that abandons another."""
    if await may_begin(services, slot):
        services.store.begin(slot, record)
        services.browser.go(slot)
