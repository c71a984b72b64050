"""Opening a friend's link, or one that is pasted."""

import re
from datetime import date
from functools import partial
from urllib.parse import unquote

from farkle.play.daily.friends.circle import MOST_FRIENDS, Circle, Friend
from farkle.play.daily.friends.link import DamagedLinkError, NewerLinkError, read_link
from farkle.play.daily.par import turn_scores
from farkle.ui.core.buttons import button, link_button
from farkle.ui.core.services import Services
from farkle.ui.core.updating import update_button
from farkle.ui.daily.days import LINK_NOTICE
from farkle.ui.routes import tidy_route
from farkle.ui.text import say


def routes_in(message: str) -> list[str]:
    """The route of each daily link in some pasted text."""
    found = re.findall(r"(?i)daily/\d[0-9a-z/-]*", unquote(message))
    return [tidy_route(route) for route in found]


def receive(services: Services, day: date, code: str) -> Friend | None:
    """Add a link to This week, or say why not. Returns its sender, unless that is the player."""
    tell = partial(services.notices.show, LINK_NOTICE)
    try:
        sender, _, last, games = read_link(day, code)
    except DamagedLinkError:
        tell(say("friends.link.damaged"))
        return None
    except NewerLinkError:
        tell(say("friends.link.newer"), update_button(services, "small"))
        return None
    turns = {each: turn_scores(game) for each, game in games.items()}
    news, circle = Friend(sender.id, sender.name, last, turns), _circle(services)
    match circle.add(news):
        case "own":
            tell(say("friends.link.own"))
            return None
        case "removed":
            again = button("small", say("friends.link.add"), partial(_add_again, services, news))
            tell(say("friends.link.removed", name=news.name), again)
            return news
        case "full":
            _tell_full(services, news)
            return news
        case "added":
            friend = circle.friends()[news.id]
            if any(friend.turns[each] != turns[each] for each in turns):
                tell(say("friends.link.replayed", name=friend.name))
            return friend


def _circle(services: Services) -> Circle:
    return Circle(services.shelf, services.settings)


def _add_again(services: Services, news: Friend) -> None:
    if _circle(services).add(news, even_if_removed=True) == "full":
        _tell_full(services, news)
    else:
        services.notices.show(LINK_NOTICE, say("friends.link.added", name=news.name), lasts=5)


def _tell_full(services: Services, news: Friend) -> None:
    words = say("friends.link.full", most=MOST_FRIENDS, name=news.name)
    services.notices.show(LINK_NOTICE, words, link_button("small", say("friends.week"), "week"))
