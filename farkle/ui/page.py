"""The page as a whole: which screen is open, and what reaches it. Only the shell imports this."""

import asyncio
import traceback
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

from farkle.ui.core.browser import Browser
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.playing import note_the_day, opening_route, playing_route
from farkle.ui.core.safekeeping import is_advice_due, watch_storage
from farkle.ui.core.screen import Screen
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import AFTER_A_FRAME
from farkle.ui.menu import menu_view
from farkle.ui.parts.frame import frame
from farkle.ui.routes import DEFAULT, ROUTES, tidy_route
from farkle.ui.text import language, say
from farkle.ui.theme import theme_of


class _NoScreen(Screen[None]):
    """What is open until a screen has arrived, or when every screen has failed."""

    def view(self) -> Node:
        return h("div", id="page")


class Page:
    """Opens the screen that the address names, and passes on what the browser reports."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self.services = Services(browser, self.report)
        self.screen: Screen[Any] = _NoScreen(self.services, None)
        self._serial = -1
        self._finished_ids: list[str] = []
        self._theme: dict[str, str] = {}
        self._language = language()
        self._switching_language = asyncio.Lock()
        watch_storage(self.services)
        self.services.store.on_imported = self.services.on_stored = self.other_tab_acted

    @property
    def title(self) -> str:
        """For the browser's tab."""
        title = self.services.notices.tab_flag or self.screen.title
        return say("app.title", screen=title) if title else say("app.name")

    # Routing

    def start(self) -> None:
        """Open the first screen. An empty address leads to the `opening_route`."""
        self.services.shelf.remove_retired_cache()
        if keys := self.services.shelf.set_aside_keys():
            if not self.services.second_part.is_here:
                self.services.tasks.spawn(self.services.second_part.then(self.start))
                return
            from farkle.play.backup.restoring import restore  # Seldom needed.

            restore(self.services.store, self.services.settings, keys)
        opening = DEFAULT if self._browser.route else opening_route(self.services)
        if opening != DEFAULT and opening.partition("/")[0] in ROUTES:
            self._browser.replace_route(opening)
        self.open_route()
        self.services.tasks.later(AFTER_A_FRAME, self._go_online)

    async def _go_online(self) -> None:
        if self.services.shelf.keys("online:"):
            await self.services.second_part.arrival()
            from farkle.ui.online.waking import keep_up  # Few visits need it.

            await keep_up(self.services)

    def open_route(self, *, unasked: bool = False) -> None:
        """Open the screen that the address names. `unasked` is for another tab's doing."""
        self.services.dialogs.close()
        self._open_or_give_way(unasked=unasked)

    def _open_or_give_way(self, *, unasked: bool = False) -> None:
        try:
            self._open(unasked=unasked)
        except Exception as error:
            self._give_way(error)

    def _open(self, *, unasked: bool = False) -> None:
        services = self.services
        services.clipboard.forget()
        left, self.screen = self.screen, _NoScreen(services, None)
        left.close()
        if (tidy := tidy_route(self._browser.route)) != self._browser.route:
            self._browser.replace_route(tidy)
        name, _, argument = tidy.partition("/")
        route = ROUTES.get(name, ROUTES[DEFAULT])
        if route != ROUTES[DEFAULT] and not services.second_part.is_here:
            reopen = partial(self._open_or_give_way, unasked=unasked)
            self.screen.tasks.spawn(services.second_part.then(reopen))
            return
        opener = getattr(import_module(f"farkle.ui.{route.module}"), route.opener)
        self.screen = opener(services, argument)
        note_the_day(services, name if name in ROUTES else DEFAULT)
        if self.screen.shows_history:
            self._finished_ids = services.store.finished_ids()
        self._serial += 1
        if self._serial:
            self._browser.guard_taps()
            self._browser.free_memory()
            self._advise_on_keeping()
        if unasked:
            self.screen.start_unasked()
        else:
            self.screen.start()
        # On arrival, the table leaves the focus where the browser put it.
        if self._serial or not self.screen.fills_window:
            self._browser.scroll_to("html")
            self._browser.focus(self.screen.first_focus)

    def _advise_on_keeping(self) -> None:
        """On a change of screen, so that the advice never comes before a result."""
        self.services.notices.dismiss("keeping")
        if not self.services.second_part.is_here:
            return  # It can wait for another change of screen.
        if is_advice_due(self.services):
            from farkle.ui.keeping import advise  # Seldom needed.

            self.services.tasks.spawn(advise(self.services))

    def _give_way(self, error: Exception) -> None:
        """A screen that always fails must not be the one that every reload comes back to."""
        name = self._browser.route.partition("/")[0]
        self._browser.replace_route(DEFAULT if name in ROUTES and name != DEFAULT else "new")
        self.report(error)
        self.services.dialogs.close()
        self._open()

    # What the browser reports

    def key_pressed(self, key: str) -> object:
        """Hand a key to the screen, unless a dialog is open or single keys are turned off."""
        turned_off = len(key) == 1 and not self.services.settings.get("keys", True)
        if turned_off or self.services.dialogs.is_open:
            return None
        return self.screen.key_pressed(key.lower())

    def hidden(self) -> None:
        """Leave a picture of the table for the next start, since the page may never be back."""
        if not self.services.second_part.is_here:
            return
        from farkle.ui.table.early.picture import leave_picture

        leave_picture(self.services)

    def other_tab_acted(self) -> None:
        """Let the screen catch up with storage or a lock, changed by another tab or an import."""
        code = self.services.settings.get("language", "")
        if code != self._language and code in self._browser.language_names():
            self._language = code
            self.services.tasks.spawn(self._follow_language(code))
        if self.screen.shows_history and self.services.store.finished_ids() != self._finished_ids:
            self.open_route()
        else:
            self.screen.other_tab_acted()
        self.services.tasks.spawn(self._go_online())
        self._browser.redraw()

    # The view

    def draw(self, render: Callable[[Node], object]) -> None:
        """Have the page rendered. A screen that cannot be shown gives way to another."""
        # The menu, another tab or an imported backup may have changed it.
        if (theme := theme_of(self.services.settings)) != self._theme:
            self._theme = theme
            self._browser.apply_theme(theme)
        try:
            render(self._view())
        except Exception as error:
            self._give_way(error)
            render(self._view())

    def _view(self) -> Node:
        services, screen = self.services, self.screen
        return frame(
            screen.view(),
            screen.toolbar(),
            fills_window=screen.fills_window,
            serial=self._serial,
            go_back=self._go_back,
            open_menu=self._open_menu,
            notices=services.notices.view(),
            dialog=services.dialogs.view(),
        )

    def _go_back(self) -> None:
        """Return to the previous screen. After a direct link there is none, so go to a game."""
        browser = self._browser
        if browser.can_go_back:
            browser.back()
            return
        playing = playing_route(self.services.settings)
        browser.replace_route("home" if playing == browser.route else playing)
        self.open_route()

    def _open_menu(self) -> None:
        content = partial(menu_view, self.services, self._change_setting, self._choose_language)
        self.services.dialogs.show(say("menu.title"), content, kind="drawer")

    def _change_setting(self, key: str, value: object) -> None:
        self.services.settings.adopt({key: value})
        self.screen.settings_changed()

    # The language. A screen's state may hold words, so it is opened afresh.

    async def _choose_language(self, code: str) -> None:
        if not await self._load_language(code):
            self.services.dialogs.close()  # It would cover the notice.
            return
        self._language = code
        self.services.settings.set(language=code)
        # The menu stays, since arrow keys choose each language that they pass.
        self.services.dialogs.retitle(say("menu.title"), kind="drawer")
        self._open_or_give_way()

    async def _follow_language(self, code: str) -> None:
        if await self._load_language(code):
            self.open_route(unasked=True)

    async def _load_language(self, code: str) -> bool:
        try:
            async with self._switching_language:  # Or a slow one could arrive after a later one.
                await self._browser.switch_language(code)
        except OSError:
            self.services.notices.show("language", say("menu.language_failed"))
            return False
        self.services.notices.dismiss("language")
        return True

    # Unexpected errors

    def report(self, error: BaseException) -> None:
        """Tell the player of an error, and offer to carry on or to copy its details."""
        services = self.services
        details = self._browser.log_error("".join(traceback.format_exception(error)))
        save = partial(self._browser.download, "farkle-error.txt", details)
        services.notices.show(
            "trouble",
            say("app.trouble_unsaved" if services.shelf.has_unsaved else "app.trouble"),
            button("small.primary", say("app.carry_on"), self._carry_on),
            lambda: services.clipboard.button("small", say("app.copy_details"), details, save),
            on_dismiss=lambda: self.screen.recover(),  # noqa: PLW0108  Whichever is open by then.
        )

    def _carry_on(self) -> None:
        # A reload is the surer cure, but it would lose what storage has refused.
        if self.services.shelf.has_unsaved:
            self.services.notices.dismiss("trouble")
            self.open_route()
        else:
            self._browser.reload()
