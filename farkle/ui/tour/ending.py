"""The end of a run: the last life lost, or Owl beaten."""

from farkle.play.tour.hosts import HARDEST
from farkle.play.tour.run import Run
from farkle.ui.bags.odds import bag_picture
from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.parts.medals import medal
from farkle.ui.parts.portraits import portrait
from farkle.ui.result.card import confetti
from farkle.ui.text import say
from farkle.ui.tour.map import felt_of, hearts, speaking
from farkle.ui.tour.words import dice_names, level_name, whereabouts


def ending_view(run: Run) -> list[Node]:
    """How the run ended, and the dice that it leaves in the collection."""
    return [_triumph(run) if run.is_finished else _farewell(run), _winnings(run)]


def _triumph(run: Run) -> Node:
    cheering = (
        h("li", portrait(stop.host, "happy"), style={"n": n}) for n, stop in enumerate(run.stops)
    )
    is_last = run.level == HARDEST
    opened = "" if is_last else say("tour.opened", name=level_name(run.level + 1))
    return felt_of(
        run.stop.host,
        "triumph",
        h("div.rays", medal("summit" if is_last else "tour")),
        h("h2", say("tour.finished"), tabindex=-1),
        h("ol.cheering", *cheering),
        h("p", whereabouts(run)),
        h("p.star-caption", opened or say("tour.mastered")),
        confetti(),
    )


def _farewell(run: Run) -> Node:
    host = run.stop.host
    return felt_of(
        host,
        "farewell",
        speaking(host, "sad", say(f"tour.host.{host}.farewell")),
        hearts(0, breaks=True),
        h("h2", say("tour.out")),
        h("p", whereabouts(run)),
    )


def _winnings(run: Run) -> Node:
    content: list[Child] = [h("p", say("tour.no_dice"))]
    if run.prizes:
        content = [
            h("p.bag-row", h("span", say("tour.dice_won")), " ", bag_picture(run.prizes, {})),
            h("p", say("tour.kept", dice=dice_names(run.prizes), count=len(run.prizes))),
            h("a", say("tour.use_dice"), href="#dice"),
        ]
    return h("section.card.winnings", *content)
