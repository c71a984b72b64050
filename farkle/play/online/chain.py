"""Dice that no seat can predict or choose.

Each person commits to link 0 of a hash chain, in which every link is the hash of the next, and
reveals one link a round. The round's dice come from everybody's links together.
"""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import count, islice

from farkle.engine.scoring import Faces
from farkle.play.games.dice import fair_dice

ROUNDS = 5_000
LINK_BYTES = 16


def _before(link: bytes) -> bytes:
    return sha256(link).digest()[:LINK_BYTES]


class Chain:
    """One person's hash chain: the links revealed so far, or all of them if it is one's own."""

    def __init__(self, commitment: str) -> None:
        self._links = [bytes.fromhex(commitment)]

    @classmethod
    def from_secret(cls, secret: str) -> "Chain":
        """The whole chain that a secret stands for."""
        links = [_before(f"farkle chain {secret}".encode())]
        for _ in range(ROUNDS):
            links.append(_before(links[-1]))
        chain = cls("")
        chain._links = links[::-1]
        return chain

    def __getitem__(self, number: int) -> str:
        return self._links[number].hex()

    def learn(self, number: int, link: str) -> bool:
        """Add a revealed link and all those before it. Returns False if it is not of this chain."""
        if number < len(self._links):
            return self[number] == link
        links = [bytes.fromhex(link)]
        for _ in range(number - len(self._links) + 1):
            links.append(_before(links[-1]))
        if links.pop() != self._links[-1]:
            return False
        self._links += reversed(links)
        return True


def faces(game_id: str, throw: int, links: Sequence[str], dice: int) -> Faces:
    """The faces of the game's throw with this number, from 1."""
    seed = f"farkle throw {game_id} {throw} {' '.join(links)}"
    stream: Iterator[int] = (
        byte for block in count() for byte in sha256(f"{seed} {block}".encode()).digest()
    )
    return fair_dice(lambda wanted: bytes(islice(stream, wanted)))(dice)
