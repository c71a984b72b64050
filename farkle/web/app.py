"""Start-up, and the way between screens."""

import gc
import time
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

from pyscript import document, window
from pyscript.ffi import is_none

from farkle.engine.rules import Rules
from farkle.play.dice import fair_dice
from farkle.play.settings import Settings
from farkle.play.shelf import OvertakenError, Shelf
from farkle.play.store import TABLE, CutShortError, Store
from farkle.web import dialogs, dom
from farkle.web.browser import LocalStorage, ask_to_persist, download, random_bytes
from farkle.web.dom import Child, button, by_id, el, fill, put
from farkle.web.notices import dismiss, notify
from farkle.web.table.home import Home
from farkle.web.table.screen import Table
from farkle.web.tasks import in_slices, report_to, run, spawn
from farkle.web.wording import say, say_error

# Each route's module has `show(app, argument)`, and is imported when it is first opened.
SCREENS = {
    "new": "new_game",
    "guide": "guide",
    "rules": "editor",
    "pad": "pad.screen",
    "online": "online.screen",
    "learn": "lesson",
    "position": "position",
    "review": "review.screen",
    "retry": "review.retry",
    "stats": "stats.screen",
}
_TAKES_KEYS = "input:not([type=radio], [type=checkbox]), textarea, select"


class App:
    """What all screens share."""

    def __init__(self) -> None:
        self.shelf = Shelf(LocalStorage())
        self.shelf.on_unsaved = self._warn_unsaved
        self.shelf.on_set_aside = _tell_set_aside
        self.store = Store(self.shelf)
        self.store.on_finished = self._keep_safe
        self.settings = Settings(self.shelf)
        self.dice = fair_dice(random_bytes)
        self.on_key: Callable[[str], object] | None = None
        """The open screen's handler of plain keys, in lower case."""
        self.on_stored: Callable[[], object] | None = None
        """The open screen's handler of a change that another tab made to storage."""
        self.on_settings: Callable[[], object] | None = None
        """The open screen's handler of a change made in the menu."""
        self._on_leave: list[Callable[[], object]] = []
        self.table = Table(self)
        self.home = Home(self)
        self.rules_in_play = self.home.match.game.rules
        self.set_up_route = "new"
        """The set-up screen that the rules editor returns to."""

    def go(self, route: str = "") -> None:
        """Open a screen, leaving a way back."""
        if window.location.hash.removeprefix("#") != route:
            window.history.pushState(None, "", f"#{route}")
        self.open_route()

    def open_route(self) -> None:
        """Open the screen that the address names. Any unknown one is the table."""
        try:
            self._open_route()
        except Exception as error:
            # A screen that always fails must not be the one that every reload comes back to.
            name = window.location.hash.removeprefix("#").partition("/")[0]
            window.history.replaceState(None, "", f"#{TABLE}" if name in SCREENS else "#new")
            self.report(error)
            self._open_route()

    def _open_route(self) -> None:
        self.leave_screen()
        name, _, argument = window.location.hash.removeprefix("#").partition("/")
        if name in SCREENS:
            import_module(f"farkle.web.{SCREENS[name]}").show(self, argument)
        else:
            self.home.open()

    def leave_screen(self) -> None:
        """Clear away the open screen, for another to be shown."""
        dialogs.close()
        while self._on_leave:
            self._on_leave.pop()()
        self.on_key = self.on_stored = self.on_settings = None
        fill(by_id("page"))
        dismiss("imported")
        dom.sweep()

    def playing(self, route: str, rules: Rules) -> None:
        """Note the game that the player is at, for the guide and for their next visit."""
        self.rules_in_play = rules
        if self.settings.get("playing", TABLE) != route:
            self.settings.set(playing=route)

    def on_leave(self, tidy: Callable[[], object]) -> None:
        """Have something done when the open screen is left."""
        self._on_leave.append(tidy)

    def show_table(self) -> None:
        """Bring the table into view."""
        self._switch("table", say("app.name"))
        if document.documentElement.hasAttribute("data-ready"):
            by_id("roll").focus()

    def show_page(self, kind: str, title: str, *content: Child) -> None:
        """Show a screen other than the table."""
        heading = el("h1", title, tabindex=-1)
        playing = f"#{self.settings.get('playing', TABLE)}"
        waited_for = playing.startswith("#online/") and playing != window.location.hash
        put(document.querySelector(".top .back"), href=playing if waited_for else "#table")
        fill(by_id("page"), el(f"div.{kind}", heading, *content))
        self._switch("page", say("app.title", screen=title))
        heading.focus()

    def _switch(self, screen: str, title: str) -> None:
        put(document.documentElement, data_screen=screen)
        document.title = title
        window.scrollTo(0, 0)

    def key_pressed(self, event: Any) -> object:
        """Hand a plain key to the open screen, unless it is meant for something else."""
        chord = event.ctrlKey or event.metaKey or event.altKey
        typing = not is_none(event.target.closest(_TAKES_KEYS))
        if self.on_key is None or chord or typing or event.repeat or dialogs.is_open():
            return None
        if len(event.key) == 1 and not self.settings.get("keys", True):
            return None
        return self.on_key(event.key.lower())

    def link_clicked(self, event: Any) -> None:
        """Follow a route that is also a node's id, to which the browser would drop the focus."""
        link = event.target.closest('a[href="#table"], a[href="#rules"]')
        if is_none(link) or event.ctrlKey or event.metaKey or event.shiftKey:
            return
        event.preventDefault()
        if link.hash != window.location.hash:
            self.go(link.hash.removeprefix("#"))

    def open_menu(self) -> None:
        """Show the menu over the open screen."""
        from farkle.web.menu import open_menu

        open_menu(self)

    def report(self, error: BaseException) -> None:
        """Tell the player of an unexpected error."""
        from farkle.web.trouble import report

        report(self, error)

    async def export(self) -> None:
        """Hand the player a backup of everything."""
        from farkle.play.backup import checking, write_backup

        await in_slices(checking(self.store))
        name = "farkle-backup-{:04}-{:02}-{:02}.json".format(*time.localtime())
        download(name, write_backup(self.store, self.settings))

    def _keep_safe(self) -> None:
        if self.shelf.has_unsaved:
            self._warn_unsaved(True)  # The first warning may have been dismissed long ago.
        # Only once, and when there is something to keep, since Firefox asks the player.
        if self.shelf.get("asked-to-persist") is None:
            self.shelf.set("asked-to-persist", "yes")
            spawn(ask_to_persist())

    def _warn_unsaved(self, failing: bool) -> None:
        if failing:
            notify("unsaved", say("app.unsaved"), button("small", say("data.export"), self.export))
        else:
            dismiss("unsaved")


