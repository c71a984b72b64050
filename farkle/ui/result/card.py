"""Who won, and the standings."""

from collections.abc import Sequence

from farkle.engine.game import Game
from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.parts.avatars import avatar
from farkle.ui.text import number, say
from farkle.ui.text.phrases import Voice

_CONFETTI = 28
_LONG_HEADLINE = 15


def why_it_ended(game: Game) -> str:
    """The rule that settled the game."""
    reason = game.outcome.reason if game.outcome else ""
    rules, totals = game.rules, [game.totals[seat] for seat in game.contenders]
    if game.seats == 1 and reason == rules.ending:
        reason = "alone_rounds" if reason == "rounds" else "alone_target"
    elif (
        reason not in ("instant_win", "play_off")
        and rules.tie == "earliest"
        and len(game.winners) < totals.count(max(totals))
    ):
        reason = "earliest"
    return say(f"table.ended.{reason}", target=rules.target, cap=rules.roll_cap, count=rules.rounds)


def heading(game: Game, voice: Voice) -> Node:
    """Who won, and why the game ended."""
    words = voice.headline(game)
    headline = h("h2", words, data_long=len(words) > _LONG_HEADLINE)
    return h("header", headline, h("p", why_it_ended(game)))


def standings(
    game: Game, voice: Voice, faces: Sequence[Child] = (), notes: Sequence[Child] = ()
) -> Node:
    """Every player's total. `faces` and `notes` have something for each seat, or are empty."""
    placed = voice.placings(game)
    names = [h("bdi.name", seat.name) for seat in voice.seats]
    for seat in placed.left:
        names[seat] = h("span.leaver", names[seat], " ", h("span.tag", say("result.left")))
    rows = (
        h(
            "li.winner" if seat in placed.winners else "li",
            faces[seat] if faces else None,
            h("div", names[seat], notes[seat] if notes else None),
            h("strong", number(game.totals[seat])),
        )
        for seat in placed.order
    )
    return h("ol.standings", *rows)


def result_card(game: Game, voice: Voice) -> Node:
    """The short result, for the score pad, whose sheet tells the rest."""
    faces = [avatar(face, seat.name) for face, seat in zip(voice.avatars, voice.seats, strict=True)]
    return h("div.result-card", heading(game, voice), standings(game, voice, faces))


def confetti() -> Node:
    """A shower for a person who has won."""
    flakes = (
        h("i", style={"n": n, "across": n * 37 % 100, "late": n * 53 % 17})
        for n in range(_CONFETTI)
    )
    return h("div.confetti", *flakes, aria_hidden=True)
