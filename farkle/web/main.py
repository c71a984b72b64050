"""Start-up: makes the page, and connects it to the browser's events."""

import gc
from contextlib import suppress
from functools import partial
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy

from farkle.play.storage.shelf import Shelf
from farkle.ui.page import Page
from farkle.web.browser import RealBrowser
from farkle.web.platform.language import use_loaded_language
from farkle.web.renderer import Renderer


def _is_leaving(event: Any) -> bool:
    return bool(document.hidden or event.type == "pagehide")


async def start() -> None:
    """Bring the page to life."""
    use_loaded_language()
    browser = RealBrowser()
    # These need the second part at once, and the loading page is a better wait than a blank one.
    opens_elsewhere = document.documentElement.hasAttribute("data-elsewhere")
    if opens_elsewhere or Shelf(browser.storage).set_aside_keys():
        with suppress(OSError):  # The page will try again, and tell the player.
            await browser.load_second_part(lambda share: None)
    page = Page(browser)
    renderer = Renderer(page)
    browser.connect(page, renderer)
    handle = renderer.handle
    window.farkleRoutes.onChange(create_proxy(lambda: handle(page.open_route)))
    window.addEventListener("appinstalled", create_proxy(lambda _: handle(browser.ask_to_persist)))
    window.addEventListener("storage", create_proxy(lambda _: handle(page.other_tab_acted)))
    # Older Safari sends only the second when a page is left.
    hide = create_proxy(lambda event: handle(page.hidden) if _is_leaving(event) else None)
    document.addEventListener("visibilitychange", hide)
    window.addEventListener("pagehide", hide)
    window.farkleRenderer.onKey(create_proxy(lambda key: handle(partial(page.key_pressed, key))))
    window.farkleRenderer.onLink(create_proxy(lambda route: handle(partial(browser.go, route))))
    handle(page.start)
    document.documentElement.setAttribute("data-ready", "")
    page.services.second_part.fetch()
    # What start-up made is there for good, and collections are shorter for leaving it out.
    gc.freeze()
    gc.enable()
