"""Where the faces of a roll come from."""

from collections.abc import Callable

from farkle.engine.dice import Bag
from farkle.engine.scoring import Faces

Dice = Callable[[Bag], Faces]
"""A source of rolls: a function from some dice to their faces."""
