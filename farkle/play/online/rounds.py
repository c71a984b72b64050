"""The game, round by round.

A round is one move by a person, a link from every person, and then all that follows by itself:
the throw, and any computers' turns. So no link is revealed before every decision that it could
influence has been made.
"""

from __future__ import annotations

from collections.abc import Generator, Iterable, Sequence
from hashlib import sha256
from typing import NamedTuple

from farkle.engine.errors import IllegalMove
from farkle.engine.game import Game
from farkle.play.online.chain import faces
from farkle.play.online.computers import choosing
from farkle.play.online.message import choice_of
from farkle.strategy.choice import Choice

SIGNING = 1
"""The number of the first round. It has no move and no dice: everybody signs the game's id."""


def _digest(*parts: object) -> str:
    return sha256(" ".join(map(str, parts)).encode()).hexdigest()[:32]


class Round(NamedTuple):
    """The game as a round begins. People have the first seats."""

    game_id: str
    level: str
    game: Game
    present: tuple[int, ...]
    """The seats that people still hold."""
    history: str
    number: int = SIGNING
    left: tuple[tuple[int, int], ...] = ()
    """Each seat that was given up, and the last round that used its hash-chain link."""
    thrown_in: tuple[int, ...] = ()
    """The round of each throw."""
    left_after: tuple[int, ...] = ()
    """For each of `left`, how many events the game had by then."""
    play: int = 1
    """The version of the computers' play."""

    @classmethod
    def first(cls, game_id: str, level: str, game: Game, people: int, play: int = 1) -> Round:
        """The first round of a game, in which everybody signs its id."""
        return cls(game_id, level, game, tuple(range(people)), _digest(game_id), play=play)

    @property
    def mover(self) -> int | None:
        """The person who is to move, if it is a person."""
        seat = self.game.seat
        return seat if self.number > SIGNING and seat in self.present else None

    def allows(self, move: str) -> bool:
        """Whether the engine would accept a move now."""
        try:
            choice_of(move).apply(self.game)
        except IllegalMove:
            return False
        return True

    def playing(
        self, move: str, links: Sequence[str], resigning: Iterable[int]
    ) -> Generator[None, None, Round]:
        """Play the round out, in slices. A seat that resigns is a computer from the next one."""
        game = self._after(self.game, choice_of(move), links) if move else self.game
        while self.number > SIGNING and not game.over and game.seat not in self.present:
            choice = yield from choosing(game, self.level, self.play)
            game = self._after(game, choice, links)
        thrown_in = self.thrown_in + (self.number,) * (game.throws - self.game.throws)
        played = self._replace(game=game, thrown_in=thrown_in)
        return played._next(() if game.over else resigning, self.number, move)

    def without(self, absent: Iterable[int]) -> Round:
        """The next round, after spending this one on handing these seats to computers."""
        return self._next(absent, self.number - 1, "")

    def _next(self, leaving: Iterable[int], last_link: int, move: str) -> Round:
        left = (*self.left, *((seat, last_link) for seat in sorted(leaving)))
        return self._replace(
            number=self.number + 1,
            present=tuple(seat for seat in self.present if seat not in dict(left)),
            left=left,
            left_after=self.left_after + (len(self.game.events),) * (len(left) - len(self.left)),
            history=_digest(self.history, move, left, self.game.totals, self.game.throws),
        )

    def _after(self, game: Game, choice: Choice, links: Sequence[str]) -> Game:
        game = choice.apply(game)
        if choice.bank:
            return game
        return game.roll(faces(self.game_id, game.throws + 1, links, game.dice_left))
