"""Choosing the rules and the target of a new game. The choice is the setting `rules`."""

from contextlib import suppress

from farkle.engine.errors import FarkleError
from farkle.engine.options import PRESETS
from farkle.engine.rules import Rules
from farkle.play.storage.house_rules import same_but_for_length, saved_rules
from farkle.play.storage.settings import Settings
from farkle.play.text.rule_links import to_link
from farkle.ui.core.buttons import link_button
from farkle.ui.core.nodes import Node, h
from farkle.ui.parts.controls import card, radio
from farkle.ui.text import number, say

_FEATURED = ("standard", "classic", "boxed")
LENGTHS = {
    "target": {2000: "quick", 5000: "short", 10_000: "full"},
    "rounds": {3: "quick", 5: "short", 10: "full"},
}


def _house_words(rules: Rules, saved: Rules | None) -> tuple[str, str]:
    preset = say(f"rules.name.{rules.base}")
    about = say("rules.based_on", preset=preset, count=len(rules.changes()))
    if saved and to_link(saved) != to_link(rules):
        return say("rules.unsaved", name=rules.name), about
    return rules.name or say("rules.house"), about


def _source(settings: Settings) -> Rules:
    """The saved rule set or preset that the chosen rules are, apart from their length."""
    chosen = settings.rules("rules")
    known = (*saved_rules(settings).values(), Rules.preset(chosen.base))
    return next((rules for rules in known if same_but_for_length(rules, chosen)), chosen)


def rule_picker(settings: Settings, editor_route: str, *more_links: Node) -> Node:
    """The player's own rule sets and three presets, with the other presets under More.

    `editor_route` is where the rules can be changed. `more_links` go beside the link to it.
    """
    source, saved = _source(settings), saved_rules(settings)
    chosen = to_link(source)
    presets = {to_link(rules): rules for rules in map(Rules.preset, PRESETS)}
    own = {to_link(rules): rules for rules in (*saved.values(), source)}
    offered = {link: rules for link, rules in own.items() if link not in presets} | presets
    more = [link for link, rules in presets.items() if rules.base not in _FEATURED]

    def choose(link: str) -> None:
        settings.set(rules=offered[link].to_dict())

    def option(link: str) -> Node:
        rules = offered[link]
        if link in presets:
            name, about = say(f"rules.name.{rules.base}"), say(f"rules.about.{rules.base}")
        else:
            name, about = _house_words(rules, saved.get(rules.name))
        box = radio("rules", link, chosen, choose)
        return h("label.option", box, h("strong", name, dir="auto"), h("small", about), key=link)

    editor = f"{editor_route}/{to_link(settings.rules('rules'))}"
    rest = h(
        "div.stack",
        h("div.choices", *map(option, more)),
        h("small", say("new.folk_names")),
        h("div.row", link_button("plain", say("new.edit"), editor), *more_links),
    )
    group = h(
        "div.stack.tight",
        h("div.choices", *(option(link) for link in offered if link not in more)),
        h("details", h("summary", say("new.more")), rest, open=chosen in more),
        role="radiogroup",
        aria_label=say("new.rules"),
    )
    return card(say("new.which_rules"), group)


def length_picker(settings: Settings) -> Node:
    """Three usual targets or numbers of rounds, and the rules' own if it is another."""
    chosen = settings.rules("rules")
    key = "rounds" if chosen.ending == "rounds" else "target"
    usual, current = LENGTHS[key], getattr(chosen, key)
    offered = {}
    for length in sorted({*usual, current, getattr(_source(settings), key)}):
        with suppress(FarkleError):  # House rules may need a higher target.
            offered[length] = chosen.but(**{key: length})

    def choose(length: str) -> None:
        settings.set(rules=offered[int(length)].to_dict())

    options = (
        h(
            "label.option",
            radio(key, str(length), str(current), choose),
            h("strong", number(length)),
            " ",
            h("small", say(f"new.length.{usual.get(length, 'own')}")),
            key=str(length),
        )
        for length in offered
    )
    question = say(f"new.how_long.{key}")
    return card(
        question, h("div.choices.targets", *options, role="radiogroup", aria_label=question)
    )
