"""How an online game was played, and checking its dice again."""

from collections import Counter
from collections.abc import Sequence
from itertools import compress

from farkle.engine.names import LONGEST_NAME
from farkle.engine.record import Record
from farkle.play.games.turns import turns_of
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Handler, Node, h
from farkle.ui.parts.controls import card
from farkle.ui.text import say
from farkle.ui.text.names import display_names

_DOUBTS = ("nearly", "roughly", "partly")


def proof_finding(record: Record) -> str:
    """Whether every throw follows from the seats' hash chains, as a sentence."""
    # It brings in the online protocol, which no other part of a review needs.
    from farkle.play.online.proof import first_false_throw

    false = first_false_throw(record)
    if false is None:
        return say("review.proof.verified", count=record.game.throws)
    return say("review.proof.unverified", throw=false)


def proof_notes(record: Record) -> list[Node]:
    """What an online game's record says of how it was played, or of how it was rebuilt."""
    if (certainty := record.notes.get("Rebuilt")) is not None:
        doubt = say(f"review.rebuilt.{certainty}") if certainty in _DOUBTS else ""
        return [h("p", f"{say('review.rebuilt.lead')} {doubt}".strip())]
    if "Throwers" not in record.notes:
        return []
    from farkle.play.online.proof import irregularities

    found, names = irregularities(record), display_names(record.seats, LONGEST_NAME)
    throwers = [turn.seat for turn in turns_of(record.game) for _ in turn.throws]
    witnessed = Counter(compress(throwers, found.witnessed))
    lines = [
        say("review.proof.witnessed", name=names[seat], witnessed=witnessed[seat], count=count)
        for seat, count in sorted(Counter(throwers).items())
    ]
    kinds = {"covered": found.covered, "retaken": found.retaken, "replayed": found.replayed}
    events = [
        say(f"review.proof.{kind}", name=names[seat], count=count)
        for kind, turns in kinds.items()
        for seat, count in sorted(Counter(seat for seat, _ in turns).items())
    ]
    return [
        h("div", *(h("p", line) for line in lines)),
        h("p", h("small", say("review.proof.witness"))),
        *(h("p", event) for event in events),
    ]


def proof_card(notes: Sequence[Node], finding: str, verify: Handler) -> Node:
    """The `proof_notes`, the offer to check the dice, and what the check found."""
    return card(
        say("review.proof.title"),
        *notes,
        h("p", say("review.proof.about")),
        h("div.row", button("plain", say("review.proof.verify"), verify)),
        h("p", finding, role="status"),
    )
