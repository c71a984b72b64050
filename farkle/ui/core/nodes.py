"""Views: plain data that describes a part of the page. A string in one is only ever text."""

import json
from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple, TypeAlias

Handler = Callable[[], object]
"""Updates a screen's state. It may be a coroutine function."""


class Node(NamedTuple):
    """An element. Make one with `h`."""

    spec: str
    attributes: dict[str, Any]
    children: list["Node | Fixed | str"]


class Fixed:
    """A view that never changes and has no handlers, such as a past turn in the log.

    Keep the object, and the renderer is sent its content only once.
    """

    _serials = count()

    def __init__(self, node: Node) -> None:
        self.node = node
        self.serial = next(self._serials)


Child: TypeAlias = Node | Fixed | str | None


def h(spec: str, *children: Child, **attributes: Any) -> Node:
    """An element, from a spec such as "button.primary.large". A child that is None is left out.

    In an attribute's name an underscore stands for a dash, and a final one is dropped. None leaves
    an attribute out. So does False, except for `aria_...`, where it is "false".

    Some attributes are special:

    - `on_click`, `on_submit` and `on_change` (of a switch or a radio) take a `Handler`.
    - `on_hold` takes one for a long press, which works on a disabled element too.
    - `on_input` is given the field's text, and `on_file` the `File` that was chosen.
    - `style` is a dict of custom properties: `{"share": 0.5}` sets `--share`.
    - `key`, or else `id`, tells the renderer which element is which from one view to the next.
    - `data_fallback_focus` is the id that takes the focus if something inside loses it.
    """
    return Node(spec, attributes, [child for child in children if child is not None])


class Encoder:
    """Turns one view after another into JSON for the renderer."""

    def __init__(self) -> None:
        self.handlers: list[Callable[..., object]] = []
        """Those of the latest view. The JSON has their indices."""
        self._sent: set[int] = set()

    def encode(self, view: Node) -> str:
        """The view as JSON. A `Fixed` that was in the previous view is only named."""
        handlers: list[Callable[..., object]] = []
        sent: set[int] = set()

        def plain(value: Any) -> object:
            if isinstance(value, Fixed):
                sent.add(value.serial)
                known = value.serial in self._sent
                return {"serial": value.serial, "node": None if known else value.node}
            if not callable(value):
                raise TypeError(f"a view cannot hold {value!r}")
            handlers.append(value)
            return len(handlers) - 1

        text = json.dumps(view, default=plain, separators=(",", ":"), check_circular=False)
        self.handlers, self._sent = handlers, sent
        return text
