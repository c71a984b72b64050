"""Special dice: the catalogue, the player's own, and the best bag from those that they have."""

from functools import partial

from farkle.engine.dice import CATALOGUE, FAIR, Die, die_text
from farkle.engine.options import PRESETS
from farkle.engine.rules import Rules
from farkle.engine.scoring import DICE
from farkle.play.storage.house_rules import saved_rules
from farkle.play.storage.own_dice import held_dice, hold, own_dice
from farkle.play.text.rule_links import to_link
from farkle.ui.bags.best_six import show_best_six
from farkle.ui.bags.maker import DieMaker
from farkle.ui.bags.odds import die_heading, face_odds, look_alone
from farkle.ui.core.buttons import button, link_button
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.screen import Screen
from farkle.ui.core.services import Services
from farkle.ui.parts.controls import drop_down
from farkle.ui.parts.looks import die_name
from farkle.ui.text import number, say
from farkle.ui.text.phrases import rules_title


def open_screen(services: Services, _argument: str) -> "DiceScreen":
    """The dice, to be judged under the rules that were chosen last."""
    return DiceScreen(services, services.settings.rules("rules"))


class DiceScreen(Screen[Rules]):
    """Every die with its odds and a count of how many the player has. The state is the rules."""

    def __init__(self, services: Services, rules: Rules) -> None:
        super().__init__(services, rules)
        self.title = say("bags.title")
        offered = rules, *saved_rules(services.settings).values(), *map(Rules.preset, PRESETS)
        self._offered = {to_link(each): each for each in offered}

    def view(self) -> Node:
        own, held = own_dice(self.services.settings), held_dice(self.services.settings)
        names = {link: rules_title(rules) for link, rules in self._offered.items()}
        rules = drop_down("dice-rules", names, to_link(self.state), self._choose_rules)

        def cards(dice: list[Die]) -> Node:
            found = (self._card(die, die_name(die, own), held.get(die, 0)) for die in dice)
            return h("div.die-cards", *found)

        pool = tuple(die for die, count in held.items() for _ in range(count))
        best = h(
            "button.button.large.primary",
            say(f"bags.best.{self.state.dice}"),
            " ",
            h("small", say("bags.held", count=len(pool))),
            type="button",
            id="best-six",
            aria_disabled=not pool,
            on_click=partial(show_best_six, self.services, self.state, pool),
        )
        return self.page(
            "special-dice",
            h("p.lead", say("bags.lead")),
            h("label.setting.wide", h("span", say("new.rules")), rules),
            cards([die for die in CATALOGUE.values() if die != FAIR]),
            h("small", say("bags.wild_rule")),
            h("h2", say("bags.own")),
            cards([die for die in own if die not in CATALOGUE.values()]),
            h("div.row", button("plain", say("bags.make"), partial(DieMaker, self.services))),
            h("div.footer", best, link_button("ivory.large", say("new.play"), "new/dice")),
        )

    def _card(self, die: Die, name: str, count: int) -> Node:
        def step(sign: str, by: int, label: str) -> Node:
            change = partial(self._hold, die, count + by)
            is_off = not 0 <= count + by <= DICE
            return button("plain", sign, change, aria_label=label, aria_disabled=is_off)

        look, is_own = look_alone(die), die not in CATALOGUE.values()
        counter = h(
            "div.counter",
            step("−", -1, say("bags.fewer", name=name)),
            h("output", number(count)),
            step("+", 1, say("bags.more", name=name)),
        )
        change = button("small", say("bags.change"), partial(DieMaker, self.services, die))
        return h(
            "section.card.die-card",
            h("div.setting", die_heading(look, name), counter),
            face_odds(look),
            change if is_own else None,
            key=die_text(die),
            data_held=count > 0,
        )

    def _hold(self, die: Die, count: int) -> None:
        hold(self.services.settings, die, count)
        self.services.browser.redraw()

    def _choose_rules(self, link: str) -> None:
        self.state = self._offered[link]
