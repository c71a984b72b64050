"""The map of a run: the six stops, the lives, and a host at their table."""

from collections.abc import Callable
from functools import partial

from farkle.play.tour.hosts import Stop
from farkle.play.tour.run import LIVES, Run
from farkle.ui.bags.odds import bag_picture, look_alone, picture
from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.parts.looks import die_name
from farkle.ui.parts.portraits import portrait
from farkle.ui.text import say
from farkle.ui.text.names import animal
from farkle.ui.tour.words import house_rule

FELTS = {
    "tortoise": "green",
    "easy": "blue",
    "hare": "clay",
    "medium": "slate",
    "fox": "wine",
    "hard": "night",
}
"""Each host's felt, from themes.css."""


def hearts(lives: int, *, breaks: bool = False) -> Node:
    """The lives. With `breaks`, the one that was lost last is seen to break."""
    each = (
        h("i", h("span"), data_lost=True, data_breaks=True)
        if breaks and place == lives
        else h("i", data_lost=place >= lives)
        for place in range(LIVES)
    )
    return h("span.hearts", *each, role="img", aria_label=say("tour.lives", count=lives))


def road(run: Run, show: Callable[[Stop], object]) -> Node:
    """The six hosts in a row. Those who are beaten show the die that they gave."""

    def stop(place: int, stop: Stop) -> Node:
        prize = run.prizes[place] if place < len(run.prizes) else None
        is_beaten, is_here = place < run.wins, place == run.place and not run.is_finished
        status = "beaten" if is_beaten else "here" if is_here else "ahead"
        label = say(f"tour.stop.{status}", name=animal(stop.host))
        token = h(
            "button.stop",
            portrait(stop.host, "happy" if is_here and not is_beaten else "calm"),
            picture(look_alone(prize)) if prize else None,
            h("small", animal(stop.host)),
            type="button",
            id=f"stop-{stop.host}",
            aria_label=f"{label}, {die_name(prize, {})}" if prize else label,
            aria_current="step" if is_here else None,
            data_status=status,
            data_felt=FELTS[stop.host],
            on_click=partial(show, stop),
        )
        return h("li", token, data_travelled=place < run.place)

    return h("ol.road", *map(stop, range(len(run.stops)), run.stops), aria_label=say("tour.map"))


def felt_of(host: str, classes: str, *content: Child) -> Node:
    """A panel in the colours of a host's table."""
    return h(f"section.felt.tour-felt.{classes}", *content, data_felt=FELTS[host], key=classes)


def speaking(host: str, mood: str, words: str) -> Node:
    """A host under the name of their table, with something to say."""
    title = h("h2", say(f"tour.host.{host}.place"), tabindex=-1)
    return h("header.host", portrait(host, mood), title, h("p.speech", words))


def terms(stop: Stop) -> Node:
    """A host's rule, the target, and the host's dice."""
    name = animal(stop.host)
    goal = say("tour.goal_second" if stop.host_starts else "tour.goal", target=stop.rules.target)
    return h(
        "div.terms",
        h("p.house-rule", h("strong", house_rule(stop)), " ", h("span", goal)),
        h("p.bag-row", h("span", say("tour.dice_of", name=name)), " ", bag_picture(stop.bag, {})),
    )
