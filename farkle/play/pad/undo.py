"""What the score pad's Undo and Redo remember, and how that is stored."""

from __future__ import annotations

import json
from bisect import bisect_left
from typing import Literal, NamedTuple

from farkle.play.storage.keys import fingerprint

MOST_STEPS = 200
"""How many corrections and changes of players Undo remembers, and how many steps Redo does."""
MOST_STORED = 50_000
"""The most characters that are stored. The steps furthest from the present are left out."""

Kind = Literal["die", "move", "correction", "players"]


class Patch(NamedTuple):
    """A change to a text: keep `head` and `tail` characters, and put `middle` between them."""

    head: int
    middle: str
    tail: int

    @classmethod
    def between(cls, old: str, new: str) -> Patch:
        """The patch that turns one text into another."""
        head = _shared_start(old, new)
        tail = _shared_start(old[head:][::-1], new[head:][::-1])
        return cls(head, new[head : len(new) - tail], tail)

    def applied(self, old: str) -> str:
        """The new text."""
        return old[: self.head] + self.middle + old[len(old) - self.tail :]


def _shared_start(one: str, other: str) -> int:
    places = range(min(len(one), len(other)))
    return bisect_left(places, True, key=lambda place: one[: place + 1] != other[: place + 1])


class Step(NamedTuple):
    """The way to the pad as it was on the other side of a change."""

    kind: Kind
    entry: int | None
    """The index of the ledger's entry that the change concerns."""
    events: int
    """How many events the game has when this step is the next to take."""
    notes: dict[str, str]
    seats: Patch
    moves: Patch


class Steps(NamedTuple):
    """The steps of Undo and of Redo, each with the next one last.

    Undo needs none for a plain move, since the ledger can take that back.
    """

    undo: tuple[Step, ...] = ()
    redo: tuple[Step, ...] = ()

    def to_text(self, owner: str) -> str:
        """A checksum of the steps and of the pad text that they belong to, and then the steps."""
        undo, redo = self
        while len(body := json.dumps([undo, redo], separators=(",", ":"))) > MOST_STORED:
            is_undo_longer = len(str(undo)) > len(str(redo))
            undo, redo = (undo[1:], redo) if is_undo_longer else (undo, redo[1:])
        return f"{fingerprint(owner + body)} {body}"

    @classmethod
    def from_text(cls, text: str, owner: str) -> Steps | None:
        """The steps in a text, unless it is damaged or belongs to another pad text."""
        checksum, _, body = text.partition(" ")
        if checksum != fingerprint(owner + body):
            return None
        return cls(
            *(
                tuple(
                    Step(kind, entry, events, notes, Patch(*seats), Patch(*moves))
                    for kind, entry, events, notes, seats, moves in side
                )
                for side in json.loads(body)
            )
        )
