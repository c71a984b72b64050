"""Choosing a die after a win, and the moment of winning it."""

from collections.abc import Callable
from functools import partial

from farkle.engine.dice import Die
from farkle.play.tour.run import Run
from farkle.ui.bags.odds import about, best_side, face_odds, look_alone
from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.parts.looks import die_name
from farkle.ui.result.card import confetti
from farkle.ui.text import say
from farkle.ui.text.names import animal
from farkle.ui.tour.map import felt_of, speaking
from farkle.ui.tour.words import house_rule, recommendation


def _large(die: Die) -> Node:
    return h("span.die", data_pips=best_side(die), **look_alone(die).marks(best_side(die)))


def offers_view(
    run: Run, picked: Die | None, means: tuple[float, float] | None, pick: Callable[[Die], object]
) -> list[Node]:
    """The host with three dice, and what the player needs to know to choose.

    `means` are the mean turns at the next table without the `picked` die, and with it.
    """

    def offer(place: int, die: Die) -> Node:
        choice = h(
            "input",
            type="radio",
            name="prize",
            id=f"prize-{place}",
            checked=die == picked,
            on_change=partial(pick, die),
        )
        words = h("strong", die_name(die, {})), " ", h("small", about(die))
        return h("label.prize", choice, _large(die), *words, style={"n": place})

    host = run.stop.host
    offers = map(offer, range(len(run.offers)), run.offers)
    return [
        felt_of(
            host,
            "offering",
            speaking(host, "calm", say(f"tour.host.{host}.gift")),
            h("div.prizes", *offers, role="radiogroup", aria_label=say("tour.choose")),
        ),
        h("section.card.prize-notes", *_notes(run, picked, means), aria_live="polite"),
    ]


def _notes(run: Run, picked: Die | None, means: tuple[float, float] | None) -> list[Child]:
    ahead = None
    if not run.is_finished:
        stop = run.stops[run.wins]
        ahead = h("small", say("tour.next", name=animal(stop.host), rule=house_rule(stop)))
    if picked is None:
        return [h("p", say("tour.choose_how" if ahead else "tour.choose_last")), ahead]
    before, after = map(round, means) if means else ("…", "…")
    average = h("strong", say("tour.would_average", before=before, after=after))
    suits = recommendation(run, picked)
    return [
        h("p.ahead", ahead, " ", average, aria_busy=means is None) if ahead else None,
        h("p.suits", suits) if suits else None,
        face_odds(look_alone(picked)),
        h("small", say("bags.wild_rule")) if picked.wild else None,
    ]


def won_view(run: Run, *, is_new: bool) -> Node:
    """The die that has just been chosen, in a shower of confetti. `is_new` to the collection."""
    die, host = run.prizes[-1], run.stops[len(run.prizes) - 1].host
    return felt_of(
        host,
        "die-won",
        h("div.rays", _large(die), aria_hidden=True),
        h("h2", say("tour.won", name=die_name(die, {})), id="die-won", tabindex=-1),
        h("p", about(die)),
        h("p.star-caption", say("tour.new_die" if is_new else "tour.another_die")),
        confetti(),
    )
