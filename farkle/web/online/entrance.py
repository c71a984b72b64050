"""Creating a board, or joining one. No relay is contacted before either."""

from __future__ import annotations

import random
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from farkle.engine.errors import FarkleError
from farkle.engine.names import LONGEST_NAME, tidy_name
from farkle.engine.record import LEVELS
from farkle.play.online.code import read_code, show_code
from farkle.play.online.message import MOST_SEATS
from farkle.play.online.session import Saved
from farkle.play.store import TABLE
from farkle.web import dialogs
from farkle.web.controls import segments
from farkle.web.dom import Element, button, el, on, put, set_text
from farkle.web.online import link as links
from farkle.web.online.transport import Unreachable
from farkle.web.phrases import rules_title
from farkle.web.rule_picker import rule_picker
from farkle.web.wording import say, say_error

if TYPE_CHECKING:
    from farkle.web.app import App


def _unfinished(app: App) -> Saved | None:
    saved = links.saved_board(app)
    return saved if saved and saved.active else None


async def _may_leave(app: App) -> bool:
    """One board at a time: going to another gives up this one, and the others are told."""
    saved = _unfinished(app)
    if saved is None:
        return True
    title, text = say("online.leave_title"), say("online.leave_text")
    if not await dialogs.ask(title, text, yes=say("online.leave"), no=say("app.cancel")):
        return False
    (links.current() or await links.connect(app, saved)).leave()
    return True


class _Door:
    """The name field, and forms that lead from it to a board."""

    def __init__(self, app: App) -> None:
        self._app = app
        usual = say("seats.player", number=random.randrange(10, 100))
        self._name = el(
            "input.field", value=app.settings.get("online_name", "") or usual, dir="auto"
        )
        put(self._name, maxlength=LONGEST_NAME, autocomplete="nickname")
        on(self._name, "change", lambda: app.settings.set(online_name=tidy_name(self._name.value)))
        self.name_field = el("label.setting.wide", el("span", say("online.name")), self._name)
        self._busy = False

    def form(
        self,
        label: str,
        introduce: Callable[[str], Awaitable[Saved]],
        *fields: Element,
        problem: str = "",
    ) -> Element:
        """`introduce` is given the name."""
        alert, submit = (
            el("p.problem", problem, role="alert"),
            el("button.button.primary.large", label),
        )

        async def enter() -> None:
            if self._busy:
                return
            self._busy = True
            put(submit, aria_busy="true")
            try:
                set_text(alert, await self._enter(introduce))
            finally:
                self._busy = False
                put(submit, aria_busy=None)

        return el("form.stack.tight", *fields, submit, alert, on_submit=enter)

    async def _enter(self, introduce: Callable[[str], Awaitable[Saved]]) -> str:
        """Go to the board, or return why not."""
        app, name = self._app, tidy_name(self._name.value)
        if not name:
            self._name.focus()
            return say("online.name_first")
        try:
            saved, earlier = await introduce(name), links.saved_board(app)
            if not (earlier and earlier.code == saved.code):
                if not await _may_leave(app):
                    return ""
                await links.connect(app, saved)
            app.go(f"online/{show_code(saved.code)}")
        except FarkleError as error:
            return say_error(error)
        except Unreachable as error:
            return say(str(error))
        return ""


def show_entrance(app: App, problem: str = "") -> None:
    """Both ways in."""
    settings, door = app.settings, _Door(app)
    app.set_up_route = "online"
    code = el("input.field.code", placeholder=say("online.code_example"), autocomplete="off")
    put(code, autocapitalize="characters", spellcheck="false", id="typed-code")
    seat_counts = {str(count): str(count) for count in range(2, MOST_SEATS + 1)}
    levels = {level: say(f"seats.level.{level}") for level in LEVELS}
    choices = {"online_seats": (seat_counts, "2"), "online_level": (levels, "medium")}

    def chosen(key: str) -> str:
        options, usual = choices[key]
        return value if (value := settings.get(key, usual)) in options else usual

    def chooser(key: str, label: str) -> Element:
        control = segments(
            key, label, choices[key][0], chosen(key), lambda value: settings.set(**{key: value})
        )
        return el("div.setting", el("span", label), control)

    def create(name: str) -> Awaitable[Saved]:
        offer = settings.rules("rules"), int(chosen("online_seats")), chosen("online_level")
        return links.introduce(app, name, offer=offer)

    def join(name: str) -> Awaitable[Saved]:
        return links.introduce(app, name, read_code(code.value))

    terms = (
        _rules_chooser(app),
        chooser("online_seats", say("online.seats")),
        chooser("online_level", say("online.level")),
    )
    asking = el("label", say("online.have_code"), for_="typed-code")
    app.show_page(
        "online.entrance",
        say("online.title"),
        _way_back(app),
        el("section.card.who", el("p", say("online.lead")), door.name_field),
        el("section.card.create", door.form(say("online.create"), create, *terms)),
        el("section.card.join", door.form(say("online.join"), join, asking, code, problem=problem)),
        el("small", say("online.privacy")),
    )


def _rules_chooser(app: App) -> Element:
    """The rules that a new board will have, which opens the choice of others."""
    title = el("span.name", dir="auto")

    def name_them() -> None:
        set_text(title, rules_title(app.settings.rules("rules")))

    def choose() -> None:
        done = el("div.row.answers", button("primary", say("online.done"), dialogs.close))
        picker = el("div.in-sheet", rule_picker(app.settings, name_them))
        dialogs.sheet(say("new.rules"), picker, done)

    name_them()
    opener = button("plain", title, choose, aria_haspopup="dialog", id="online-rules")
    opener.append(el("span.icon.down"))
    return el("div.setting", el("span", say("new.rules")), opener)


def _way_back(app: App) -> Element | None:
    saved = _unfinished(app)
    if saved is None:
        return None
    code = show_code(saved.code)
    back = el("a.button.primary", say("online.return"), href=f"#online/{code}")
    return el("section.card.way-back", el("p", say("online.still_at", code=code)), back)


def show_invitation(app: App, code: str) -> None:
    """What an invite link opens."""
    door = _Door(app)
    if _unfinished(app) is None:
        app.playing(TABLE, app.rules_in_play)
    form = door.form(
        say("online.join"), lambda name: links.introduce(app, name, code), door.name_field
    )
    invited = el("p", say("online.invited")), el("p.board-code", show_code(code))
    app.show_page(
        "narrow.online",
        say("online.title"),
        el("section.card", *invited, form, el("small", say("online.privacy"))),
    )
