"""Skill and luck, summed up."""

from urllib.parse import quote

from farkle.engine.record import Record
from farkle.strategy.grades import skill
from farkle.strategy.review import Review
from farkle.web.controls import grid
from farkle.web.dom import Element, el
from farkle.web.explaining import basis
from farkle.web.phrases import Voice
from farkle.web.wording import percent, say, signed_percent

_LEVEL_PLAY = 0.005
_LEVEL_LUCK = 0.05


def seat_sentence(review: Review, voice: Voice, seat: int) -> str:
    """Such as "You played better, and the dice cost you 31%"."""
    own = review.seats[seat]
    if not own.decisions:
        return voice.of(seat, "review.no_decisions")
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
    dice = voice.of(seat, f"review.dice.{luck}", luck=percent(abs(own.net_luck)))
    return voice.of(seat, f"review.play.{play}", dice=dice, lost=percent(own.lost, 1))


def verdict_card(record: Record, review: Review, voice: Voice, seats: list[int]) -> Element:
    """The result, a sentence for each of `seats`, and every seat's figures."""
    game = record.game
    rows = (
        [
            el("span.name", seat.name),
            say(f"review.skill.{skill(sums.lost, sums.decisions)}") if sums.decisions else "–",
            percent(sums.lost, 1),
            signed_percent(sums.luck),
        ]
        for seat, sums in zip(record.seats, review.seats, strict=True)
    )
    heads = [say(f"review.head.{key}") for key in ("seat", "skill", "lost", "luck")]
    retry = f"#retry/{quote(record.notes['Id'], safe='')}"
    return el(
        "section.card.verdict",
        el("h2", voice.result(game) if game.over else say("review.unfinished")),
        *(el("p.lead", seat_sentence(review, voice, seat)) for seat in seats),
        grid(heads, rows),
        el("small", say("review.figures", basis=basis(game))),
        # Here, above the graph, so that it is met before the answers are.
        el("a.button.primary", say("review.try_errors"), href=retry)
        if review.errors(seats)
        else None,
    )
