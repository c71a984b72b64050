"""Choosing the rules and the target of a new game. The choice is the setting `rules`."""

from contextlib import suppress

from farkle.engine.errors import FarkleError
from farkle.engine.options import PRESETS
from farkle.engine.rules import Rules
from farkle.play.house_rules import saved_rules
from farkle.play.rule_links import to_link
from farkle.play.settings import Settings
from farkle.ui.core.buttons import link_button
from farkle.ui.core.nodes import Node, h
from farkle.ui.parts.controls import card, radio
from farkle.ui.text import number, say

_FEATURED = ("standard", "classic", "boxed")
_LENGTHS = {2000: "quick", 5000: "short", 10_000: "full"}


def _house_words(rules: Rules) -> tuple[str, str]:
    preset = say(f"rules.name.{rules.base}")
    about = say("rules.based_on", preset=preset, count=len(rules.changes()))
    return rules.name or say("rules.house"), about


def _source(settings: Settings) -> Rules:
    """The saved rule set or preset that the chosen rules are, apart from their target."""
    chosen = settings.rules("rules")
    known = (*saved_rules(settings).values(), Rules.preset(chosen.base))
    wanted = chosen.name, chosen.base, {**chosen.options(), "target": 0}
    alike = (r for r in known if (r.name, r.base, {**r.options(), "target": 0}) == wanted)
    return next(alike, chosen)


def rule_picker(settings: Settings, editor_route: str) -> Node:
    """The player's own rule sets and three presets, with the other presets under More.

    `editor_route` is where the rules can be changed.
    """
    source = _source(settings)
    presets = {to_link(rules): rules for rules in map(Rules.preset, PRESETS)}
    own = {to_link(rules): rules for rules in (*saved_rules(settings).values(), source)}
    offered = {link: rules for link, rules in own.items() if link not in presets} | presets
    more = [link for link, rules in presets.items() if rules.base not in _FEATURED]

    def choose(link: str) -> None:
        settings.set(rules=offered[link].to_dict())

    def option(link: str) -> Node:
        rules = offered[link]
        if link in presets:
            name, about = say(f"rules.name.{rules.base}"), say(f"rules.about.{rules.base}")
        else:
            name, about = _house_words(rules)
        box = radio("rules", link, to_link(source), choose)
        return h("label.option", box, h("strong", name, dir="auto"), h("small", about), key=link)

    editor = f"{editor_route}/{to_link(settings.rules('rules'))}"
    rest = h(
        "div.stack",
        h("div.choices", *map(option, more)),
        h("small", say("new.folk_names")),
        h("div.row", link_button("plain", say("new.edit"), editor)),
    )
    group = h(
        "div.stack.tight",
        h("div.choices", *(option(link) for link in offered if link not in more)),
        h("details", h("summary", say("new.more")), rest, open=to_link(source) in more),
        role="radiogroup",
        aria_label=say("new.rules"),
    )
    return card(say("new.which_rules"), group)


def length_picker(settings: Settings) -> Node:
    """Three usual targets, and the rules' own if it is another."""
    chosen = settings.rules("rules")
    offered = {}
    for target in sorted({*_LENGTHS, chosen.target, _source(settings).target}):
        with suppress(FarkleError):  # House rules may need a higher target.
            offered[str(target)] = chosen.but(target=target)

    def choose(target: str) -> None:
        settings.set(rules=offered[target].to_dict())

    options = (
        h(
            "label.option",
            radio("target", target, str(chosen.target), choose),
            h("strong", number(rules.target)),
            " ",
            h("small", say(f"new.length.{_LENGTHS.get(rules.target, 'own')}")),
            key=target,
        )
        for target, rules in offered.items()
    )
    question = say("new.how_long")
    return card(
        question, h("div.choices.targets", *options, role="radiogroup", aria_label=question)
    )
