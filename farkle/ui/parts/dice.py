"""Dice away from the table's felt: small pictures, dice to look at, and keys for entering them."""

from collections.abc import Callable, Collection
from functools import partial

from farkle.engine.scoring import FACES, Faces
from farkle.play.table.selecting import places_of
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Node, h
from farkle.ui.parts.looks import Look, Looks, look_at
from farkle.ui.text import say
from farkle.ui.text.phrases import spelled


def small_die(face: int, look: Look | None = None, *, faint: bool = False) -> Node:
    """A picture of one die."""
    marks = look.marks(face) if look else {}
    return h("span.pips.faint" if faint else "span.pips", data_pips=face, **marks)


def shown(faces: Faces, looks: Looks) -> Faces:
    """These faces of some dice, with WILD for each wild."""
    return tuple(look_at(looks, place).die.shows(face) for place, face in enumerate(faces))


def small_dice(
    faces: Faces, kept: Faces | None = None, looks: Looks = (), places: Collection[int] = ()
) -> Node:
    """A row of small dice. If `kept` is given, with any `places`, the others are faint."""
    bright = places or places_of(faces if kept is None else kept, faces)
    dice = (
        small_die(face, look_at(looks, place), faint=place not in bright)
        for place, face in enumerate(faces)
    )
    seen = shown(faces, looks)
    label = spelled(seen)
    if kept:
        those = spelled(tuple(sorted(seen[place] for place in bright)))
        label = say("dice.kept_of", thrown=label, kept=those)
    return h("span.small-dice", *dice, role="img", aria_label=label)


def still_dice(
    faces: Faces, ringed: frozenset[int] = frozenset(), empty: int = 0, looks: Looks = ()
) -> Node:
    """Full-sized dice that cannot be tapped, with `empty` places for more."""
    dice = (
        h(
            "span.die.ringed" if place in ringed else "span.die",
            data_pips=face,
            **look_at(looks, place).marks(face),
        )
        for place, face in enumerate(faces)
    )
    slots = (h("span.slot") for _ in range(empty))
    label = spelled(shown(faces, looks)) or say("dice.none")
    return h("div.dice", *dice, *slots, role="img", aria_label=label)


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
