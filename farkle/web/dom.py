"""Building and patching the page. Text only ever goes in as text."""

from collections.abc import Callable, Iterable
from itertools import count
from typing import Any, TypeAlias

from pyscript import document
from pyscript.ffi import create_proxy, is_none

from farkle.web.tasks import run

Element: TypeAlias = Any
Child: TypeAlias = Element | str | None
Handler = Callable[[], object]

# A listener on every node would leak its proxy, so the document listens once for each kind of
# event and looks the handler up here.
_handlers: dict[str, tuple[Element, Handler]] = {}
_tickets = count()
_DELEGATED = ("click", "input", "change", "submit")
_SWEEP_ABOVE = 200


def el(spec: str, *children: Child, **attributes: Any) -> Element:
    """An element from "tag.class.class". `on_click` and the like take handlers."""
    tag, *classes = spec.split(".")
    node = document.createElement(tag)
    if classes:
        node.className = " ".join(classes)
    for key, value in attributes.items():
        if key.startswith("on_"):
            on(node, key[3:], value)
        elif value is not None and value is not False:
            put(node, **{key: value})
    if children:
        node.append(*_present(children))
    return node


def _present(children: Iterable[Child]) -> list[Child]:
    return [child for child in children if child is not None]


def put(node: Element, **attributes: object) -> None:
    """Set attributes. None or False removes one, and underscores stand for dashes."""
    for key, value in attributes.items():
        name = key.rstrip("_").replace("_", "-")
        if value is None or value is False:
            node.removeAttribute(name)
        else:
            node.setAttribute(name, "" if value is True else str(value))


def style(node: Element, **variables: object) -> Element:
    """Set custom properties for the style sheets to use."""
    for name, value in variables.items():
        node.style.setProperty(f"--{name}", str(value))
    return node


def flag(value: bool) -> str:
    """A truth value as ARIA spells it."""
    return "true" if value else "false"


def by_id(name: str) -> Element:
    """The element with this id."""
    return document.getElementById(name)


def set_text(node: Element, text: str) -> None:
    """Change a text only if it differs, so that screen readers do not repeat it."""
    if node.textContent != text:
        node.textContent = text


def fill(parent: Element, *children: Child) -> None:
    """Replace the children. Focus returns to the control with the same id, or to the parent."""
    focused = document.activeElement
    inside = not is_none(focused) and parent.contains(focused)
    parent.replaceChildren(*_present(children))
    if inside:
        twin = by_id(focused.id)
        if is_none(twin):
            twin = parent
            put(parent, tabindex=-1)
        twin.focus()


def pass_focus(leaving: Element, heir: str) -> None:
    """Before a node goes away, hand any focus in it to the control with this id."""
    if leaving.contains(document.activeElement):
        by_id(heir).focus()


def button(spec: str, label: Child, handler: Handler, **attributes: Any) -> Element:
    """A button with the given classes, such as "primary.wide"."""
    return el(f"button.button.{spec}", label, type="button", on_click=handler, **attributes)


def on(node: Element, kind: str, handler: Handler) -> None:
    """Handle an event on a node or anything inside it. The handler may be a coroutine."""
    ticket = str(next(_tickets))
    node.setAttribute(f"data-on-{kind}", ticket)
    _handlers[ticket] = node, handler


def listen(target: Element, kind: str, handler: Callable[[Any], object]) -> None:
    """Listen for as long as the page lives."""
    target.addEventListener(kind, create_proxy(lambda event: run(lambda: handler(event))))


def sweep() -> None:
    """Forget the handlers of nodes that have left the page."""
    for ticket, (node, _) in list(_handlers.items()):
        if not node.isConnected:
            del _handlers[ticket]


def _dispatch(event: Any) -> object:
    attribute = f"data-on-{event.type}"
    node = event.target.closest(f"[{attribute}]")
    if is_none(node) or node.getAttribute("aria-disabled") == "true":
        return None
    if event.type == "submit":
        event.preventDefault()
    _, handler = _handlers[node.getAttribute(attribute)]
    if len(_handlers) > _SWEEP_ABOVE:
        sweep()
    return handler()


def start_listening() -> None:
    """Begin to deliver events to the handlers given to `el` and `on`."""
    for kind in _DELEGATED:
        listen(document, kind, _dispatch)
