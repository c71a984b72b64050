"""Fair dice from random bytes."""

from collections.abc import Callable

from farkle.engine.scoring import Faces

Dice = Callable[[int], Faces]
"""A source of dice: a function from a number of dice to their faces."""

# 256 is not a multiple of six: the four highest bytes would favour the low faces.
_FAIR_BELOW = 252


def fair_dice(random_bytes: Callable[[int], bytes]) -> Dice:
    """Dice on which every face is equally likely. `random_bytes(n)` must give n random bytes."""

    def throw(count: int) -> Faces:
        faces: list[int] = []
        while len(faces) < count:
            faces += [b % 6 + 1 for b in random_bytes(count - len(faces)) if b < _FAIR_BELOW]
        return tuple(faces)

    return throw
