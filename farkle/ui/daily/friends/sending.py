"""Share buttons that send the player's own link."""

from collections.abc import Callable
from datetime import date, timedelta

from farkle.play.daily.friends.first_attempts import FirstAttempts
from farkle.play.daily.friends.link import Challenge, write_route
from farkle.play.daily.friends.sender import Sender, sender_in
from farkle.play.daily.friends.week import days_up_to, week_end
from farkle.play.daily.game import local_day
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Node
from farkle.ui.core.services import Services
from farkle.ui.daily.friends.names import ask_own_name
from farkle.ui.text import say


def own_link(services: Services, sender: Sender, day: date) -> str:
    """The link to a day, with the player's first attempts of that day and the last seven."""
    today = local_day(services.browser.now())
    days = {day, *days_up_to(today), today + timedelta(1)}
    games = FirstAttempts(services.store).games(days)
    challenge = Challenge(sender, day, week_end(today, games), games)
    return services.browser.link_to(write_route(challenge))


class ShareLink:
    """Shares some words over the player's link to a day. The first time, it asks their name."""

    def __init__(
        self, services: Services, day: date, text: Callable[[], str], picture: object | None = None
    ) -> None:
        self._services, self._day, self._text, self._picture = services, day, text, picture
        self._sent = ""

    def button(self, classes: str, label: str) -> Node:
        """The button. The link is made only when it is tapped."""
        return button(classes, self._services.clipboard.label(label, self._sent), self._share)

    def _share(self) -> object:
        services = self._services
        if not (sender := sender_in(services.settings.values())):
            ask_own_name(services, say("result.share.button"), self._share)
            return None
        text, link = self._text(), own_link(services, sender, self._day)
        self._sent = f"{text}\n{link}"
        return services.clipboard.share(text, link, self._picture)
