"""Form controls and containers in the game's own style."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.text import number

Choose = Callable[[str], object]


def radio(name: str, value: str, chosen: str, choose: Choose) -> Node:
    """The input behind a segment or a card."""
    return h(
        "input",
        type="radio",
        name=name,
        id=f"{name}-{value}",
        checked=value == chosen,
        on_change=partial(choose, value),
    )


def segments(
    name: str, label: str, options: Mapping[str, str], chosen: str, choose: Choose
) -> Node:
    """A few choices side by side, of which one is on. `options` has the text for each value."""
    choices = (
        h("label", radio(name, value, chosen, choose), h("span", text))
        for value, text in options.items()
    )
    return h("div.segments", *choices, role="radiogroup", aria_label=label)


def switch(
    name: str, label: Child, on: bool, turn: Callable[[bool], object], note: str = ""
) -> Node:
    """A labelled on-off switch."""
    box = h(
        "input",
        type="checkbox",
        role="switch",
        id=name,
        checked=on,
        on_change=partial(turn, not on),
    )
    return h("label.switch", h("span", label, h("small", note) if note else None), box)


def text_field(name: str, text: str, typed: Choose, **attributes: Any) -> Node:
    """A one-line field. `typed` is given its text at every change."""
    attributes.setdefault("autocomplete", "off")
    return h("input.field", id=name, value=text, on_input=typed, **attributes)


def drop_down(name: str, options: Mapping[str, str], chosen: str, choose: Choose) -> Node:
    """A choice from a long list. `options` has the text for each value."""
    choices = (h("option", text, value=value) for value, text in options.items())
    return h("select.field", *choices, id=name, value=chosen, on_input=choose)


def card(title: str, *content: Child) -> Node:
    """A titled part of a page."""
    return h("section.card", h("h2", title), *content)


def grid(heads: Sequence[str], rows: Iterable[Sequence[Child]]) -> Node:
    """A table of figures, each row headed by its first cell."""
    head = h("tr", *(h("th", text, scope="col") for text in heads))
    body = (
        h("tr", h("th", first, scope="row", dir="auto"), *(h("td", cell) for cell in rest))
        for first, *rest in rows
    )
    return h("table.grid", h("thead", head), h("tbody", *body))


def folded(title: str, *content: Child) -> Node:
    """Something that is out of sight until its title is tapped."""
    return h("details", h("summary", title), *content)


def figure(spec: str, points: int, **attributes: Any) -> Node:
    """Points that count up when they grow, and that the style sheet can fit to their length."""
    text = number(points)
    return h(spec, text, data_figure=points, style={"length": len(text)}, **attributes)


def tiles(*figures: tuple[str, str]) -> Node:
    """Large figures, each given as (name, value)."""
    return h("dl.tiles", *(h("div", h("dt", name), h("dd", value)) for name, value in figures))
