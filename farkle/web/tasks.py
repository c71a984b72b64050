"""Running handlers and background work so that no error goes unseen."""

import asyncio
from collections.abc import Callable, Coroutine, Iterable
from time import perf_counter
from typing import Any

_LONGEST_SLICE = 0.006
_AFTER_A_FRAME = 0.03

# The event loop holds its tasks only weakly.
_running: set[asyncio.Task[Any]] = set()
_reporters: list[Callable[[BaseException], None]] = []


def report_to(reporter: Callable[[BaseException], None]) -> None:
    """Say who hears of errors."""
    _reporters[:] = [reporter]


def _report(error: BaseException) -> None:
    if not _reporters:
        raise error
    _reporters[0](error)


def _finished(task: asyncio.Task[Any]) -> None:
    _running.discard(task)
    error = None if task.cancelled() else task.exception()
    if error:
        _report(error)


def spawn(work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
    """Start a coroutine in the background."""
    task = asyncio.ensure_future(work)
    _running.add(task)
    task.add_done_callback(_finished)
    return task


def run(handler: Callable[[], object]) -> None:
    """Call a handler, and see through the coroutine that it may return."""
    try:
        result = handler()
    except Exception as error:
        _report(error)
    else:
        if isinstance(result, Coroutine):
            spawn(result)


async def in_slices(steps: Iterable[object]) -> None:
    """Run through some work, letting the page paint and listen in between."""
    began = perf_counter()
    for _ in steps:
        if perf_counter() - began > _LONGEST_SLICE:
            await asyncio.sleep(0)
            began = perf_counter()
    await asyncio.sleep(0)


def soon(handler: Callable[[], object]) -> None:
    """Do something once the page has painted what the player is waiting for."""
    asyncio.get_event_loop().call_later(_AFTER_A_FRAME, run, handler)
