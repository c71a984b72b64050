"""The parts of Home."""

from collections.abc import Callable, Sequence
from functools import partial

from farkle.engine.record import LEVELS
from farkle.play.games.modes import ONLINE
from farkle.play.stats.ladder import Rung
from farkle.ui.core.buttons import link_button
from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.home.unfinished import Unfinished
from farkle.ui.parts.controls import folded
from farkle.ui.parts.dice import small_die
from farkle.ui.parts.portraits import portrait
from farkle.ui.text import say
from farkle.ui.text.names import animal

_WITH_PEOPLE = {"friends": "new/friends", "online": "online", "pad": "pad"}
_ONLINE_IN_SIGHT = 3
_OTHER_SCREENS = ("practice", "stats", "guide", "rules")


def _entry_row(classes: str, route: str, picture: Node, title: str, *notes: Child) -> Node:
    words = h("span", h("strong", title), " ", h("small", *notes))
    return h(
        f"a.button.entry-row.{classes}", picture, words, h("span.icon.right"), href=f"#{route}"
    )


def _emblem(name: str) -> Node:
    return h("span.emblem", h(f"span.icon.door-{name}"))


def _door(name: str, route: str) -> Node:
    title, about = say(f"home.door.{name}"), say(f"home.about.{name}")
    return _entry_row("plain", route, _emblem(name), title, about)


def hero(
    daily_note: str, tour_note: str, games: Sequence[Unfinished], *, daily_waits: bool
) -> Node:
    """A patch of felt with today's dice, a row for each game to continue, the Tour and New game.

    The gold one is the first game that is under way, or else today's dice while they wait.
    """
    begun = (game.route for game in games if game.is_due)
    gold = next(begun, "daily" if daily_waits else "new")

    def colour(route: str) -> str:
        return "primary" if route == gold else "ivory"

    def row(game: Unfinished) -> Node:
        return _entry_row(
            colour(game.route),
            game.route,
            portrait(game.level) if game.level else _emblem(_door_of(game.slot)),
            game.title,
            *(part for note in game.notes for part in (h("bdi", note), " ")),
        )

    more = [game for game in games if game.slot == ONLINE][_ONLINE_IN_SIGHT:]
    rest = folded(say("online.more", count=len(more)), h("div.stack", *map(row, more)))
    return h(
        "section.home-hero",
        h("div.home-dice", *map(small_die, (1, 5, 3, 6, 4, 1)), aria_hidden=True),
        h("h1", say("home.heading"), tabindex=-1),
        h(
            "div.stack.home-actions",
            _entry_row(colour("daily"), "daily", _emblem("daily"), say("daily.title"), daily_note),
            *(row(game) for game in games if game not in more),
            rest if more else None,
            _entry_row("ivory", "tour", _emblem("tour"), say("tour.title"), tour_note),
            link_button(colour("new"), say("new.title"), "new"),
        ),
    )


def _door_of(slot: str) -> str:
    return slot if slot in _WITH_PEOPLE else "friends"


def _rung(level: str, rung: Rung | None, play: Callable[[str], object]) -> Node:
    stars = (rung or Rung(level)).stars
    record = ""
    if rung and rung.games:
        record = say("home.record", wins=rung.wins, games=rung.games)
    elif rung:
        record = say("home.unplayed")
    card = h(
        "button.button.rung",
        portrait(level, "happy" if all(stars) else "calm"),
        h("strong", animal(level)),
        " ",
        h("span.rung-level", say(f"seats.level.{level}")),
        " ",
        h("small.rung-style", say(f"seats.style.{level}")),
        h(
            "span.stars",
            *(h("span.icon.star", data_earned=earned) for earned in stars),
            role="img",
            aria_label=say("home.stars", count=sum(stars)),
        ),
        h("small.rung-record", record),
        type="button",
        id=f"play-{level}",
        on_click=partial(play, level),
    )
    return h("li", card)


def _star_count(rungs: Sequence[Rung]) -> Node:
    stars = [earned for rung in rungs for earned in rung.stars]
    count = say("home.all_stars", earned=sum(stars), all=len(stars))
    icon = h("span.icon.star", data_earned=any(stars))
    # It keeps its line while it is empty, so that the animals do not move under a finger.
    return h("p.stars", *((icon, count) if rungs else ()), id="star-count")


def ladder_section(rungs: Sequence[Rung], rules: str, play: Callable[[str], object]) -> Node:
    """The six animals, which can be played before their `rungs` are known."""
    known = {rung.level: rung for rung in rungs}
    return h(
        "section.stack.tight",
        h("h2", say("home.ladder")),
        h("div.home-head", _star_count(rungs), link_button("small", rules, "new/rules")),
        h("ol.ladder", *(_rung(level, known.get(level), play) for level in LEVELS)),
        h("small", say("home.stars_about")),
    )


def people_section() -> Node:
    """The ways to play with other people."""
    doors = (_door(name, route) for name, route in _WITH_PEOPLE.items())
    week = link_button("small", say("friends.week"), "week")
    family = link_button("small", say("pad.family.title"), "family")
    tv = link_button("small", say("tv.door"), "tv")
    head = h("div.home-head", h("h2", say("home.together")), h("div.row", week, family, tv))
    return h("section.stack.tight", head, h("div.home-doors", *doors))


def other_screens() -> Node:
    """Links to the screens that are not games."""
    links = (
        h("a.button", h(f"span.icon.door-{name}"), say(f"home.door.{name}"), href=f"#{name}")
        for name in _OTHER_SCREENS
    )
    return h("nav.home-links", *links, aria_label=say("home.more"))
