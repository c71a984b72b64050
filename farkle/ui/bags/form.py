"""The part of a game's set-up that gives each player a bag."""

from collections.abc import Sequence
from functools import partial
from urllib.parse import unquote

from farkle.engine.dice import Bag, bag_text, read_bag
from farkle.engine.errors import FarkleError
from farkle.engine.game import Game
from farkle.engine.game.bags import MOST_SEATS
from farkle.engine.rules import Rules
from farkle.play.storage.own_dice import choose_bags, chosen_bags, own_dice
from farkle.play.text.rule_links import from_link, to_link
from farkle.ui.bags.chooser import BagChooser
from farkle.ui.bags.odds import bag_picture
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import Tasks
from farkle.ui.parts.controls import switch
from farkle.ui.text import say
from farkle.ui.text.errors import say_error


def bags_route(rules: Rules, bags: Sequence[Bag]) -> str:
    """The route that sets up a game with these rules and bags."""
    return f"new/dice/{to_link(rules).removeprefix('base=')}/{';'.join(map(bag_text, bags))}"


def read_bags_route(tail: str) -> tuple[Rules, list[Bag]]:
    """The rules and the bags that follow `new/dice/`. Raises FarkleError."""
    link, _, texts = tail.partition("/")
    rules, bags = from_link(f"base={link}"), list(map(read_bag, unquote(texts).split(";")))
    Game.new(rules, len(bags), bags)
    return rules, bags


class BagsForm:
    """A switch for special dice, stored as the setting `key`, and a bag for each of `names`."""

    def __init__(
        self, services: Services, tasks: Tasks, key: str, rules: Rules, names: Sequence[str]
    ) -> None:
        self._services, self._tasks, self._key = services, tasks, key
        self._rules, self._names = rules, names
        self.is_on = services.settings.get(key, False)
        self.bags = chosen_bags(services.settings, len(names), rules.dice) if self.is_on else ()

    @property
    def refusal(self) -> str:
        """Why the game cannot be played with special dice, if they are on and it cannot."""
        try:
            if self.is_on and len(self.bags) > MOST_SEATS:
                return say("errors.code.bag_seats", most=MOST_SEATS, count=len(self.bags))
            Game.new(self._rules, len(self._names), self.bags or None)
        except FarkleError as error:
            return say_error(error)
        return ""

    def view(self) -> Node:
        """The switch, the bags and any refusal."""
        seats = range(len(self.bags)) if len(self.bags) <= MOST_SEATS else ()
        return h(
            "div.stack.tight",
            switch("special-dice", say("bags.use"), self.is_on, self._turn, say("bags.for_fun")),
            *map(self._row, seats),
            h("p.problem", self.refusal, role="alert"),
        )

    def share_button(self) -> Node:
        """A button that shares a link to this set-up."""
        link = self._services.browser.link_to(bags_route(self._rules, self.bags))
        label, text = say("bags.share"), say("bags.share_text")
        return self._services.clipboard.share_button("plain", label, text, link)

    def _row(self, seat: int) -> Node:
        return h(
            "button.button.bag-button",
            h("bdi.name", self._names[seat]),
            " ",
            bag_picture(self.bags[seat], own_dice(self._services.settings)),
            h("span.icon.right"),
            type="button",
            id=f"bag-{seat + 1}",
            aria_haspopup="dialog",
            on_click=partial(self._choose, seat),
        )

    def _turn(self, on: bool) -> None:
        self._services.settings.adopt({self._key: on})
        self._services.browser.redraw()

    def _choose(self, seat: int) -> None:
        def keep(bag: Bag) -> None:
            choose_bags(self._services.settings, (*self.bags[:seat], bag))

        chooser = BagChooser(self._services, self._tasks, self._rules, self.bags[seat], keep)
        chooser.show(say("bags.bag_of", name=self._names[seat]))
