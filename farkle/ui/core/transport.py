"""What online play asks of the browser: signatures, sockets and a QR code."""

from collections.abc import Callable
from typing import Literal, Protocol

from farkle.play.online.relays import Sockets
from farkle.play.online.session import Room

Report = Callable[[str, str, str], object]
"""Is told "opened", "closed" or "heard", then a relay's address, and then any frame."""


class Unreachable(Exception):
    """Online play cannot begin."""

    def __init__(self, reason: Literal["offline", "insecure", "bad_relays"]) -> None:
        super().__init__(reason)
        self.reason = reason


class ReportingSockets(Sockets, Protocol):
    """One board's WebSockets."""

    def release(self) -> None:
        """Let go of the `Report`, once every socket is closed."""


class Transport(Protocol):
    """The way to the relays. Keys, secrets and signatures are in hexadecimal."""

    def public_key(self, secret: str) -> str:
        """The key that goes with a secret."""

    def vouch(self, secret: str, key: str) -> str:
        """The signature by which a player's lasting secret vouches for one game's key."""

    def vouched(self, lasting_key: str, key: str, signature: str, /) -> bool:
        """Whether a signature from `vouch` holds."""

    def qr_image(self, text: str) -> str:
        """A QR code, as the address of a picture."""

    async def relay_urls(self) -> list[str]:
        """The site's relays. Raises Unreachable."""

    async def enter_room(self, code: str) -> Room:
        """The cryptography of the board with this code."""

    def sockets(self, report: Report) -> ReportingSockets:
        """A new set of sockets, none of them open."""

    def watch(self, woken: Callable[[], object], stored: Callable[[], object]) -> None:
        """Call `woken` when the page or the network changes state, and `stored` when another tab
        writes to storage. This goes on for the rest of the visit."""
