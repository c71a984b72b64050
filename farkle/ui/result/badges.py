"""The badges that a game has just earned."""

from farkle.play.badges import BADGES, earned
from farkle.play.form import note_review, reviewable
from farkle.play.history import History
from farkle.play.settings import Settings
from farkle.strategy.review import Review
from farkle.ui.core.nodes import Node, h
from farkle.ui.parts.medals import medal
from farkle.ui.text import listed, say

_ANNOUNCED = "badges_announced"
_MOST_NAMED = 3


def new_badges(settings: Settings, history: History, game_id: str, review: Review) -> Node | None:
    """A ribbon of the badges that this game was the first to earn. Each is announced only once."""
    if (entry := history.entry(game_id)) and entry.habits is None and reviewable([entry]):
        note_review(entry, review)
        history.save()
    told = settings.get(_ANNOUNCED, list[str]())
    new = [e.badge for e in earned(history.entries) if e.game == game_id and e.badge not in told]
    if not new:
        return None
    settings.adopt({_ANNOUNCED: [*told, *new]})
    new.sort(key=BADGES.index, reverse=True)  # The rarest first.
    names = [say(f"badges.name.{badge}") for badge in new]
    if len(new) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [say("badges.more", count=len(new) - _MOST_NAMED + 1)]
    return h(
        "a.new-badges",
        h("span", *map(medal, new[:_MOST_NAMED])),
        h("span", h("small", say("badges.new", count=len(new))), " ", h("strong", listed(names))),
        href="#stats",
    )
