"""What online play asks of the browser: cryptography, sockets, a QR code and the app's badge."""

from collections.abc import Callable
from typing import Literal, Protocol

from farkle.play.online.courier import Sealer
from farkle.play.online.logs import Signer
from farkle.play.online.relays import Sockets

Report = Callable[[str, str, str], object]
"""Is told "opened", "closed" or "heard", then a relay's address, and then any frame."""


class Unreachable(Exception):
    """Something that online play needs cannot be fetched."""

    def __init__(self, reason: Literal["offline", "insecure", "bad_relays"]) -> None:
        super().__init__(reason)
        self.reason = reason


class Transport(Signer, Sealer, Protocol):
    """The browser's part in online play. Only the relays and their list need a network."""

    def qr_image(self, text: str) -> str:
        """A QR code, as the address of a picture."""

    def set_badge(self, count: int) -> None:
        """Put a number on the installed app's icon, where there is one. 0 takes it away."""

    async def relay_urls(self) -> list[str]:
        """The site's relays. Raises Unreachable."""

    def sockets(self, report: Report) -> Sockets:
        """A new set of sockets, none of them open."""

    def watch(self, woken: Callable[[], object], stored: Callable[[], object]) -> None:
        """Call `woken` when the page or the network changes state, and `stored` when another tab
        writes to storage. This goes on for the rest of the visit."""
