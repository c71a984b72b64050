"""What Home says of today's dice."""

from datetime import timedelta

from farkle.play.daily.attempts import still_counts, unfinished_attempts
from farkle.play.daily.game import days_played, local_day, streak
from farkle.ui.core.services import Services
from farkle.ui.text import say


def daily_note(services: Services) -> str:
    """Whether they wait, are begun or have been played, with the streak."""
    today, played = local_day(services.browser.now()), days_played(services.store)
    days = streak(played, today).current
    begun, yesterday = unfinished_attempts(services.store), today - timedelta(1)
    if yesterday in begun and still_counts(yesterday, today, played):
        return say("daily.door.yesterday")
    if today in played:
        return say("daily.door.played", total=played[today].total, count=days)
    if today in begun:
        return say("daily.door.begun", turn=begun[today].game.round_number)
    return say("daily.door.streak", count=days) if days else say("daily.door.new")
