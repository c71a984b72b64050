"""The end of a game."""

from farkle.engine.game import Game
from farkle.web.dom import Element, el, style
from farkle.web.phrases import Voice
from farkle.web.wording import number, say

_CONFETTI = 28


def result_card(game: Game, voice: Voice) -> Element:
    """Who won, why the game ended, and the standings."""
    order = sorted(range(game.seats), key=lambda s: (s not in game.winners, -game.totals[s]))
    rows = (
        el(
            "li.winner" if seat in game.winners else "li",
            el("span.name", voice.seats[seat].name, dir="auto"),
            el("span", number(game.totals[seat])),
        )
        for seat in order
    )
    reason = game.outcome.reason if game.outcome else ""
    if len(game.winners) < game.totals.count(max(game.totals)):
        reason = "earliest"
    why = say(f"table.ended.{reason}", target=game.rules.target, cap=game.rules.roll_cap)
    return el("div.result-card", el("h2", voice.headline(game)), el("p", why), el("ol", *rows))


def confetti() -> Element:
    """A shower for a person who has won."""
    flakes = (style(el("i"), n=n, across=n * 37 % 100, late=n * 53 % 17) for n in range(_CONFETTI))
    return el("div.confetti", *flakes, aria_hidden="true")
