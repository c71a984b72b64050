"""New game: who sits at the table, the rules, and the target."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from farkle.engine.errors import FarkleError
from farkle.engine.record import LEVELS, Record, Seat
from farkle.engine.rules import Rules
from farkle.play.games.modes import MOST_AT_A_TABLE
from farkle.play.games.teams import teams_note
from farkle.play.storage.store import TABLE
from farkle.play.table.match import new_record
from farkle.ui.core.buttons import button, link_button
from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.core.playing import SPECIAL_DICE, begin_game
from farkle.ui.core.services import Services
from farkle.ui.parts.controls import card
from farkle.ui.setup.screen import SetUp
from farkle.ui.setup.seating import Seating, remembered_seating
from farkle.ui.text import say
from farkle.ui.text.errors import say_error

if TYPE_CHECKING:
    from farkle.ui.bags.form import BagsForm

_SEATS = "seats"


def open_screen(services: Services, argument: str) -> NewGame:
    """A step of the set-up. `#new/friends`, `#new/alone` and `#new/fox` also seat the players."""
    seating = _last_seating(services)
    line_ups = {"friends": seating.people_only(), "alone": seating.alone()}
    line_ups |= {level: seating.against(level) for level in LEVELS}
    if argument in line_ups:
        seating = line_ups[argument]
        # Coming back to this step must not undo later changes.
        services.browser.replace_route(NewGame.route)
    if argument.startswith("dice/"):
        seating, argument = _follow_link(services, seating, argument.removeprefix("dice/")), "dice"
        services.browser.replace_route("new/dice")
    return NewGame(services, seating, argument)


def _follow_link(services: Services, seating: Seating, tail: str) -> Seating:
    """Choose the rules and the bags in a link, and return a seating with a seat for each bag."""
    from farkle.play.storage.own_dice import choose_bags  # Few games need these.
    from farkle.ui.bags.form import read_bags_route

    try:
        rules, bags = read_bags_route(tail)
    except FarkleError as error:
        services.notices.show("bad-link", say("bags.bad_link", reason=say_error(error)))
        return seating
    services.settings.adopt({"rules": rules.to_dict(), SPECIAL_DICE: True})
    choose_bags(services.settings, bags)
    if len(bags) == len(seating.chairs):
        return seating
    return seating.alone() if len(bags) == 1 else seating.against("medium")


async def challenge(services: Services, level: str, rules: Rules | None = None) -> None:
    """Begin a game against one animal, by default under the last rules. No setting changes."""
    seats = _last_seating(services).against(level).seats()
    record = new_record(rules or services.settings.rules("rules"), seats, services.browser.now())
    await begin_game(services, TABLE, record)


def _last_seating(services: Services) -> Seating:
    return remembered_seating(
        services.settings, _SEATS, most=MOST_AT_A_TABLE, allows_computers=True
    )


class NewGame(SetUp):
    """The set-up of a game on the table."""

    slot = TABLE
    route = "new"
    seats_setting = _SEATS
    editor_route = "rules"

    def __init__(self, services: Services, seating: Seating, step: str) -> None:
        if step == "dice" or services.settings.get(SPECIAL_DICE, False):
            self.steps = (*self.steps, "dice")
        super().__init__(services, seating, step)
        self.title = say("new.title")

    def toolbar(self) -> Sequence[Child]:
        if self._step != "players" or len(self.state.chairs) == 1:
            return ()
        return [button("bare.chip", say("new.alone"), lambda: self._reseat(self.state.alone()))]

    def new_record(self, rules: Rules, seats: tuple[Seat, ...]) -> Record:
        form, seated = self._bags_form(), self.state.seats()
        # A roll for the start may have changed the order, and each bag goes with its player.
        bags = [form.bags[seated.index(seat)] for seat in seats] if form and form.bags else []
        return new_record(rules, seats, self.services.browser.now(), bags, **teams_note(seats))

    def close(self) -> None:
        self.services.notices.dismiss("bad-link")
        super().close()

    # Special dice. Their step is there only for those who have asked for it.

    def more_links(self) -> list[Node]:
        return [link_button("plain", say("bags.title"), "new/dice")]

    def summary(self) -> str:
        form = self._bags_form()
        rules = super().summary()
        return f"{say('bags.title')} · {rules}" if form and form.is_on else rules

    def _bags_form(self) -> BagsForm | None:
        if "dice" not in self.steps:
            return None
        from farkle.ui.bags.form import BagsForm

        rules, names = self.services.settings.rules("rules"), [s.name for s in self.state.seats()]
        return BagsForm(self.services, self.tasks, SPECIAL_DICE, rules, names)

    def _question(self) -> Node:
        if self._step != "dice" or not (form := self._bags_form()):
            return super()._question()
        links = [link_button("plain", say("bags.see_all"), "dice")]
        if form.is_on and not form.refusal:
            links.append(form.share_button())
        return card(say("bags.title"), form.view(), h("div.row", *links))

    async def _start_game(self) -> None:
        if not ((form := self._bags_form()) and form.refusal):
            await super()._start_game()
        elif self._step == "dice":
            self.services.browser.announce(form.refusal)
            self.services.browser.focus("#special-dice")
        else:
            self.services.browser.go("new/dice")
