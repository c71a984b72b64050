"""The other Tours, under a run's map."""

from collections.abc import Sequence
from functools import partial

from farkle.play.tour.hosts import HARDEST
from farkle.play.tour.progress import hardest_open
from farkle.play.tour.run import Run
from farkle.play.tour.saved import Runs
from farkle.play.tour.weeks import WEEK_LEVEL
from farkle.ui.core.browser import Browser
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Child, Handler, Node, h
from farkle.ui.parts.portraits import portrait
from farkle.ui.text import number, say
from farkle.ui.tour.choosing import begin, latest_of, new_run, open_in_place, run_route, this_week
from farkle.ui.tour.words import tour_name, whereabouts

_MOST_UNFINISHED = 3


def begin_new(browser: Browser, runs: Runs, level: int, seed: str = "") -> None:
    """Begin a new run. The others stay as they are."""
    begin(browser, runs, new_run(browser, level, seed))


def _row(picture: Node, title: str, note: str, handler: Handler, key: str) -> Node:
    words = h("span", h("strong", title), " ", h("small", note))
    content = picture, words, h("span.icon.right")
    return h("button.button.entry-row", *content, type="button", id=key, on_click=handler)


def other_tours(browser: Browser, store: Runs, runs: Sequence[Run], shown: Run) -> Node:
    """This week's Tour, any other runs that go on, and a new Tour of each level."""
    week, rows = this_week(browser), list[Child]()
    tried = None if shown.seed == week else latest_of(runs, week)
    if shown.seed != week:
        note = whereabouts(tried) if tried and tried.is_begun else say("tour.week_about")
        emblem, go = h("span.emblem", h("span.icon.door-daily")), f"tour/{week}"
        opens = partial(open_in_place, browser, go)
        rows.append(_row(emblem, say("tour.this_week"), note, opens, "this-week"))
    elif shown.is_over:
        again = partial(begin_new, browser, store, WEEK_LEVEL, week)
        rows.append(button("plain", say("tour.week_again"), again, id="week-again"))
    waiting = [r for r in runs if r.is_begun and not r.is_over and r not in (shown, tried)]
    for run in waiting[:_MOST_UNFINISHED]:
        opens = partial(open_in_place, browser, run_route(run))
        rows.append(_row(portrait(run.stop.host), tour_name(run), whereabouts(run), opens, run.id))
    # A newcomer has nothing to choose yet.
    if shown.seed == week or any(run.is_begun for run in runs):
        rows += _levels(browser, store, hardest_open(runs))
    return h("section.stack.tight.other-tours", h("h2", say("tour.others")), *rows)


def _levels(browser: Browser, store: Runs, hardest: int) -> list[Node]:
    levels = (
        button(
            "plain",
            number(level),
            partial(begin_new, browser, store, level),
            id=f"new-tour-{level}",
            aria_label=say("tour.begin", level=level),
            aria_disabled=level > hardest,
        )
        for level in range(1, HARDEST + 1)
    )
    return [
        h("div.tour-levels", h("strong", say("tour.new")), *levels),
        h("small", say("tour.harder")),
    ]
