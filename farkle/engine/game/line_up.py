"""Who plays, in a game that players have joined, left or changed places in."""

from __future__ import annotations

from typing import NamedTuple


class LineUp(NamedTuple):
    """The order of play. However it changes, nobody has two turns in a round, or two last turns."""

    order: tuple[int, ...]
    played: tuple[int, ...] = ()
    """The seats that have had their turn in this round."""
    finished: tuple[int, ...] = ()
    """Under the `last_round` ending, the seats that have had their last turn."""
    claimants: tuple[int, ...] = ()
    """The seats that left after their last turn. Their totals still count."""
    has_had_claimant: bool = False
    """Whether there has ever been such a seat, even one that has come back."""

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that still have a turn in this round. The first is up."""
        return tuple(seat for seat in self.order if seat not in self.played + self.finished)

    @property
    def this_round(self) -> tuple[int, ...]:
        """Every seat in the order and every claimant, with those that are waiting last."""
        waiting = self.waiting
        return (*(seat for seat in self.order if seat not in waiting), *self.claimants, *waiting)

    @property
    def unfinished(self) -> tuple[int, ...]:
        """The seats that have not had their last turn, in the order that they will play."""
        coming = dict.fromkeys(self.waiting + self.order)
        return tuple(seat for seat in coming if seat not in self.finished)

    def after_turn(self, seat: int, *, was_last: bool) -> LineUp:
        """The line-up once a seat has played."""
        finished = (*self.finished, seat) if was_last else self.finished
        return self._replace(played=(*self.played, seat), finished=finished)

    def changed(self, order: tuple[int, ...], claiming: tuple[int, ...]) -> LineUp:
        """The line-up with a new order, which leaves out the new claimants in `claiming`."""
        claimants = tuple(seat for seat in self.claimants + claiming if seat not in order)
        ever = self.has_had_claimant or bool(claimants)
        return self._replace(order=order, claimants=claimants, has_had_claimant=ever)
