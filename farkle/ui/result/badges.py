"""The badges that a game has just earned. Importing this is quick: the rest loads when asked."""

from __future__ import annotations

from typing import TYPE_CHECKING

from farkle.engine.record import Record
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import import_in_slices, in_slices
from farkle.ui.text import listed, say

if TYPE_CHECKING:
    from farkle.strategy.review import Review

_MODULES = (
    "farkle.play.stats.summary",
    "farkle.play.stats.history",
    "farkle.play.stats.badges",
    "farkle.play.stats.form",
    "farkle.ui.parts.medals",
)
_ANNOUNCED = "badges_announced"
_MOST_NAMED = 3


async def new_badges(services: Services, record: Record, review: Review) -> Node | None:
    """A ribbon of the badges that this game was the first to earn. Each is announced only once."""
    await import_in_slices(*_MODULES)
    from farkle.play.stats.badges import BADGES, could_be_flawless, earned
    from farkle.play.stats.form import note_review, reviewable
    from farkle.play.stats.history import History

    history, game_id = History(services.store), record.notes.get("Id", "")
    await in_slices(history.reading())
    await in_slices(history.catching_up())
    entry = history.entry(game_id)
    if entry and (reviewable([entry]) or could_be_flawless(entry.summary)):
        note_review(entry, review)
    history.save()
    told = services.settings.get(_ANNOUNCED, list[str]())
    its_own = {each.badge for each in earned(history.entries) if each.game == game_id}
    new = [badge for badge in reversed(BADGES) if badge in its_own and badge not in told]
    if not new:
        return None
    services.settings.adopt({_ANNOUNCED: [*told, *new]})
    return _ribbon(new)


def _ribbon(badges: list[str]) -> Node:
    from farkle.ui.parts.medals import medal

    names = [say(f"badges.name.{badge}") for badge in badges]
    if len(badges) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [say("badges.more", count=len(badges) - _MOST_NAMED + 1)]
    heading = h("small", say("badges.new", count=len(badges)))
    return h(
        "a.new-badges",
        h("span", *map(medal, badges[:_MOST_NAMED])),
        h("span", heading, " ", h("strong", listed(names))),
        href="#stats",
    )
