"""Inviting friends, or opening a link or a code. No relay is contacted before either."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from farkle.engine.dice import bag_text
from farkle.engine.errors import FarkleError
from farkle.engine.record import LEVELS
from farkle.engine.rules import Rules
from farkle.play.games.modes import MOST_AT_A_TABLE
from farkle.play.online.links import read_link
from farkle.play.online.logs import Terms
from farkle.play.text.rule_links import to_link
from farkle.ui.bags.form import BagsForm
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.screen import Screen
from farkle.ui.core.services import Services
from farkle.ui.core.transport import Unreachable
from farkle.ui.core.updating import needs_update, update_button
from farkle.ui.online.glances import game_route
from farkle.ui.online.hub import load_hub
from farkle.ui.online.naming import NameField
from farkle.ui.online.sending import say_reach
from farkle.ui.parts.controls import segments, text_field
from farkle.ui.routes import in_route
from farkle.ui.setup.animal_picker import animal_picker
from farkle.ui.setup.rule_picker import LENGTHS, rule_picker
from farkle.ui.text import number, say
from farkle.ui.text.errors import say_error
from farkle.ui.text.names import opponent_label
from farkle.ui.text.phrases import rules_name

_SEAT_COUNTS = tuple(str(count) for count in range(2, MOST_AT_A_TABLE + 1))
_CHOICES = {"online_seats": (_SEAT_COUNTS, "2"), "online_level": (LEVELS, "medium")}
"""Each setting's values, and its default."""
_SPECIAL_DICE = "online_special_dice"


class EntranceState(NamedTuple):
    """What has been typed and chosen, and how the last tries went."""

    pasted: str = ""
    unreadable: FarkleError | None = None
    length: str = ""
    is_creating: bool = False
    problem: str = ""


