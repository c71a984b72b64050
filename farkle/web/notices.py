"""Messages that stay at the top of the page until they are dismissed, or lapse."""

import asyncio

from pyscript import document
from pyscript.ffi import is_none

from farkle.web.dom import Element, button, by_id, el
from farkle.web.wording import say


def notify(topic: str, text: str, *actions: Element, lasts: float | None = None) -> None:
    """Show a notice, in place of any other on the same topic. It may last only some seconds."""
    dismiss(topic)
    close = button(
        "bare", el("span.icon.close"), lambda: dismiss(topic), aria_label=say("app.dismiss")
    )
    body = el("div", el("p", text), el("div.row", *actions) if actions else None)
    notice = el("div.notice", body, close, id=f"notice-{topic}", role="alert")
    by_id("notices").append(notice)

    def lapse() -> None:
        if notice.isConnected:  # A later notice on the topic has its own time.
            dismiss(topic)

    if lasts is not None:
        asyncio.get_event_loop().call_later(lasts, lapse)


def dismiss(topic: str) -> None:
    """Take a notice away, if it is there."""
    notice = by_id(f"notice-{topic}")
    if not is_none(notice):
        if notice.contains(document.activeElement):
            by_id("main").focus()
        notice.remove()
