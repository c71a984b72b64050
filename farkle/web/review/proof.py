"""Checking an online game's dice again."""

from farkle.engine.record import Record
from farkle.web.controls import card
from farkle.web.dom import Element, button, el, set_text
from farkle.web.wording import say


def proof_card(record: Record) -> Element:
    """Derives every throw afresh from the seats' hash chains."""
    finding = el("p", role="status")

    def verify() -> None:
        from farkle.play.online.proof import first_false_throw

        false = first_false_throw(record)
        sound = say("online.verified", count=record.game.throws)
        set_text(finding, sound if false is None else say("online.unverified", throw=false))

    action = el("div.row", button("plain", say("online.verify"), verify))
    return card(say("online.fair_title"), el("p", say("online.fair")), action, finding)