class Entrance(Screen[EntranceState]):
    """Both ways in."""

    def __init__(self, services: Services, unreadable: FarkleError | None = None) -> None:
        super().__init__(services, EntranceState(unreadable=unreadable))
        self.title = say("online.title")
        self._name = NameField(services)

    def view(self) -> Node:
        state, cards = self.state, [self._inviting(), self._joining()]
        # Somebody whose link would not open sees why at once.
        arrived_by_link = state.unreadable and not state.pasted
        return self.page(
            "online.entrance",
            *(reversed(cards) if arrived_by_link else cards),
            h("small", say("online.privacy")),
        )

    # Opening a link or a code

    def _joining(self) -> Node:
        error = self.state.unreadable
        field = text_field(
            "typed-code",
            self.state.pasted,
            self._paste,
            placeholder=say("online.code_example"),
            autocapitalize="characters",
            spellcheck="false",
        )
        form = h(
            "form.stack.tight",
            h("label", say("online.have_code"), for_="typed-code"),
            field._replace(spec="input.field.code"),
            h("button.button.ivory.large", say("online.join")),
            h("p.problem", say_error(error) if error else "", role="alert"),
            update_button(self.services, "plain") if needs_update(error) else None,
            on_submit=self._open_pasted,
        )
        return h("section.card.join", form, key="join")

    def _paste(self, text: str) -> None:
        self.state = self.state._replace(pasted=text)

    def _open_pasted(self) -> None:
        try:
            link = read_link(self.state.pasted)
        except FarkleError as error:
            self.state = self.state._replace(unreadable=error)
            return
        route = game_route(link.code, link.envelope.to_text() if link.envelope else "")
        self.services.browser.go(f"online/{in_route(self.state.pasted)}" if link.damaged else route)

    # Inviting

    def _inviting(self) -> Node:
        seat_counts = {count: number(int(count)) for count in _SEAT_COUNTS}
        seats, choose = self._chosen("online_seats"), partial(self._choose, "online_seats")
        rules, level = self.services.settings.rules("rules"), self._chosen("online_level")
        lengths = {length: number(int(length)) for length in self._lengths()}
        length = say(f"online.length.{_measure(rules)}")
        form = h(
            "form.stack.tight",
            self._name.view(),
            _opener(
                self.services, "online-rules", say("new.rules"), rules_name(rules), self._rules
            ),
            _chooser("online_length", length, lengths, self._length(), self._choose_length),
            _chooser("online_seats", say("online.seats"), seat_counts, seats, choose),
            _opener(
                self.services,
                "online-level",
                say("online.level"),
                opponent_label(level),
                self._levels,
            )
            if seats != "2"
            else None,
            bags.view() if (bags := self._bags()).is_on else None,
            h(
                "button.button.primary.large",
                say("online.create"),
                aria_busy=self.state.is_creating or None,
                key="create",
            ),
            h("p.problem", self.state.problem, role="alert", key="problem"),
            on_submit=self._create,
        )
        return h("section.card.create", form, key="create")

    def _bags(self) -> BagsForm:
        """They are shown only once they have been asked for, among the rules."""
        guests = [say("bags.guest")] * (int(self._chosen("online_seats")) - 1)
        rules, names = self._lengths()[self._length()], [say("seats.you"), *guests]
        return BagsForm(self.services, self.tasks, _SPECIAL_DICE, rules, names)

    def _use_special_dice(self) -> None:
        self.services.settings.adopt({_SPECIAL_DICE: True})
        self.services.dialogs.close()
        self.services.browser.guard_taps()
        self.services.browser.focus("#special-dice")

    def _lengths(self) -> dict[str, Rules]:
        """The chosen rules at their own length, and at the usual ones."""
        rules = self.services.settings.rules("rules")
        key, offered = _measure(rules), {}
        own = getattr(rules, key)
        for length in sorted({*LENGTHS[key], own}):
            with suppress(FarkleError):  # House rules may need a higher target.
                offered[str(length)] = rules.but(**{key: length})
        return offered

    def _length(self) -> str:
        """A game may last days, so a short one is suggested in place of a preset's own length."""
        rules, offered = self.services.settings.rules("rules"), self._lengths()
        key = _measure(rules)
        own, short = getattr(rules, key), list(LENGTHS[key])[1]
        is_usual = short < own == getattr(Rules.preset(rules.base), key) and str(short) in offered
        return (
            self.state.length if self.state.length in offered else str(short if is_usual else own)
        )

    def _choose_length(self, length: str) -> None:
        self.state = self.state._replace(length=length)

    def _done(self) -> Node:
        done = button("primary", say("online.done"), self.services.dialogs.close)
        return h("div.row.answers", done)

    def _levels(self) -> list[Node]:
        key = "online_level"
        label, choose = say("online.level_note"), partial(self._choose, key)
        return [animal_picker(key, label, self._chosen(key), choose), self._done()]

    def _rules(self) -> list[Node]:
        special = button("plain", say("bags.title"), self._use_special_dice)
        picker = rule_picker(self.services.settings, "online-rules", special)
        return [h("div.in-sheet.stack", picker), self._done()]

    def _chosen(self, key: str) -> str:
        values, usual = _CHOICES[key]
        return value if (value := self.services.settings.get(key, usual)) in values else usual

    def _choose(self, key: str, value: str) -> None:
        self.services.settings.adopt({key: value})

    def _create(self) -> None:
        if self._bags().refusal:
            self.services.browser.focus("#special-dice")
        elif not self.state.is_creating:
            self.state = self.state._replace(is_creating=True, problem="")
            self.tasks.spawn(self._host(self._name.take()))

    async def _host(self, name: str) -> None:
        problem = say("online.too_many" if name else "online.name_first")
        try:
            if name and not (hub := await load_hub(self.services)).is_full:
                seats, level = int(self._chosen("online_seats")), self._chosen("online_level")
                rules, bags = self._lengths()[self._length()], self._bags().bags
                terms = Terms(to_link(rules), seats, level, bags=tuple(map(bag_text, bags)))
                self.services.browser.go(game_route(hub.games.host(name, terms).saved.code))
                return
        except Unreachable as error:
            problem = say_reach(error.reason)
        self.state = self.state._replace(is_creating=False, problem=problem)


def _measure(rules: Rules) -> str:
    return "rounds" if rules.ending == "rounds" else "target"


def _chooser(
    name: str, label: str, options: dict[str, str], chosen: str, choose: Callable[[str], None]
) -> Node:
    return h("div.setting", h("span", label), segments(name, label, options, chosen, choose))


def _opener(
    services: Services, name: str, label: str, chosen: str, sheet: Callable[[], list[Node]]
) -> Node:
    opener = h(
        "button.button.plain",
        h("span.name", chosen, dir="auto"),
        h("span.icon.down"),
        type="button",
        id=name,
        aria_haspopup="dialog",
        on_click=partial(services.dialogs.show, label, sheet),
    )
    return h("div.setting", h("span", label), opener)
