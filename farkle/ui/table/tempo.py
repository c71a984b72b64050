"""The pauses that let a turn be followed, and the tap that cuts them short."""

import asyncio

from farkle.play.storage.settings import Settings
from farkle.ui.table.frames import Frame

SPEEDS = {"relaxed": 1.5, "normal": 1.0, "fast": 0.55, "instant": 0}
"""How long things take at each setting, against the normal speed."""


class Tempo:
    """Holds each frame for its time. A skip hurries to the end of the turn; another, past it."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._skipping = False
        self._woken = asyncio.Event()

    @property
    def scale(self) -> float:
        """The chosen speed's value in SPEEDS."""
        return SPEEDS.get(self._settings.get("speed", "normal"), 1.0)

    def is_seen(self, frame: Frame) -> bool:
        """Whether a frame will stay for any time at all."""
        return frame.at_least is not None or bool(self.scale and not self._skipping)

    def skip(self) -> None:
        """Stop waiting."""
        self._skipping = True
        self._woken.set()

    def stop_skipping(self) -> None:
        """Forget a tap that came too late to skip anything."""
        self._skipping = False

    async def hold(self, frame: Frame) -> None:
        """Wait for as long as a frame should stay."""
        if frame.at_least is not None:
            self.stop_skipping()
            await self._wait(max(frame.seconds * self.scale, frame.at_least))
            self.stop_skipping()
        else:
            await self._wait(frame.seconds * self.scale)

    async def _wait(self, seconds: float) -> None:
        await asyncio.sleep(0)
        if seconds and not self._skipping:
            # Not asyncio.timeout: in Pyodide it raises if its deadline passes while it is set.
            self._woken = asyncio.Event()
            asyncio.get_running_loop().call_later(seconds, self._woken.set)
            await self._woken.wait()