def _tell_set_aside(key: str, text: str, reason: Exception) -> None:
    what = "app.settings_set_aside" if key == "settings" else "app.game_set_aside"
    what = "app.overtaken" if isinstance(reason, OvertakenError) else what
    why = say("app.cut_short") if isinstance(reason, CutShortError) else say_error(reason)
    save = button("small", say("app.save_copy"), partial(download, "farkle-unreadable.txt", text))
    notify(f"set-aside-{key.partition(':')[0]}", say(what, reason=why), save)


def start() -> None:
    """Bring the page to life."""
    app = App()
    report_to(app.report)
    dom.start_listening()
    dom.on(by_id("menu"), "click", app.open_menu)
    dom.listen(window, "hashchange", lambda _: app.open_route())
    dom.listen(window, "storage", lambda _: app.on_stored and app.on_stored())
    dom.listen(document, "click", app.link_clicked)
    dom.listen(document, "keydown", app.key_pressed)
    playing = app.settings.get("playing", TABLE)
    if not window.location.hash and playing.partition("/")[0] in SCREENS:
        window.history.replaceState(None, "", f"#{playing}")
    run(app.open_route)
    put(by_id("roll"), data_wanted=None)
    put(document.documentElement, data_ready=True)
    # What start-up made is there for good, and collections are shorter for leaving it out.
    gc.freeze()
    gc.enable()
