"""What surrounds every screen: the top bar, the notices, the dialog and the announcer."""

from collections.abc import Sequence

from farkle.ui.core.buttons import icon_button
from farkle.ui.core.nodes import Child, Handler, Node, h
from farkle.ui.text import say


def frame(
    content: Node,
    toolbar: Sequence[Child],
    *,
    fills_window: bool,
    serial: int = 0,
    go_back: Handler | None = None,
    open_menu: Handler | None = None,
    notices: Sequence[Node] = (),
    dialog: Node | None = None,
) -> Node:
    """The whole page. A new `serial` has the screen drawn afresh."""
    arrow = h("span.icon.left")
    back = h("button.button.bare.back", arrow, say("app.back"), type="button", on_click=go_back)
    name, home = say("app.name"), say("app.home")
    top = h(
        "header.top",
        None if fills_window else back,
        h("a.brand", name, href="#home", aria_label=home, key="brand"),
        *toolbar,
        icon_button("menu", say("menu.title"), open_menu, id="menu"),
    )
    # `Browser.announce` adds the lines.
    announcer = h(
        "div.unseen",
        id="announcer",
        role="log",
        aria_live="polite",
        aria_relevant="additions",
    )
    main = h(
        "main",
        h("div", *notices, id="notices", data_fallback_focus="main"),
        h("div", content, key=serial),
        announcer,
        id="main",
        tabindex=-1,
    )
    return h("div", top, main, dialog, id="app", data_screen="table" if fills_window else "page")
