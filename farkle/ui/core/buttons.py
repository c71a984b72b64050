"""Buttons, and links that look like them."""

from typing import Any

from farkle.ui.core.nodes import Child, Handler, Node, h


def button(classes: str, label: Child, handler: Handler | None, **attributes: Any) -> Node:
    """A button with classes such as "primary.large". With `aria_disabled` it ignores taps."""
    return h(f"button.button.{classes}", label, type="button", on_click=handler, **attributes)


def icon_button(icon: str, label: str, handler: Handler | None, **attributes: Any) -> Node:
    """A button that shows only an icon. `label` is for screen readers."""
    return button("bare", h(f"span.icon.{icon}"), handler, aria_label=label, **attributes)


def link_button(classes: str, label: Child, route: str, **attributes: Any) -> Node:
    """A link to another screen that looks like a button."""
    return h(f"a.button.{classes}", label, href=f"#{route}", **attributes)
