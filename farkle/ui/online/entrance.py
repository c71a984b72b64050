"""Creating a board, or joining one. No relay is contacted before either."""

import random
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from farkle.engine.errors import FarkleError
from farkle.engine.names import LONGEST_NAME, tidy_name
from farkle.engine.record import LEVELS
from farkle.play.online.code import read_code, show_code
from farkle.play.online.message import MOST_SEATS, Message
from farkle.play.online.session import Saved
from farkle.play.storage.store import TABLE
from farkle.ui.core.buttons import button, link_button
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.playing import remember_playing
from farkle.ui.core.screen import Screen
from farkle.ui.core.services import Services
from farkle.ui.core.transport import Unreachable
from farkle.ui.core.updating import update_button
from farkle.ui.online.connections import Proposal, connections_for, say_unreachable
from farkle.ui.online.link import board_route, saved_board
from farkle.ui.online.lobby import TYPED_CODE
from farkle.ui.parts.controls import segments, text_field
from farkle.ui.setup.animal_picker import animal_picker
from farkle.ui.setup.rule_picker import length_picker, rule_picker
from farkle.ui.text import number, say
from farkle.ui.text.errors import say_error
from farkle.ui.text.names import opponent_label
from farkle.ui.text.phrases import rules_title

_MOST_REMATCHES = 50
_SEAT_COUNTS = tuple(str(count) for count in range(2, MOST_SEATS + 1))
_CHOICES = {"online_seats": (_SEAT_COUNTS, "2"), "online_level": (LEVELS, "medium")}
"""Each setting's values, and its default."""


class DoorState(NamedTuple):
    """What has been typed, and how the last try went. A form is "create" or "join"."""

    name: str
    unfinished: str
    """The code of a board at which others are counting on this player."""
    code: str = ""
    busy_form: str = ""
    failed_form: str = ""
    problem: str = ""


def _unfinished(services: Services) -> Saved | None:
    saved = saved_board(services)
    return saved if saved and saved.active else None


class _Door(Screen[DoorState]):
    """The name field, and forms that lead from it to a board."""

    def __init__(self, services: Services, problem: str = "", typed: str = "") -> None:
        usual = say("seats.player", number=random.randrange(10, 100))
        name, saved = services.settings.get("online_name", "") or usual, _unfinished(services)
        typed = typed or services.settings.get(TYPED_CODE, "")
        state = DoorState(name, saved.code if saved else "", typed, "", "join", problem)
        super().__init__(services, state)
        self.title = say("online.title")

    def _name_field(self) -> Node:
        field = text_field(
            "online-name",
            self.state.name,
            self._type_name,
            on_change=self._remember_name,
            dir="auto",
            maxlength=LONGEST_NAME,
            autocomplete="nickname",
        )
        return h("label.setting.wide", h("span", say("online.name")), field)

    def _form(
        self, form: str, label: str, board: Callable[[], str | Proposal], *fields: Node
    ) -> Node:
        """`board` gives the code to join, or what to create."""
        state = self.state
        problem = state.problem if state.failed_form == form else ""
        is_newer = problem == say("online.no_room.other_version")
        return h(
            "form.stack.tight",
            *fields,
            h("button.button.primary.large", label, aria_busy=state.busy_form == form or None),
            h("p.problem", problem, role="alert"),
            update_button(self.services, "plain") if is_newer else None,
            on_submit=partial(self._submit, form, board),
        )

    def _type_name(self, name: str) -> None:
        self.state = self.state._replace(name=name)

    def _remember_name(self) -> None:
        self.services.settings.set(online_name=tidy_name(self.state.name))

    async def _submit(self, form: str, board: Callable[[], str | Proposal]) -> None:
        if self.state.busy_form:
            return
        self.state, problem = self.state._replace(busy_form=form), ""
        try:
            problem = await self._enter(board)
        finally:
            self.state = self.state._replace(busy_form="", failed_form=form, problem=problem)

    async def _enter(self, board: Callable[[], str | Proposal]) -> str:
        """Go to the board, or return why not."""
        services, name = self.services, tidy_name(self.state.name)
        if not name:
            services.browser.focus("#online-name")
            return say("online.name_first")
        connections = connections_for(services)
        try:
            saved, earlier = await connections.introduce(name, board()), saved_board(services)
            if earlier and earlier.active and not Message.from_text(saved.mine).hello.terms:
                saved, refusal = await self._look_before_leaving(saved, earlier)
                if refusal:
                    return refusal
            if not (earlier and earlier.code == saved.code):
                if not await self._leave_other_board():
                    return ""
                await connections.connect(saved)
        except FarkleError as error:
            return say_error(error)
        except Unreachable as error:
            return say_unreachable(error)
        services.browser.go(board_route(saved.code))
        return ""

    async def _look_before_leaving(self, wanted: Saved, live: Saved) -> tuple[Saved, str]:
        """The board that an invitation now leads to, and any reason that it has no room."""
        connections, name = connections_for(self.services), tidy_name(self.state.name)
        found = "not_found"
        for _ in range(_MOST_REMATCHES):
            if wanted.code == live.code:
                return live, ""
            found, next_code = await connections.scout(wanted)
            if not next_code:
                break
            wanted = await connections.introduce(name, next_code)
        return wanted, "" if found == "lobby" else say(f"online.no_room.{found}")

    async def _leave_other_board(self) -> bool:
        """A player is at one board at a time. False if they would rather stay at the other."""
        saved, connections = _unfinished(self.services), connections_for(self.services)
        if saved is None:
            return True
        title, text = say("online.leave_title"), say("online.leave_text")
        ask = self.services.dialogs.ask
        if not await ask(title, text, yes=say("online.leave"), no=say("app.cancel")):
            return False
        (connections.current or await connections.connect(saved)).leave()
        return True


