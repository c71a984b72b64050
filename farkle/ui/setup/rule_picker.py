"""Choosing the rules for a new game. The choice is the setting `rules`."""

from farkle.engine.options import PRESETS
from farkle.engine.rules import Rules
from farkle.play.house_rules import saved_rules
from farkle.play.rule_links import to_link
from farkle.play.settings import Settings
from farkle.ui.core.buttons import link_button
from farkle.ui.core.nodes import Node, h
from farkle.ui.parts.controls import card, radio
from farkle.ui.text import say


def _house_words(rules: Rules) -> tuple[str, str]:
    preset = say(f"rules.name.{rules.base}")
    about = say("rules.based_on", preset=preset, count=len(rules.changes()))
    return rules.name or say("rules.house"), about


def rule_picker(settings: Settings, editor_route: str) -> Node:
    """The player's own rule sets and the presets. `editor_route` is where they can be changed."""
    chosen = settings.rules("rules")
    presets = {to_link(rules): rules for rules in map(Rules.preset, PRESETS)}
    own = {to_link(rules): rules for rules in (*saved_rules(settings).values(), chosen)}
    offered = {link: rules for link, rules in own.items() if link not in presets} | presets

    def choose(link: str) -> None:
        settings.set(rules=offered[link].to_dict())

    def option(link: str, rules: Rules) -> Node:
        if link in presets:
            name, about = say(f"rules.name.{rules.base}"), say(f"rules.about.{rules.base}")
        else:
            name, about = _house_words(rules)
        box = radio("rules", link, to_link(chosen), choose)
        return h("label.option", box, h("strong", name, dir="auto"), h("small", about), key=link)

    options = (option(link, rules) for link, rules in offered.items())
    return card(
        say("new.rules"),
        h("div.options", *options, role="radiogroup", aria_label=say("new.rules")),
        h("small", say("new.folk_names")),
        h("div.row", link_button("plain", say("new.edit"), f"{editor_route}/{to_link(chosen)}")),
    )
