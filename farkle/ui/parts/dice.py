"""Dice away from the table's felt: small pictures, dice to look at, and keys for entering them."""

from collections.abc import Callable
from functools import partial

from farkle.engine.scoring import FACES, Faces
from farkle.play.table.match import places_of
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Node, h
from farkle.ui.text import say
from farkle.ui.text.phrases import spelled


def small_die(face: int, *, faint: bool = False) -> Node:
    """A picture of one die."""
    return h("span.pips.faint" if faint else "span.pips", data_pips=face)


def small_dice(faces: Faces, kept: Faces | None = None) -> Node:
    """A row of small dice. If `kept` is given, the others are faint."""
    bright = places_of(faces if kept is None else kept, faces)
    dice = (small_die(face, faint=place not in bright) for place, face in enumerate(faces))
    label = spelled(faces)
    if kept:
        label = say("dice.kept_of", thrown=label, kept=spelled(kept))
    return h("span.small-dice", *dice, role="img", aria_label=label)


def still_dice(faces: Faces, ringed: frozenset[int] = frozenset(), empty: int = 0) -> Node:
    """Full-sized dice that cannot be tapped, with `empty` places for more."""
    dice = (
        h("span.die.ringed" if place in ringed else "span.die", data_pips=face)
        for place, face in enumerate(faces)
    )
    slots = (h("span.slot") for _ in range(empty))
    return h("div.dice", *dice, *slots, role="img", aria_label=spelled(faces) or say("dice.none"))


def face_keys(enter: Callable[[int], object], *, live: bool = True) -> Node:
    """A key for each face."""
    keys = (
        button(
            "bare",
            small_die(face),
            partial(enter, face),
            id=f"face-{face}",
            aria_label=say("dice.enter", face=face),
            aria_disabled=not live,
        )
        for face in FACES
    )
    return h("div.keypad.faces", *keys)