class Entrance(_Door):
    """Both ways in: creating a board, and typing the code of one."""

    def start(self) -> None:
        self.services.notices.dismiss("online")

    def view(self) -> Node:
        seat_counts = {count: number(int(count)) for count in _SEAT_COUNTS}
        create = self._form(
            "create",
            say("online.create"),
            self._offer,
            self._rules_chooser(),
            self._chooser("online_seats", say("online.seats"), seat_counts),
            self._level_chooser(),
        )
        code = text_field(
            "typed-code",
            self.state.code,
            self._type_code,
            placeholder=say("online.code_example"),
            autocapitalize="characters",
            spellcheck="false",
        )
        join = self._form(
            "join",
            say("online.join"),
            self._typed_code,
            h("label", say("online.have_code"), for_="typed-code"),
            code._replace(spec="input.field.code"),
        )
        return self.page(
            "online.entrance",
            self._way_back(),
            h("section.card.who", h("p", say("online.lead")), self._name_field()),
            h("section.card.create", create),
            h("section.card.join", join),
            h("small", say("online.privacy")),
        )

    def _way_back(self) -> Node | None:
        if not (code := self.state.unfinished):
            return None
        return h(
            "section.card.way-back",
            h("p", say("online.still_at", code=show_code(code))),
            link_button("primary", say("online.return"), board_route(code)),
        )

    def _chooser(self, key: str, label: str, options: dict[str, str]) -> Node:
        control = segments(key, label, options, self._chosen(key), partial(self._choose, key))
        return h("div.setting", h("span", label), control)

    def _rules_chooser(self) -> Node:
        chosen = rules_title(self.services.settings.rules("rules"))
        return self._sheet_opener("online-rules", say("new.rules"), chosen, self._rules_sheet)

    def _level_chooser(self) -> Node:
        chosen = opponent_label(self._chosen("online_level"))
        return self._sheet_opener("online-level", say("online.level"), chosen, self._level_sheet)

    def _sheet_opener(
        self, name: str, label: str, chosen: str, sheet: Callable[[], list[Node]]
    ) -> Node:
        opener = h(
            "button.button.plain",
            h("span.name", chosen, dir="auto"),
            h("span.icon.down"),
            type="button",
            id=name,
            aria_haspopup="dialog",
            on_click=partial(self.services.dialogs.show, label, sheet),
        )
        return h("div.setting", h("span", label), opener)

    def _level_sheet(self) -> list[Node]:
        key, done = (
            "online_level",
            button("primary", say("online.done"), self.services.dialogs.close),
        )
        label, choose = say("online.level_note"), partial(self._choose, key)
        return [animal_picker(key, label, self._chosen(key), choose), h("div.row.answers", done)]

    def _rules_sheet(self) -> list[Node]:
        done = button("primary", say("online.done"), self.services.dialogs.close)
        picker = rule_picker(self.services.settings, "online-rules")
        length = length_picker(self.services.settings)
        return [h("div.in-sheet.stack", picker, length), h("div.row.answers", done)]

    def _chosen(self, key: str) -> str:
        values, usual = _CHOICES[key]
        return value if (value := self.services.settings.get(key, usual)) in values else usual

    def _choose(self, key: str, value: str) -> None:
        self.services.settings.adopt({key: value})

    def _type_code(self, code: str) -> None:
        self.state = self.state._replace(code=code)

    def _typed_code(self) -> str:
        code = read_code(self.state.code)
        self.services.settings.adopt({TYPED_CODE: self.state.code})
        return code

    def _offer(self) -> Proposal:
        seats, level = int(self._chosen("online_seats")), self._chosen("online_level")
        return Proposal(self.services.settings.rules("rules"), seats, level)


class Invitation(_Door):
    """What an invite link opens."""

    def __init__(self, services: Services, code: str) -> None:
        super().__init__(services)
        self._code = code

    def start(self) -> None:
        if not self.state.unfinished:
            remember_playing(self.services.settings, TABLE)

    def view(self) -> Node:
        card = h(
            "section.card",
            h("p", say("online.invited")),
            h("p.board-code", show_code(self._code)),
            self._form("join", say("online.join"), lambda: self._code, self._name_field()),
            h("small", say("online.privacy")),
        )
        return self.page("narrow.online", card)
