"""Skill and luck, summed up."""

from collections.abc import Iterable
from urllib.parse import quote

from farkle.engine.record import Record
from farkle.strategy.grades import skill
from farkle.strategy.review import Review
from farkle.ui.advice.words import basis
from farkle.ui.core.buttons import link_button
from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.parts.controls import folded, grid
from farkle.ui.text import number, percent, say, signed_percent
from farkle.ui.text.phrases import Voice

_LEVEL_PLAY = 0.005
_LEVEL_LUCK = 0.05


def seat_verdict(review: Review, voice: Voice, seat: int) -> str:
    """A sentence on a seat's skill, and one on its luck."""
    own = review.seats[seat]
    if not own.decisions:
        return voice.of(seat, "review.no_decisions")
    if review.by_points:
        lost, gained = round(own.lost_points), round(own.luck_points)
        on_play = voice.of(
            seat, "review.play.points" if lost else "review.play.flawless", lost=lost
        )
        on_luck = say(
            "review.dice.gave_points" if gained > 0 else "review.dice.cost_points", luck=abs(gained)
        )
        return f"{on_play} {on_luck}"
    others = [each.lost for n, each in enumerate(review.seats) if n != seat and each.decisions]
    edge = sum(others) / len(others) - own.lost if others else 0
    play = "better" if edge > _LEVEL_PLAY else "worse" if edge < -_LEVEL_PLAY else "level"
    if skill(own.lost, own.decisions) == "flawless":
        play = "flawless"
    elif not others:
        play = "alone"
    luck = (
        "gave" if own.net_luck > _LEVEL_LUCK else "cost" if own.net_luck < -_LEVEL_LUCK else "even"
    )
    on_play = voice.of(seat, f"review.play.{play}", lost=percent(round(own.lost, 2)))
    on_luck = voice.of(seat, f"review.dice.{luck}", luck=percent(abs(own.net_luck)))
    return f"{on_play} {on_luck}"


def _figures(record: Record, review: Review) -> list[Node]:
    """A table of every seat's mistakes and luck, with what they mean."""
    heads = [say(f"review.head.{key}") for key in ("seat", "skill", "lost", "luck")]
    rows: Iterable[list[Child]] = (
        [
            h("span.name", seat.name),
            say(f"review.skill.{skill(sums.lost, sums.decisions)}") if sums.decisions else "–",
            percent(sums.lost),
            signed_percent(sums.luck),
        ]
        for seat, sums in zip(record.seats, review.seats, strict=True)
    )
    meaning = say("review.figures", basis=basis(record.game))
    if review.by_points:
        (own,) = review.seats
        lost, luck = number(round(own.lost_points)), number(round(own.luck_points), signed=True)
        del heads[1]
        rows, meaning = (
            [[h("span.name", record.seats[0].name), lost, luck]],
            say("review.figures_alone"),
        )
    return [grid(heads, rows), folded(say("app.details"), h("p", meaning))]


def verdict_card(record: Record, review: Review, voice: Voice, seats: list[int]) -> Node:
    """The result, a verdict on each of `seats`, and every seat's figures."""
    game = record.game
    retry = f"retry/{quote(record.notes['Id'], safe='')}"
    return h(
        "section.card.verdict",
        h("h2", voice.result(game) if game.over else say("review.unfinished")),
        *(h("p.lead", seat_verdict(review, voice, seat)) for seat in seats),
        *_figures(record, review),
        # Here, above the graph, so that it is met before the answers are.
        link_button("primary", say("review.try_errors"), retry) if review.errors(seats) else None,
    )
