"""A day in words and in an address, and the passing of days."""

import asyncio
from collections.abc import Callable
from datetime import date

from farkle.play.daily.game import day_number, local_day
from farkle.ui import text
from farkle.ui.core.browser import Browser
from farkle.ui.core.services import Services

NOTICE = "daily"
"""The topic of the notices that belong to a day's table."""
LINK_NOTICE = "daily-link"
"""The topic of what is said of the link that opened a day."""
_CLOCK_SECONDS = 5


def day_words(day: date) -> str:
    """A date as the language writes it."""
    return text.date(f"{day}T12:00:00")  # With no zone, it is that day everywhere.


def day_route(day: date) -> str:
    """The route of a day's dice."""
    return f"daily/{day}"


def day_name(day: date) -> str:
    """A day's number, as in "#370", or its date if it has none."""
    number = day_number(day)
    return text.say("daily.number", number=str(number)) if number else day_words(day)


def day_heading(day: date, *, counts: bool) -> str:
    """What stands over a game's result or review: its date, and its number or "Practice"."""
    if not counts:
        return text.say("daily.practice_on", date=day_words(day))
    return " · ".join(dict.fromkeys((day_name(day), day_words(day))))


def tell_it_is_practice(services: Services) -> None:
    """Explain why a first attempt has become practice."""
    services.notices.show(NOTICE, text.say("daily.now_practice"))


async def on_each_new_day(browser: Browser, handler: Callable[[], object]) -> None:
    """Call a handler whenever the device's date changes, until cancelled."""
    day = local_day(browser.now())
    while True:
        # One long timer would be late: it stands still while the device sleeps.
        await asyncio.sleep(_CLOCK_SECONDS)
        if day != (day := local_day(browser.now())):
            handler()
