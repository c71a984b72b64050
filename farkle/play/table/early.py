"""What the player did at the table before Python arrived, as static/js/page/early.js saved it."""

import json
from typing import NamedTuple

from farkle.engine.scoring import Faces
from farkle.play.storage.shelf import Shelf
from farkle.play.storage.store import TABLE

EARLY = "early"


class EarlyMoves(NamedTuple):
    """A roll, a selection and a press, in that order. Any of them may be missing."""

    faces: Faces = ()
    selected: frozenset[int] | None = None
    """The places of the dice that were shown as selected, unless that is as the game has it."""
    press: str = ""
    """The button that is waiting: "roll" or "bank"."""
    tapped: frozenset[int] = frozenset()
    """Those of `selected` that the player has tapped."""


def early_moves(shelf: Shelf) -> EarlyMoves:
    """The moves that follow the stored game. Those that are damaged or follow another are none."""
    text = shelf.get(EARLY)
    if text is None:
        return EarlyMoves()
    try:
        saved = json.loads(text)
        if saved["game"] != shelf.get(TABLE):
            return EarlyMoves()
        selected = frozenset(map(int, saved["selected"])) if "selected" in saved else None
        tapped = frozenset(map(int, saved.get("tapped", ()))).intersection(selected or ())
        faces, press = tuple(saved.get("faces", ())), str(saved.get("press", ""))
        return EarlyMoves(faces, selected, press, tapped)
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
        return EarlyMoves()
