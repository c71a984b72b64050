"""What the table can lay over itself: the scores, the log and the keys."""

from farkle.engine.rules import Rules
from farkle.web import dialogs
from farkle.web.dom import by_id, el, fill, put
from farkle.web.phrases import rules_title
from farkle.web.wording import say

_KEYS = {
    "1–6": "dice",
    "A": "all",
    "R": "roll",
    "B": "bank",
    "C": "continue",
    "H": "hint",
    "S": "skip",
    "?": "keys",
}


def show_rules(rules: Rules) -> None:
    """The rules in play."""
    from farkle.web.scoring_table import odds_table, rule_list, scoring_table

    odds = el("h3", say("scoring.odds"))
    dialogs.sheet(
        rules_title(rules), scoring_table(rules), rule_list(rules), odds, odds_table(rules)
    )


def show_scores_beside(rules: Rules) -> None:
    """The scoring table that a wide screen has next to the felt."""
    from farkle.web.scoring_table import scoring_table

    fill(by_id("scoring"), scoring_table(rules))


def show_log() -> None:
    """A copy of the log, for screens too narrow to have it beside the felt."""
    copy = by_id("log").cloneNode(True)
    put(copy, id=None, aria_busy=None)
    dialogs.sheet(say("table.log"), copy, el("p.empty", say("table.log_empty")))


def show_keys() -> None:
    """What the keyboard does."""
    rows = (
        el("div", el("dt", el("kbd", key)), el("dd", say(f"table.key.{does}")))
        for key, does in _KEYS.items()
    )
    dialogs.sheet(say("table.keys"), el("dl.keys", *rows))
