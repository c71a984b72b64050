"""What the table can lay over itself: the rules, the keys and the choice of a face."""

from collections.abc import Callable

from farkle.engine.rules import Rules
from farkle.ui.core.dialogs import Dialogs
from farkle.ui.core.nodes import Fixed, h
from farkle.ui.core.services import Services
from farkle.ui.parts.avatars import avatar_picker, keep_avatar
from farkle.ui.parts.scoring import odds_table, rule_list, scoring_table
from farkle.ui.text import say
from farkle.ui.text.phrases import Voice, rules_title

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


def show_avatars(services: Services, voice: Voice, seat: int, chosen: Callable[[], None]) -> None:
    """Let the person in a seat choose a face, and then call `chosen`."""
    name = voice.seats[seat].name

    def choose(avatar: str) -> None:
        keep_avatar(services.settings, name, avatar, is_you=seat == voice.you)
        services.dialogs.close()
        services.browser.guard_taps()
        chosen()

    picker = avatar_picker(name, voice.avatars[seat], choose)
    services.dialogs.show(say("seats.choose_face"), lambda: [picker])


def show_keys(dialogs: Dialogs) -> None:
    """Show what the keyboard does."""
    rows = (h("div", h("dt", h("kbd", key)), h("dd", say(does))) for key, does in _KEYS.items())
    keys = h("dl.keys", *rows)
    dialogs.show(say("table.keys"), lambda: [keys])
