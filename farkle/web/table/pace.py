"""The pauses that let a turn be followed, and the tap that cuts them short."""

import asyncio
from collections.abc import Callable

SPEEDS = {"relaxed": 1.5, "normal": 1.0, "fast": 0.45}


class Pace:
    """A tap hurries on to the end of the turn, and another one past it."""

    def __init__(self, speed: Callable[[], str]) -> None:
        self._speed = speed
        self._skipped = False
        self._woken = asyncio.Event()

    @property
    def scale(self) -> float:
        """How long things take, against the normal speed."""
        return SPEEDS.get(self._speed(), 1.0)

    def skip(self) -> None:
        """Stop waiting."""
        self._skipped = True
        self._woken.set()

    async def beat(self, seconds: float) -> None:
        """Pause within a turn."""
        await self._wait(seconds * self.scale)

    async def moment(self, seconds: float, least: float = 0) -> None:
        """Pause on something that is worth seeing even in a hurry, for at least `least`."""
        self._skipped = False
        await self._wait(max(seconds * self.scale, least))
        self._skipped = False

    def settle(self) -> None:
        """Forget a tap that came too late to skip anything."""
        self._skipped = False

    async def _wait(self, seconds: float) -> None:
        await asyncio.sleep(0)
        if not self._skipped:
            # Not asyncio.timeout: in Pyodide it raises if its deadline passes while it is set.
            self._woken = asyncio.Event()
            asyncio.get_running_loop().call_later(seconds, self._woken.set)
            await self._woken.wait()
