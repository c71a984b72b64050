"""The stock names of players, in the language in use."""

from functools import lru_cache

from farkle.play.games.stock_names import StockNames
from farkle.ui.text import say
from farkle.ui.text.names import animal


def stock_names() -> StockNames:
    """What translates "You", "Player 2" and the animals between storage and the page."""
    return _for_language(say("seats.you"))


@lru_cache(maxsize=2)
def _for_language(you: str) -> StockNames:
    return StockNames.of(you, lambda number: say("seats.player", number=number), animal)
