"""Small dice, for the tray, the log and the guide."""

from farkle.engine.scoring import Faces
from farkle.play.match import places_of
from farkle.web.dom import Element, el
from farkle.web.wording import say

_blanks: dict[tuple[int, bool], Element] = {}


def small_die(face: int, *, faint: bool = False) -> Element:
    """One die. It is cloned because a long log has hundreds."""
    if (face, faint) not in _blanks:
        _blanks[face, faint] = el("span.pips.faint" if faint else "span.pips", data_pips=face)
    return _blanks[face, faint].cloneNode()


def spelled(faces: Faces) -> str:
    """Faces as a screen reader should say them."""
    return ", ".join(map(str, faces))


def small_dice(faces: Faces, kept: Faces | None = None) -> Element:
    """A row of dice. Given `kept`, the others are faint."""
    bright = places_of(faces if kept is None else kept, faces)
    dice = (small_die(face, faint=place not in bright) for place, face in enumerate(faces))
    label = spelled(faces)
    if kept:
        label = say("dice.kept_of", thrown=label, kept=spelled(kept))
    return el("span.small-dice", *dice, role="img", aria_label=label)
