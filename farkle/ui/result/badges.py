"""The badges that a game has just earned."""

from collections.abc import Sequence

from farkle.play.badges import earned
from farkle.play.history import Entry
from farkle.play.settings import Settings
from farkle.ui.core.nodes import Node, h
from farkle.ui.parts.medals import medal
from farkle.ui.text import listed, say

_ANNOUNCED = "badges_announced"
_MOST_NAMED = 3


def announce(settings: Settings, entries: Sequence[Entry], game_id: str) -> Node | None:
    """A ribbon of the badges that this game was the first to earn. Each is announced only once."""
    told = settings.get(_ANNOUNCED, list[str]())
    new = [e.badge for e in earned(entries) if e.game == game_id and e.badge not in told]
    if not new:
        return None
    settings.adopt({_ANNOUNCED: [*told, *new]})
    names = [say(f"badges.name.{badge}") for badge in new]
    if len(new) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [say("badges.more", count=len(new) - _MOST_NAMED + 1)]
    return h(
        "a.new-badges",
        h("span", *map(medal, new[:_MOST_NAMED])),
        h("span", h("small", say("badges.new", count=len(new))), " ", h("strong", listed(names))),
        href="#stats",
    )
