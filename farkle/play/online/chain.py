"""Dice that nobody can choose, from hash chains.

Each device commits to link 0 of a chain in which every link is the hash of the next. So it can
reveal later links, but cannot change them. A throw's faces come from several people's links.
"""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import count, islice
from typing import NamedTuple

from farkle.engine.dice import Bag, draw
from farkle.engine.scoring import Faces

LINKS = 10_000
"""The length of a chain. The start takes link 1, and throw n takes link n + 1."""


def _before(link: bytes) -> bytes:
    return sha256(link).digest()[:16]


class Chain:
    """A hash chain: the links revealed so far, or all of them if it is this device's own."""

    def __init__(self, commitment: str) -> None:
        self._links = [bytes.fromhex(commitment)]

    @classmethod
    def from_secret(cls, secret: str) -> "Chain":
        """The whole chain that a secret stands for."""
        links = [_before(f"farkle chain {secret}".encode())]
        for _ in range(LINKS):
            links.append(_before(links[-1]))
        chain = cls("")
        chain._links = links[::-1]
        return chain

    @property
    def last(self) -> int:
        """The number of the latest link that is known."""
        return len(self._links) - 1

    def __getitem__(self, number: int) -> str:
        return self._links[number].hex()

    def learn(self, number: int, link: str) -> bool:
        """Add a revealed link and all before it. Returns False if it is not of this chain."""
        if not 0 <= number <= LINKS:
            return False
        if number <= self.last:
            return self[number] == link
        links = [bytes.fromhex(link)]
        for _ in range(number - self.last):
            links.append(_before(links[-1]))
        if links.pop() != self._links[-1]:
            return False
        self._links += reversed(links)
        return True


class Thrower(NamedTuple):
    """A device at the table, as far as the dice are concerned."""

    seat: int
    chain: Chain


class Shaker(NamedTuple):
    """What decides the next throw, apart from the links that are revealed for it."""

    game_id: str
    latest: tuple[tuple[int, str], ...]
    """The seat and the link of the last throw, and of the last throw by any other seat."""
    newcomers: frozenset[int] = frozenset()
    """The seats that a device has taken over since another seat last threw.

    Such a device may have picked its chain to suit the links that it could see, a witness's too.
    So its own link has no part in its throws until then.
    """

    def retaken(self, seat: int) -> "Shaker":
        """The shaker once another device has taken over a seat."""
        return self._replace(newcomers=self.newcomers | {seat})

    def thrown(
        self, throw: int, dice: Bag, thrower: Thrower, witness: Chain | None
    ) -> tuple[Faces, "Shaker"]:
        """The faces of a throw, counted from 1, and the shaker after it.

        Raises IndexError if a link that it needs has not been revealed.
        """
        own, seat = thrower.chain[throw + 1], thrower.seat
        others = [each for each in self.latest if each[0] != seat][:1]
        links = [link for _, link in others]
        if seat not in self.newcomers:
            links.append(own)
        if witness:
            links.append(witness[throw + 1])
        after = Shaker(self.game_id, ((seat, own), *others), self.newcomers & {seat})
        return faces(self.game_id, throw, links, dice), after


def faces(game_id: str, throw: int, links: Sequence[str], dice: Bag) -> Faces:
    """The faces that some links give for a throw."""
    seed = f"farkle throw {game_id} {throw} {' '.join(links)}"
    stream: Iterator[int] = (
        byte for block in count() for byte in sha256(f"{seed} {block}".encode()).digest()
    )
    return draw(dice, lambda wanted: bytes(islice(stream, wanted)))
