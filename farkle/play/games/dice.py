"""Fair dice from random bytes."""

from collections.abc import Callable

from farkle.engine.dice import FAIR, draw
from farkle.engine.scoring import Faces

Dice = Callable[[int], Faces]
"""A source of dice: a function from a number of dice to their faces."""


def fair_dice(random_bytes: Callable[[int], bytes]) -> Dice:
    """Dice on which every face is equally likely. `random_bytes(n)` must give n random bytes."""
    return lambda count: draw((FAIR,) * count, random_bytes)
