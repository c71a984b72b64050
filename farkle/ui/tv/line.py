"""Keeping a show's channel open, at either end."""

import asyncio
from collections.abc import Awaitable, Callable

from farkle.play.tv.channel import Channel
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import wait_for
from farkle.ui.core.transport import Transport, Unreachable

_TICK = 0.5
_TRY_AGAIN_AFTER = 5
_ASLEEP = 10
"""The seconds between two steps which mean that the device has slept."""


class Line:
    """A channel that is opened through any number of failures."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self.channel: Channel | None = None
        self._trouble = "connecting"
        self._stirred = asyncio.Event()

    @property
    def reach(self) -> str:
        """How the relays serve the show: "connected", "connecting", or why they do not."""
        return self.channel.reach if self.channel else self._trouble

    def stir(self) -> None:
        """Have the next step taken now."""
        self._stirred.set()

    async def run(self, code: str, step: Callable[[Channel | None], Awaitable[bool]]) -> None:
        """Connect, and take a step twice a second and on any news, until one returns False."""
        opening = self._services.tasks.spawn(self._open(code))
        now = self._services.browser.now()
        try:
            while True:
                self._stirred.clear()
                before, now = now, self._services.browser.now()
                if self.channel and now - before > _ASLEEP:
                    self.channel.relays.wake()
                elif self.channel:
                    self.channel.relays.tick()
                if not await step(self.channel):
                    return
                await wait_for(self._stirred, _TICK)
        finally:
            opening.cancel()
            if self.channel:
                self.channel.close()

    async def _open(self, code: str) -> None:
        while True:
            try:
                transport = await self._services.browser.load_transport()
                return await self._tune(transport, await transport.relay_urls(), code)
            except Unreachable as error:
                self._trouble = error.reason
                await asyncio.sleep(_TRY_AGAIN_AFTER)

    async def _tune(self, transport: Transport, urls: list[str], code: str) -> None:
        def report(what: str, url: str, frame: str) -> None:
            channel.relays.reported(what, url, frame)

        clock = asyncio.get_running_loop().time
        channel = Channel(transport, transport.sockets(report), urls, clock, self.stir)
        await channel.tune(code)
        self.channel = channel
        self.stir()
