"""Fair dice from random bytes."""

from collections.abc import Callable

from farkle.engine.scoring import Faces

Dice = Callable[[int], Faces]
"""A source of dice: a function from a number of dice to their faces."""

# 256 is not a multiple of six: the four highest bytes would favour the low faces.
_FAIR_BELOW = 252


def fair_faces(data: bytes) -> Faces:
    """A face for nearly every one of some random bytes."""
    return tuple(byte % 6 + 1 for byte in data if byte < _FAIR_BELOW)


def fair_dice(random_bytes: Callable[[int], bytes]) -> Dice:
    """Dice on which every face is equally likely. `random_bytes(n)` must give n random bytes."""

    def throw(count: int) -> Faces:
        faces: list[int] = []
        while len(faces) < count:
            faces += fair_faces(random_bytes(count - len(faces)))
        return tuple(faces)

    return throw
