"""The guided first game: set dice, and one right thing to do with each throw."""

from farkle.engine.events import Bank, Keep, Roll
from farkle.engine.game import Game
from farkle.engine.record import Record, Seat
from farkle.engine.rules import Rules
from farkle.engine.scoring import Faces
from farkle.play.match import Match
from farkle.strategy.choice import Choice

# A comment names the words that go with a throw.
_SCRIPT = """
135263 keep 15           # singles
4424 keep 444 bank       # bank
231664 keep 1
55523 keep 555 bank
612143 keep 11           # press
2336
223465 keep 5
23466
252326 keep 2225         # more
11 keep 11               # hot
131416 keep 111 bank     # win
"""
_WORDS = [line.partition("#")[2].strip() for line in _SCRIPT.strip().splitlines()]
STEPS = (*filter(None, _WORDS), "turn_1", "turn_2", "turn_3")
"""Every value of `Lesson.step` that has words."""


class Lesson(Match):
    """The guided first game: a scripted match that is never saved, and so never counted."""

    def __init__(self, name: str, seats: tuple[Seat, Seat]) -> None:
        header = Record(Game.new(Rules(target=2000, ending="first_to_bank", name=name)), seats)
        self._script = Record.from_text(header.to_text() + _SCRIPT).game.events
        super().__init__(header, lambda record: None, self._next_throw)

    def _next_throw(self, _count: int) -> Faces:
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
        return (
            _WORDS[self.game.throws - 1] if self.game.dice else f"turn_{self.game.turns // 2 + 1}"
        )
