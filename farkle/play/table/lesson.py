"""The guided first game: set dice, and one right thing to do with each throw."""

from farkle.engine.events import Bank, Keep, Roll
from farkle.engine.game import Game
from farkle.engine.record import Record, Seat
from farkle.engine.rules import Rules
from farkle.engine.scoring import Faces
from farkle.play.table.match import Match
from farkle.strategy.choice import Choice

# A comment names the words that go with a throw.
_SCRIPT = """
135263 keep 1            # singles
44243 keep 444 bank      # bank
231664 keep 1
11213 keep 111 bank
625343 keep 5            # press
23466
332336 keep 3333 bank
351624 keep 123456       # hot
525536 keep 555 bank     # win
"""
_WORDS = [line.partition("#")[2].strip() for line in _SCRIPT.strip().splitlines()]


def step_at(game: Game) -> str:
    """The wording key for a moment of the lesson: its latest throw's, or else its turn's."""
    throw = _WORDS[game.throws - 1] if game.dice or game.turn_points else ""
    return throw or f"turn_{game.turns + 1}"


class Lesson(Match):
    """The guided first game: a scripted match that is never saved, and so never counted."""

    def __init__(self, name: str, seats: tuple[Seat, Seat]) -> None:
        header = Record(Game.new(Rules(target=2000, name=name)), seats)
        self._script = Record.from_text(header.to_text() + _SCRIPT).game.events
        super().__init__(header, lambda record: None, self._next_throw)

    def _next_throw(self, _dice: object) -> Faces:
        return [event.faces for event in self._script if isinstance(event, Roll)][self.game.throws]

    @property
    def wanted(self) -> Choice:
        """The choice that the script makes next."""
        match self._script[len(self.game.events) :]:
            case [Keep(faces), following, *_]:
                return Choice(faces, bank=isinstance(following, Bank))
        return Choice()

    @property
    def step(self) -> str:
        """The wording key for the current throw, or for the turn about to begin."""
        return step_at(self.game)

    def skip_to(self, events: int) -> None:
        """Follow the script until the game has so many events, or is over."""
        while len(self.game.events) < events and not self.game.over:
            self.play(self.wanted)
