"""What the table's view is made from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from farkle.engine.game import Game
from farkle.ui.core.nodes import Fixed, Handler, Node
from farkle.ui.table.pieces import Play, Toggle
from farkle.ui.table.remarks import Reaction
from farkle.ui.table.scene import Scene

ResultView = Callable[[Sequence[Node]], Node]
"""Draws a result, given the buttons that lead on from it."""


class TableState(NamedTuple):
    """What the table is showing. The match itself may be several events further on."""

    game: Game
    scene: Scene
    tumbles: int = 0
    """How many throws have been animated since the table was last drawn afresh."""
    pace: float = 1
    log: tuple[Fixed, ...] = ()
    log_is_behind: bool = False
    result: ResultView | None = None
    """Set once the game is over."""
    reaction: Reaction | None = None
    """The latest of an animal's, for as long as it shows."""
    skippable: bool = False
    """Whether another player's turn is being played out."""
    offers_all: bool = False
    """Whether Take all would change the selection."""
    shows_keys: bool = False
    """Whether each die shows the key that selects it."""


class Taps(NamedTuple):
    """The table's handlers. A picture of the table has none."""

    toggle: Toggle | None = None
    play: Play | None = None
    skip: Handler | None = None
    show_rules: Handler | None = None
    show_log: Handler | None = None
    take_all: Handler | None = None
    choose_avatar: Callable[[int], object] | None = None
    show_die: Callable[[int], object] | None = None
