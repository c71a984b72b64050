"""The card of badges, and the sheet that lists them all."""

from collections.abc import Sequence
from functools import partial

from farkle.play.stats.badges import BADGES, Earned
from farkle.ui.core.buttons import button
from farkle.ui.core.dialogs import Dialogs
from farkle.ui.core.nodes import Node, h
from farkle.ui.parts.medals import medal
from farkle.ui.routes import in_route
from farkle.ui.text import date, say

_A_ROW = 4
_MOST_ON_THE_CARD = 8


def _line(badge: str, earned: Earned | None) -> Node:
    words = h(
        "span",
        h("strong", say(f"badges.name.{badge}")),
        h("span", say(f"badges.how.{badge}")),
        h("small", _when(earned)),
    )
    picture = medal(badge, earned=earned is not None)
    if earned is None:
        return h("div.badge-line", picture, words)
    arrow = h("span.icon.right")
    return h("a.badge-line", picture, words, arrow, href=f"#review/{in_route(earned.game)}")


def _when(earned: Earned | None) -> str:
    if earned is None:
        return say("badges.not_yet")
    day = date(earned.started)
    return say("badges.earned_on", date=day) if day else say("badges.earned")


def badges_card(dialogs: Dialogs, earned: Sequence[Earned]) -> Node:
    """The latest badges, with the easiest of the others to fill the row."""
    have = {each.badge: each for each in reversed(earned)}
    order = [*have, *(badge for badge in BADGES if badge not in have)]

    def show(badges: Sequence[str]) -> None:
        lines = h("ol.lines", *(h("li", _line(badge, have.get(badge))) for badge in badges))
        dialogs.show(say("badges.title"), lambda: [lines])

    def tile(badge: str) -> Node:
        name = say(f"badges.name.{badge}")
        return h(
            "button.badge-tile",
            medal(badge, earned=badge in have),
            h("span", name),
            type="button",
            aria_label=None if badge in have else say("badges.locked", name=name),
            data_earned=badge in have,
            on_click=partial(show, [badge]),
        )

    count = say("badges.count", earned=len(have), total=len(BADGES))
    return h(
        "section.card",
        h("header.card-head", h("h2", say("badges.title")), h("small", count)),
        h(
            "div.badge-tiles",
            *map(tile, order[: _A_ROW if len(have) <= _A_ROW else _MOST_ON_THE_CARD]),
        ),
        button("plain", say("badges.all"), partial(show, order)),
    )
