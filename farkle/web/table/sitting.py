"""What differs between the kinds of game that the table can show."""

from importlib import import_module

from farkle.engine.game import Game
from farkle.play.match import Match
from farkle.strategy.choice import Choice
from farkle.web.dom import Element
from farkle.web.table.view import View
from farkle.web.tasks import in_slices

# Imported one at a time: all at once they would hold up the page.
_THINKING = [f"farkle.strategy.{name}" for name in ("turn", "win_table", "race", "plan", "advice")]


class Sitting:
    """A match, and how it is run. These defaults are for one that needs nothing from outside."""

    helped = False
    """Whether hints, the chance to win and the coach are on offer."""
    runs_computers = True
    """Whether the table moves the computers. If not, their moves arrive in the match."""

    def __init__(self, match: Match) -> None:
        self.match = match

    def dress(self, view: View, game: Game) -> View:
        """The view of a table that is waiting, with anything that this kind of game adds."""
        return view

    async def computer_choice(self, level: str) -> Choice:
        """What the computer that is up does."""
        from farkle.strategy.bots import BOTS

        game = self.match.game
        if level == "hard":
            await in_slices(map(import_module, _THINKING))
            from farkle.web.thinking import get_ready

            await get_ready(game)
        return BOTS[level](game)

    def acted(self) -> None:
        """A person at this screen has made a move."""

    def superseded(self) -> None:
        """Another tab has changed the game."""

    def endings(self) -> list[Element]:
        """The buttons under the result."""
        return []
