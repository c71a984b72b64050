"""Messages that stay at the top of the page until they are dismissed."""

from pyscript import document
from pyscript.ffi import is_none

from farkle.web.dom import Element, button, by_id, el
from farkle.web.wording import say


def notify(topic: str, text: str, *actions: Element) -> None:
    """Show a notice, in place of any other on the same topic."""
    dismiss(topic)
    close = button(
        "bare", el("span.icon.close"), lambda: dismiss(topic), aria_label=say("app.dismiss")
    )
    body = el("div", el("p", text), el("div.row", *actions) if actions else None)
    by_id("notices").append(el("div.notice", body, close, id=f"notice-{topic}", role="alert"))


def dismiss(topic: str) -> None:
    """Take a notice away, if it is there."""
    notice = by_id(f"notice-{topic}")
    if not is_none(notice):
        if notice.contains(document.activeElement):
            by_id("main").focus()
        notice.remove()
