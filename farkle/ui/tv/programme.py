"""What a screen hands over to be shown on TV."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from farkle.engine.game import Game
from farkle.engine.game.state import TurnEnd
from farkle.ui.text.phrases import Voice


class Programme(NamedTuple):
    """A game as a screen is showing it."""

    sources: tuple[str, ...]
    """Its `Show.source`, and then any whose show goes on with this game."""
    game: Game
    notes: Mapping[str, str]
    voice: Voice
    ends: Iterable[TurnEnd] | None = None
    """The ends of its turns, the latest first, where they are known without a replay."""
    is_conceded: bool = False
    """Whether it has ended because people left."""
