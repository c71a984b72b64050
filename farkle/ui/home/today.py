"""What Home says of today's dice."""

from farkle.play.daily.game import days_played, local_day, streak, unfinished_attempt
from farkle.ui.core.services import Services
from farkle.ui.text import say


def daily_note(services: Services) -> str:
    """Whether they wait, are begun or have been played, with the streak."""
    today, played = local_day(services.browser.now()), days_played(services.store)
    days = streak(played, today).current
    if today in played:
        return say("daily.door.played", total=played[today].total, count=days)
    if begun := unfinished_attempt(services.store, today, played):
        return say("daily.door.begun", turn=begun.game.round_number)
    return say("daily.door.streak", count=days) if days else say("daily.door.new")
