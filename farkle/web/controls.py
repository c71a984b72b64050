"""Form controls in the game's own style."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from farkle.web.browser import copy_text
from farkle.web.dom import Child, Element, button, el, fill
from farkle.web.wording import say


def segments(
    name: str, label: str, options: Mapping[str, str], chosen: str, choose: Callable[[str], object]
) -> Element:
    """A few choices side by side, of which one is on."""
    choices = (
        el("label", radio(name, value, chosen, choose), el("span", text))
        for value, text in options.items()
    )
    return el("div.segments", *choices, role="radiogroup", aria_label=label)


def radio(name: str, value: str, chosen: str, choose: Callable[[str], object]) -> Element:
    """The input behind a segment or a card."""
    return el(
        "input",
        type="radio",
        name=name,
        id=f"{name}-{value}",
        checked=value == chosen,
        on_change=partial(choose, value),
    )


def switch(
    name: str, label: str, on: bool, turn: Callable[[bool], object], note: str = ""
) -> Element:
    """A labelled on-off switch."""
    box = el("input", type="checkbox", role="switch", id=name, checked=on)
    words = el("span", label, el("small", note) if note else None)
    return el("label.switch", words, box, on_change=lambda: turn(bool(box.checked)))


def card(title: str, *content: Child) -> Element:
    """A titled part of a page."""
    return el("section.card", el("h2", title), *content)


def copy_field(name: str, label: str, text: str) -> Element:
    """A text to pass on, with a button that copies it."""
    field = el("input.field", id=name, value=text, readonly=True)

    async def copy() -> None:
        field.select()
        copier.textContent = say("app.copied" if await copy_text(text) else "app.not_copied")

    copier = button("plain", say("app.copy"), copy)
    return el("div.copy-field", el("label", label, for_=name), field, copier)


def grid(heads: Sequence[str], rows: Iterable[Sequence[Child]]) -> Element:
    """A table of figures, each row headed by its first cell."""
    head = el("tr", *(el("th", text, scope="col") for text in heads))
    body = (
        el("tr", el("th", first, scope="row", dir="auto"), *(el("td", cell) for cell in rest))
        for first, *rest in rows
    )
    return el("table.grid", el("thead", head), el("tbody", *body))


def folded(title: str, content: Callable[[], Element]) -> Element:
    """Something that is only built when it is unfolded."""
    holder = el("div")
    return el("details", el("summary", title, on_click=lambda: fill(holder, content())), holder)


def tiles(*figures: tuple[str, str]) -> Element:
    """Large figures, each over its name."""
    return el("dl.tiles", *(el("div", el("dt", name), el("dd", value)) for name, value in figures))
