"""A picture of the table, for static/js/glimpse.js to show while Python is loading."""

import json

from farkle.play.match import Match
from farkle.play.shelf import Shelf
from farkle.play.store import TABLE
from farkle.web.phrases import Voice, rules_title
from farkle.web.table import view
from farkle.web.table.board import lie


def leave_glimpse(shelf: Shelf, match: Match) -> None:
    """It holds the record that it pictures, so that it is never shown for another."""
    game = match.game
    shown = view.waiting(game, Voice(match.seats, match.you), match.selected, mine=match.my_turn)
    texts = {name: getattr(shown, name) for name in ("points", "adds", "ribbon", "news", "prompt")}
    glimpse = {
        "game": shelf.get(TABLE),
        "seats": shown.seats,
        "dice": [
            (face, place in shown.selected, lie(shown.throw, place))
            for place, face in enumerate(shown.dice)
        ],
        "farkled": shown.farkled,
        "tray": shown.tray,
        "texts": {**texts, "rules-title": rules_title(game.rules)},
        "buttons": {"roll": shown.roll, "bank": shown.bank},
    }
    shelf.set_cache("glimpse", json.dumps(glimpse))
