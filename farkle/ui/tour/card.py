"""The Tour's card in My Stats: the best runs, and the collection of dice."""

from collections.abc import Sequence

from farkle.engine.dice import Die
from farkle.play.tour.hosts import PRIZES
from farkle.play.tour.progress import best_runs, collection
from farkle.play.tour.run import Run
from farkle.ui.bags.odds import bag_picture, look_alone, picture
from farkle.ui.core.buttons import link_button
from farkle.ui.core.nodes import Node, h
from farkle.ui.parts.looks import die_name
from farkle.ui.text import date, say
from farkle.ui.tour.choosing import run_route
from farkle.ui.tour.words import tour_name, whereabouts

_BEST = 3


def tour_card(runs: Sequence[Run]) -> Node | None:
    """Nothing, until a game of a Tour has been finished."""
    if not any(run.results for run in runs):
        return None
    won, best = collection(runs), best_runs(runs)[:_BEST]
    count = say("badges.count", earned=len(won), total=len(PRIZES))
    return h(
        "section.card.tour-card",
        h("h2", say("tour.title")),
        h("h3", say("tour.best")) if best else None,
        h("ol.lines", *(h("li", _line(run)) for run in best)) if best else None,
        h("header.card-head", h("h3", say("tour.collection")), h("small", count)),
        h("ol.collection", *(_slot(die, won[die]) for die in PRIZES)),
        link_button("plain", say("tour.use_dice"), "dice") if won else None,
    )


def _line(run: Run) -> Node:
    notes = whereabouts(run), date(run.played), say("tour.helped") if run.is_helped else ""
    return h(
        "a.line",
        h("strong.name", tour_name(run)),
        bag_picture(run.prizes, {}) if run.prizes else None,
        h("small", " · ".join(filter(None, notes))),
        href=f"#{run_route(run)}",
    )


def _slot(die: Die, count: int) -> Node:
    name = die_name(die, {})
    words = say("bags.so_many", count=count, name=name) if count > 1 else name
    unwon = h("span.unseen", " ", say("tour.not_won"))
    shown = picture(look_alone(die)) if count else h("span.hollow")
    return h("li", shown, h("small", words), None if count else unwon, data_won=count > 0)
