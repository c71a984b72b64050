"""Sheets that lie over the page, one at a time."""

import asyncio

from farkle.web.dom import Child, button, by_id, el, fill, listen, put
from farkle.web.wording import say

_dialog = by_id("dialog")
_answers: list[asyncio.Future[bool | None]] = []


def _answer(value: bool | None) -> None:
    while _answers:
        _answers.pop().set_result(value)


def is_open() -> bool:
    """Whether a sheet covers the page."""
    return bool(_dialog.open)


def close(answer: bool | None = None) -> None:
    """Put the sheet away."""
    _answer(answer)
    _dialog.close()


def sheet(title: str, *content: Child, kind: str = "sheet") -> None:
    """Show something until it is closed."""
    close()
    closer = button("bare", el("span.icon.close"), close, aria_label=say("app.close"))
    header = el("header", el("h2", title, id="dialog-title"), closer)
    put(_dialog, class_=kind)
    fill(_dialog, header, el("section.content", *content, tabindex=0))
    _dialog.showModal()


async def ask(title: str, text: str, *, yes: str, no: str) -> bool | None:
    """Ask before doing something. `no` is the safe answer; None is no answer at all."""
    safe = button("primary", no, lambda: close(answer=False), autofocus=True)
    answers = el("div.row.answers", button("plain", yes, lambda: close(answer=True)), safe)
    sheet(title, el("p", text), answers, kind="question")
    _answers.append(asyncio.get_running_loop().create_future())
    return await _answers[-1]


# The close event comes late: by then another sheet may be open.
listen(_dialog, "close", lambda _: None if is_open() else _answer(None))
listen(_dialog, "click", lambda event: close() if event.target == _dialog else None)
