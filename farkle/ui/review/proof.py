"""Checking an online game's dice again."""

from farkle.engine.record import Record
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Handler, Node, h
from farkle.ui.parts.controls import card
from farkle.ui.text import say


def proof_finding(record: Record) -> str:
    """Whether every throw follows from the seats' hash chains, as a sentence."""
    # It brings in the online protocol, which no other part of a review needs.
    from farkle.play.online.proof import first_false_throw

    false = first_false_throw(record)
    if false is None:
        return say("review.proof.verified", count=record.game.throws)
    return say("review.proof.unverified", throw=false)


def proof_card(finding: str, verify: Handler) -> Node:
    """The offer to check the dice, and what the check found."""
    return card(
        say("review.proof.title"),
        h("p", say("review.proof.about")),
        h("div.row", button("plain", say("review.proof.verify"), verify)),
        h("p", finding, role="status"),
    )
