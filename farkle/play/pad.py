"""The score pad: a match whose dice are real, and whose entries can be taken back."""

from collections.abc import Callable
from functools import reduce

from farkle.engine.events import Bank
from farkle.engine.game import Game
from farkle.engine.record import Record, Seat
from farkle.engine.rules import Rules
from farkle.engine.scoring import Faces
from farkle.play.match import Match, new_record
from farkle.play.standing import PAD
from farkle.play.typed import read_points
from farkle.strategy.choice import Choice


def new_pad_record(rules: Rules, seats: tuple[Seat, ...], now: float) -> Record:
    """A game for real dice. People can play for as long as they like, so it has no throw cap."""
    return new_record(rules.but(roll_cap=0), seats, now, Mode=PAD)


class Pad(Match):
    """A match played with real dice. Faces are entered one by one, and a choice throws nothing."""

    def __init__(self, record: Record, save: Callable[[Record], None]) -> None:
        super().__init__(record, save, lambda count: ())

    @property
    def entering(self) -> Faces:
        """The faces of the next throw that have been entered so far."""
        noted = [int(face) for face in self.record.notes.get("Entering", "") if face in "123456"]
        return tuple(noted[: self.game.dice_left - 1])

    def enter_face(self, face: int) -> None:
        """Add a die to the next throw. The last die makes the throw."""
        faces = (*self.entering, face)
        if len(faces) == self.game.dice_left:
            self.move_to(self.game.roll(faces))
        else:
            self._enter(faces)

    def enter_points(self, typed: str) -> None:
        """Bank a whole turn's points. Raises a FarkleError that says why they cannot be."""
        self.move_to(self.game.tally(read_points(typed)))

    def farkle(self) -> None:
        """End the turn with a farkle whose faces are not entered."""
        self.move_to(self.game.tally(0))

    def play(self, choice: Choice) -> None:
        self.move_to(choice.apply(self.game))

    def move_to(self, game: Game) -> None:
        self._adopt(game, Selected="", Entering="")

    def undo(self) -> None:
        """Take back the last entry: a face, a throw, a choice or a typed turn."""
        events = self.game.events
        if self.entering:
            self._enter(self.entering[:-1])
        elif events:
            kept = events[:-2] if isinstance(events[-1], Bank) else events[:-1]
            self.move_to(reduce(Game.play, kept, Game.new(self.game.rules, self.game.seats)))

    def _enter(self, faces: Faces) -> None:
        self.note(Entering="".join(map(str, faces)))
