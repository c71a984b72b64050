"""An online game at one moment, and the steps that lead from one moment to the next.

| Step | Meaning |
|---|---|
| `start:ID:ID` | The host seats these devices, in this order |
| `r`, `c`, `115`, `115b` | Roll; continue the last turn; keep 1 1 5 and roll; keep them and bank |
| `p136`, `p136b` | With special dice, a keep by the places in the roll, from 1 |
| `115?2` | A keep or a roll, where the roll waits for seat 2 to witness it |
| `+`, `-` | That roll is made with the witness's link, or without it |
"""

from typing import NamedTuple

from farkle.engine.errors import IllegalMove
from farkle.engine.game import Game
from farkle.play.online.chain import LINKS, Shaker, Thrower
from farkle.play.online.logs import Logs, digest
from farkle.strategy.choice import Choice

WITNESSED, UNWITNESSED = "+", "-"


def step_for(choice: Choice, witness: int | None = None) -> str:
    """The step that makes a choice, perhaps asking a seat to witness the roll."""
    kept = "".join(map(str, choice.keep))
    if choice.places:
        kept = "p" + "".join(str(place + 1) for place in choice.places)
    if choice.bank:
        return f"{kept}b"
    return (kept or ("c" if choice.carry else "r")) + ("" if witness is None else f"?{witness}")


def _choice_in(move: str) -> Choice:
    digits, bank = tuple(int(digit) for digit in move if digit.isdigit()), move.endswith("b")
    if move.startswith("p"):
        return Choice(bank=bank, places=tuple(digit - 1 for digit in digits))
    return Choice(digits, bank, carry=move == "c")


class ThrowSource(NamedTuple):
    """The devices whose links made a throw."""

    thrower: str
    witness: str = ""
    by_newcomer: bool = False
    """Whether the thrower's seat was among the shaker's `newcomers`."""


class Board(NamedTuple):
    """The game, and who plays it. People have the first seats, and computers the rest."""

    history: str
    """A hash of every step so far."""
    game: Game
    people: tuple[str, ...] = ()
    """The device that each person began on. There are none before the start."""
    holders: tuple[str, ...] = ()
    """The device that each person last played on."""
    last_moved: tuple[int, ...] = ()
    """For each person, how many events the game had after their latest move."""
    shaker: Shaker = Shaker("", ())
    mover: str = ""
    """The device that made the last step."""
    asked: int | None = None
    """The seat that has been asked to witness the next roll, which is then the only step left."""
    throws: tuple[ThrowSource, ...] = ()
    covered: frozenset[int] = frozenset()
    """The people whose latest move a computer made."""
    covered_turns: frozenset[tuple[int, int]] = frozenset()
    """The seat and number, from 1, of each turn in which a computer moved for a person."""
    retaken: tuple[tuple[int, int], ...] = ()
    """The seat and the turn's number, for each time that another device took over a seat."""

    @classmethod
    def before_start(cls, logs: Logs) -> "Board":
        """The board of a game that is still gathering its players."""
        return cls(logs.host.id[:12], Game.new(logs.rules, logs.terms.seats, logs.bags))

    @property
    def next_link(self) -> int:
        """The number of the links that the next throw takes."""
        return self.game.throws + 2

    def seat_of(self, device: str, logs: Logs) -> int | None:
        """The seat that a device began in, or has come to take back."""
        if device in self.people:
            return self.people.index(device)
        seat = logs.hellos[device].seat if device in logs.hellos else None
        return seat if seat is not None and seat < len(self.people) else None

    def after(self, device: str, step: str, logs: Logs) -> "Board | None":
        """The board after a step, or None if it is illegal or a link that it needs is unknown.

        It does not ask whether the device may move for the seat that is up.
        """
        board = self._replace(history=digest(self.history, device, step)[:12], mover=device)
        seat = self.seat_of(device, logs)
        try:
            if step.startswith("start"):
                return board._started(tuple(step.split(":")[1:]), logs)
            if seat is None or self.game.over or (self.asked is None) == (step in "+-"):
                return None
            after = board._held_by(seat)._moved(seat, step, logs)
        except (IllegalMove, IndexError):
            return None
        return after and after._credited(self.game, seat)

    def _started(self, people: tuple[str, ...], logs: Logs) -> "Board | None":
        is_host = self.mover == logs.host.id in people
        is_orderly = len(logs.hellos.keys() & people) == len(people) <= self.game.seats
        if self.people or not (is_host and is_orderly):
            return None
        # The order is left out, or the host could choose the first dice by choosing it.
        game_id = digest(*(logs.hellos[device].fields for device in sorted(people)))
        shaker = Shaker(game_id, ((people.index(self.mover), logs.chains[self.mover][1]),))
        zeros = (0,) * len(people)
        bags = logs.bags if people[0] == self.mover else logs.bags[::-1]
        game = Game.new(logs.rules, self.game.seats, bags)
        return self._replace(
            game=game, people=people, holders=people, last_moved=zeros, shaker=shaker
        )

    def _held_by(self, seat: int) -> "Board":
        if self.holders[seat] == self.mover:
            return self
        return self._replace(
            holders=(*self.holders[:seat], self.mover, *self.holders[seat + 1 :]),
            shaker=self.shaker.retaken(seat),
            retaken=(*self.retaken, (seat, self.game.turns + 1)),
        )

    def _moved(self, seat: int, step: str, logs: Logs) -> "Board | None":
        if self.asked is not None:
            return self._rolled(seat, self.holders[self.asked] if step == WITNESSED else "", logs)
        move, _, witness = step.partition("?")
        choice = _choice_in(move)
        board = self._replace(game=choice.apply(self.game))
        if choice.bank:
            return board
        if self.next_link > LINKS:
            return None
        if not witness:
            return board._rolled(seat, "", logs)
        is_due = not board.game.dice and seat != int(witness) < len(self.people)
        return board._replace(asked=int(witness)) if is_due else None

    def _rolled(self, seat: int, witness: str, logs: Logs) -> "Board | None":
        if witness == self.mover:
            return None
        game, thrower = self.game, Thrower(seat, logs.chains[self.mover])
        chain = logs.chains[witness] if witness else None
        faces, shaker = self.shaker.thrown(game.throws + 1, game.in_hand, thrower, chain)
        return self._replace(
            game=game.roll(faces),
            shaker=shaker,
            asked=None,
            throws=(*self.throws, ThrowSource(self.mover, witness, seat in self.shaker.newcomers)),
        )

    def _credited(self, before: Game, seat: int) -> "Board":
        """The board with a note of whether the seat that was up moved for itself."""
        up, moved = before.seat, self.last_moved
        if up == seat:
            moved = (*moved[:up], len(self.game.events), *moved[up + 1 :])
            return self._replace(last_moved=moved, covered=self.covered - {up})
        if up >= len(self.people):
            return self
        turns = self.covered_turns | {(up, before.turns + 1)}
        return self._replace(covered=self.covered | {up}, covered_turns=turns)
