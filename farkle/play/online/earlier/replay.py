"""A game of protocol 1 or 2, played again up to each choice that a computer made."""

from hashlib import sha256
from typing import NamedTuple

from farkle.engine.errors import IllegalMove
from farkle.engine.game import Game
from farkle.play.games.placings import Departure
from farkle.play.online.chain import faces
from farkle.play.online.earlier.messages import AgreedRound, EarlierSession
from farkle.strategy.choice import Choice

_SIGNING = 1
"""The first round has no move and no dice."""


class RoundEnd(NamedTuple):
    """What the hash of the game takes in after a round."""

    move: str
    left: tuple[tuple[int, int], ...]
    """Each seat that has been given up, and the last round that took its link."""
    totals: tuple[int, ...]
    throws: int


def digest(*parts: object) -> str:
    """The hash of a game's id, or of the hash so far and a RoundEnd's values."""
    return sha256(" ".join(map(str, parts)).encode()).hexdigest()[:32]


class Rerun(NamedTuple):
    """The game so far, if the computers chose in one particular way."""

    session: EarlierSession
    game: Game
    ends: tuple[RoundEnd, ...] = ()
    move: str | None = None
    """The person's move of this round, once it is made. It is empty if there was none."""
    left: tuple[tuple[int, int], ...] = ()
    departures: tuple[tuple[int, Departure], ...] = ()
    guessed_in: int = 0
    """The last round in which a computer had a choice."""

    @property
    def round(self) -> AgreedRound:
        """The round that is being played."""
        return self.session.rounds[len(self.ends)]

    @property
    def is_done(self) -> bool:
        """Whether it has reached the round that was open."""
        return len(self.ends) == len(self.session.rounds) - 1

    def after(self, choice: Choice) -> "Rerun | None":
        """`onward`, after the choice of the computer that is up."""
        return self._chosen(choice)._replace(guessed_in=self.round.number).onward()

    def onward(self) -> "Rerun | None":
        """The game at the next computer's choice or at its end, or None if a move does not fit."""
        rerun: Rerun | None = self
        while rerun and not rerun.is_done:
            game, now = rerun.game, rerun.round
            if not now.links or now.number == _SIGNING:
                rerun = rerun._ended()
            elif rerun.move is None:
                rerun = rerun._moved()
            elif game.over or game.seat in now.present:
                rerun = rerun._ended()
            elif game.dice or game.offer:
                return rerun
            else:
                rerun = rerun._chosen(Choice())
        if rerun and ((rerun.round.moves and not rerun._moved()) or not rerun._ends_as_stored):
            return None
        return rerun

    @property
    def _ends_as_stored(self) -> bool:
        session = self.session
        if session.is_active:
            return not self.game.over
        is_broken_off = self.left or any(each.has_resigned for each in session.people)
        return bool(self.game.over or is_broken_off or session.is_void)

    def _moved(self) -> "Rerun | None":
        game, now = self.game, self.round
        if not now.moves:
            is_due = not game.over and game.seat in now.present and game.seat not in now.leaving
            return None if is_due else self._replace(move="")
        for move in now.moves.get(game.seat, ()):
            keep = tuple(int(face) for face in move if face.isdigit())
            try:
                return self._chosen(Choice(keep, move.endswith("b"), move == "c"))._replace(
                    move=move
                )
            except IllegalMove:
                continue
        return None

    def _chosen(self, choice: Choice) -> "Rerun":
        game = choice.apply(self.game)
        if not choice.bank:
            links = self.round.links
            game = game.roll(faces(self.session.game_id, game.throws + 1, links, game.in_hand))
        return self._replace(game=game)

    def _ended(self) -> "Rerun":
        game, now = self.game, self.round
        leaving = () if game.over else now.leaving
        last_link = now.number if now.links else now.number - 1
        left = (*self.left, *((seat, last_link) for seat in leaving))
        when = Departure(now.number, len(game.events))
        return self._replace(
            ends=(*self.ends, RoundEnd(self.move or "", left, game.totals, game.throws)),
            move=None,
            left=left,
            departures=(*self.departures, *((seat, when) for seat in leaving)),
        )
