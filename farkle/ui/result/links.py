"""Where a finished game leads."""

from farkle.engine.record import Record
from farkle.ui.core.buttons import link_button
from farkle.ui.core.nodes import Node
from farkle.ui.routes import in_route
from farkle.ui.text import say


def review_link(record: Record) -> Node:
    """The way to a finished game's review."""
    return link_button("ivory", say("review.title"), f"review/{in_route(record.notes['Id'])}")
