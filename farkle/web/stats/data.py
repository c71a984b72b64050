"""Your data: out as a backup, and in from a file or pasted text."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from pyodide.ffi import JsException

from farkle.engine.errors import FarkleError
from farkle.play import backup
from farkle.play.shelf import SET_ASIDE
from farkle.play.typed import read_text
from farkle.web.controls import card, folded
from farkle.web.dom import Element, button, el, on, set_text
from farkle.web.notices import notify
from farkle.web.tasks import in_slices
from farkle.web.wording import say, say_error

if TYPE_CHECKING:
    from farkle.web.app import App


def data_card(app: App) -> Element:
    """The controls for export and import."""
    problem = el("p.problem", role="alert")
    progress = el("progress", max=1, value=0, hidden=True, aria_label=say("data.import"))
    chooser = el("input", type="file", hidden=True)

    async def take(text: str) -> None:
        set_text(problem, "")
        progress.hidden = False
        try:
            await _import(app, text, progress)
        except FarkleError as error:
            set_text(problem, say("data.refused", reason=say_error(error)))
        finally:
            progress.hidden = True

    async def take_file() -> None:
        for file in list(chooser.files):
            chooser.value = ""
            try:
                backup.check_size(file.size)
                data = (await file.arrayBuffer()).to_bytes()
            except (FarkleError, JsException) as error:
                set_text(problem, say("data.refused", reason=say_error(error)))
            else:
                await take(read_text(data))

    def paster() -> Element:
        box = el(
            "textarea.field", rows=8, aria_label=say("data.paste"), placeholder=say("data.example")
        )
        return el(
            "div.stack.tight",
            box,
            button("plain", say("data.import_text"), lambda: take(box.value)),
        )

    on(chooser, "change", take_file)
    unreadable = len(app.shelf.keys(SET_ASIDE))
    return card(
        say("data.title"),
        el("p", say("data.lead")),
        el("p", say("data.set_aside", count=unreadable)) if unreadable else None,
        el(
            "div.row",
            button("plain", say("data.export"), app.export),
            button("plain", say("data.import"), chooser.click),
        ),
        chooser,
        progress,
        problem,
        folded(say("data.paste"), paster),
    )


async def _import(app: App, text: str, progress: Element) -> None:
    parcel, added = backup.Parcel(), list[str]()

    def steps() -> Iterator[None]:
        for count, _ in enumerate(backup.reading(text, parcel)):
            progress.value = count / parcel.expected
            yield
        added.extend((yield from backup.merging(parcel, app.store, app.settings)))

    await in_slices(steps())
    known = len(parcel.games) + len(parcel.unfinished) - len(added)
    words = [say("data.added", count=len(added)), say("data.known", count=known) if known else ""]
    if any(record.notes["Id"] in added for record in parcel.unfinished):
        words.append(say("data.unfinished"))
    if progress.isConnected:
        app.open_route()
    notify("imported", " ".join(filter(None, words)))
