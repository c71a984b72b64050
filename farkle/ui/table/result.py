"""The end of a game."""

from farkle.engine.game import Game
from farkle.engine.record import Record
from farkle.ui.core.buttons import link_button
from farkle.ui.core.nodes import Node, h
from farkle.ui.routes import in_route
from farkle.ui.text import number, say
from farkle.ui.text.phrases import Voice

_CONFETTI = 28


def result_card(game: Game, voice: Voice) -> Node:
    """Who won, why the game ended, and the standings."""
    order = sorted(range(game.seats), key=lambda s: (s not in game.winners, -game.totals[s]))
    rows = (
        h(
            "li.winner" if seat in game.winners else "li",
            h("span.name", voice.seats[seat].name, dir="auto"),
            h("span", number(game.totals[seat])),
        )
        for seat in order
    )
    reason = game.outcome.reason if game.outcome else ""
    if len(game.winners) < game.totals.count(max(game.totals)):
        reason = "earliest"
    why = say(f"table.ended.{reason}", target=game.rules.target, cap=game.rules.roll_cap)
    return h("div.result-card", h("h2", voice.headline(game)), h("p", why), h("ol", *rows))


def confetti() -> Node:
    """A shower for a person who has won."""
    flakes = (
        h("i", style={"n": n, "across": n * 37 % 100, "late": n * 53 % 17})
        for n in range(_CONFETTI)
    )
    return h("div.confetti", *flakes, aria_hidden=True)


def review_link(record: Record) -> Node:
    """The way to a finished game's review."""
    return link_button("ivory", say("review.title"), f"review/{in_route(record.notes['Id'])}")
