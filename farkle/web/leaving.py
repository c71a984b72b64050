"""Asking before a game in progress is given up."""

from __future__ import annotations

from typing import TYPE_CHECKING

from farkle.play.standing import is_rated
from farkle.play.store import in_progress
from farkle.web import dialogs
from farkle.web.wording import say

if TYPE_CHECKING:
    from farkle.web.app import App


async def may_replace(app: App, slot: str) -> bool:
    """Whether a new game may take this slot."""
    record = app.store.peek(slot)
    if record is None or not in_progress(record):
        return True
    title = say("table.abandon_title")
    text = say("table.abandon_rated" if is_rated(record) else "table.abandon_text")
    return bool(await dialogs.ask(title, text, yes=say("table.abandon"), no=say("table.keep_game")))
