"""Handlers and background work, run so that no error goes unseen."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from importlib import import_module
from time import perf_counter
from typing import Any

_LONGEST_SLICE = 0.006
AFTER_A_FRAME = 0.03
"""A delay that lets the page first paint what the player is waiting for."""


class Tasks:
    """A group of background tasks, which can be cancelled together."""

    def __init__(self, report: Callable[[BaseException], None]) -> None:
        self.report = report
        """Tells the player of an unexpected error."""
        # The event loop holds its tasks only weakly.
        self._running: set[asyncio.Future[Any]] = set()

    def spawn(self, work: Awaitable[Any]) -> asyncio.Future[Any]:
        """Start some work in the background."""
        task = asyncio.ensure_future(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    def run(self, handler: Callable[[], object]) -> None:
        """Call a handler. If it returns a coroutine, that goes on in the background."""
        try:
            result = handler()
        except Exception as error:
            self.report(error)
        else:
            if isinstance(result, Coroutine):
                self.spawn(result)

    def later(self, seconds: float, handler: Callable[[], object]) -> asyncio.Future[Any]:
        """Call a handler after a delay."""

        async def wait() -> None:
            await asyncio.sleep(seconds)
            self.run(handler)

        return self.spawn(wait())

    def cancel(self) -> None:
        """Stop all that is running."""
        for task in self._running:
            task.cancel()

    def _finished(self, task: asyncio.Future[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self.report(error)


async def wait_for(event: asyncio.Event, seconds: float) -> None:
    """Wait until an event is set, which it is after so many seconds at the latest."""
    timer = asyncio.get_running_loop().call_later(seconds, event.set)
    await event.wait()
    timer.cancel()


async def in_slices(steps: Iterable[object]) -> None:
    """Run through some work, letting the page paint and listen between its steps."""
    began = perf_counter()
    for _ in steps:
        if perf_counter() - began > _LONGEST_SLICE:
            await asyncio.sleep(0)
            began = perf_counter()
    await asyncio.sleep(0)


async def import_in_slices(*modules: str) -> None:
    """Import some slow modules one at a time, so that importing them by name is then instant."""
    await in_slices(map(import_module, modules))
