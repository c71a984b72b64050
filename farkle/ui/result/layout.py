"""How a result is laid out on the felt."""

from collections.abc import Sequence
from typing import NamedTuple

from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.result.card import confetti


class Parts(NamedTuple):
    """The parts of a result, from the top. Sideways, `scores` lie beside the others."""

    scores: Sequence[Child]
    """The heading, and what everybody scored."""
    extras: Node
    """What fills any room that is left, such as a chart and new badges."""
    facts: Sequence[Child]
    endings: Sequence[Node]
    """The buttons that lead on."""
    last_words: Sequence[Child]
    """These lie where Roll and Bank were, and so must hold no button or link."""


def full_result(kind: str, parts: Parts, *, celebrate: bool, done: bool) -> Node:
    """A card of the class `kind`, which a player who is still pressing Roll or Bank cannot leave.

    For the same reason, the focus arrives on `#outcome` and not on a button.
    """
    card = h(
        f"div.result-card.full.{kind}",
        h("div.final-scores", *parts.scores),
        parts.extras,
        h("div.facts", *parts.facts),
        h("div.thumb", *parts.endings, id="endings"),
        h("footer", *parts.last_words),
        data_done=done,
    )
    return h("div.result", card, confetti() if celebrate else None, id="outcome", tabindex=-1)
