"""What the table can lay over itself: the rules and the keys."""

from farkle.engine.rules import Rules
from farkle.ui.core.dialogs import Dialogs
from farkle.ui.core.nodes import Fixed, h
from farkle.ui.parts.scoring import odds_table, rule_list, scoring_table
from farkle.ui.text import say
from farkle.ui.text.phrases import rules_title

_KEYS = {
    "1–6": "table.key.dice",
    "A": "table.key.all",
    "R": "table.key.roll",
    "B": "table.key.bank",
    "C": "table.key.continue",
    "H": "table.key.hint",
    "S": "table.key.skip",
    "?": "table.key.keys",
}


def show_rules(dialogs: Dialogs, rules: Rules, *, alone: bool = False) -> None:
    """Show the scores, the rules and the odds."""
    sentences = rule_list(rules, alone=alone)
    parts = scoring_table(rules), sentences, h("h3", say("scoring.odds")), odds_table(rules)
    content = [Fixed(part) for part in parts]
    dialogs.show(rules_title(rules), lambda: content)


def show_keys(dialogs: Dialogs) -> None:
    """Show what the keyboard does."""
    rows = (h("div", h("dt", h("kbd", key)), h("dd", say(does))) for key, does in _KEYS.items())
    keys = h("dl.keys", *rows)
    dialogs.show(say("table.keys"), lambda: [keys])
