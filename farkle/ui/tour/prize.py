"""Choosing a die after a win, and the moment of winning it."""

from collections.abc import Callable
from functools import partial

from farkle.engine.dice import Die
from farkle.play.tour.run import Run
from farkle.ui.bags.odds import about, best_side, face_odds, look_alone
from farkle.ui.core.nodes import Node, h
from farkle.ui.parts.looks import die_name
from farkle.ui.result.card import confetti
from farkle.ui.text import say
from farkle.ui.text.names import animal
from farkle.ui.tour.map import felt_of, speaking
from farkle.ui.tour.words import house_rule, recommendation


def _large(die: Die) -> Node:
    return h("span.die", data_pips=best_side(die), **look_alone(die).marks(best_side(die)))


def offers_view(run: Run, picked: Die | None, pick: Callable[[Die], object]) -> list[Node]:
    """The host with three dice, and beside them what the player needs to know to choose."""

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
        h("section.card.prize-notes", *_notes(run, picked), aria_live="polite"),
    ]


def _notes(run: Run, picked: Die | None) -> list[Node]:
    if picked is None:
        notes = [h("p", say("tour.choose_last" if run.is_finished else "tour.choose_how"))]
    else:
        notes = [h("p.suits", words)] if (words := recommendation(run, picked)) else []
        notes.append(face_odds(look_alone(picked)))
        notes += [h("small", say("bags.wild_rule"))] if picked.wild else []
    if not run.is_finished:
        stop = run.stops[run.wins]
        notes.append(h("small", say("tour.next", name=animal(stop.host), rule=house_rule(stop))))
    return notes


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
