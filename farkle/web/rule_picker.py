"""Choosing the rules for a new game."""

from collections.abc import Callable

from farkle.engine.options import PRESETS
from farkle.engine.rules import Rules
from farkle.play.house_rules import saved_rules
from farkle.play.rule_links import to_link
from farkle.play.settings import Settings
from farkle.web.controls import card, radio
from farkle.web.dom import Element, el, put
from farkle.web.wording import say


def rule_picker(settings: Settings, on_choice: Callable[[], object] = lambda: None) -> Element:
    """The presets and the player's own rule sets. The choice is the setting `rules`."""
    chosen = settings.rules("rules")
    offered = [*map(Rules.preset, PRESETS), *saved_rules(settings).values()]
    links = [to_link(rules) for rules in offered]
    if to_link(chosen) not in links:
        offered.append(chosen)
        links.append(to_link(chosen))
    editor = el("a.button", say("new.edit"), href=f"#rules/{to_link(chosen)}")

    def choose(index: str) -> None:
        settings.set(rules=offered[int(index)].to_dict())
        put(editor, href=f"#rules/{links[int(index)]}")
        on_choice()

    def option(index: int, rules: Rules) -> Element:
        preset = say(f"rules.name.{rules.base}")
        if index < len(PRESETS):
            name, about = preset, say(f"rules.about.{rules.base}")
        else:
            name = rules.name or say("rules.house")
            about = say("rules.based_on", preset=preset, count=len(rules.changes()))
        box = radio("rules", str(index), str(links.index(to_link(chosen))), choose)
        return el("label.option", box, el("strong", name, dir="auto"), el("small", about))

    options = [option(index, rules) for index, rules in enumerate(offered)]
    own_first = options[len(PRESETS) :] + options[: len(PRESETS)]
    return card(
        say("new.rules"),
        el("div.options", *own_first, role="radiogroup", aria_label=say("new.rules")),
        el("small", say("new.folk_names")),
        el("div.row", editor),
    )
