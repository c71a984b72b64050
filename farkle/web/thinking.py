"""Getting advice ready without ever holding up the page."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from time import perf_counter

from pyodide.ffi import JsException
from pyscript import document, window

from farkle.engine.game import Game
from farkle.strategy import advice, win_table
from farkle.web.notices import notify
from farkle.web.tasks import spawn
from farkle.web.wording import say

_LONGEST_SLICE = 0.006
_LONGEST_FETCH = 10

# One attempt for each table a visit, shared by all who wait for it.
_fetches: dict[str, asyncio.Task[None]] = {}


async def in_slices(steps: Iterable[object]) -> None:
    """Run through some work, letting the page paint and listen in between."""
    began = perf_counter()
    for _ in steps:
        if perf_counter() - began > _LONGEST_SLICE:
            await asyncio.sleep(0)
            began = perf_counter()
    await asyncio.sleep(0)


async def _fetch(game: Game, name: str) -> None:
    with suppress(JsException, TimeoutError):
        async with asyncio.timeout(_LONGEST_FETCH):
            response = await window.fetch(f"{document.documentElement.dataset.static}tables/{name}")
            if win_table.install(game.rules, (await response.arrayBuffer()).to_bytes()):
                return
    notify("no-table", say("advice.no_table"))


async def fetch_table(game: Game) -> None:
    """Load the solved table for this game, if there is one."""
    name = win_table.table_name(game.rules) if game.seats == 2 else None
    if name:
        if name not in _fetches:
            _fetches[name] = spawn(_fetch(game, name))
        await asyncio.shield(_fetches[name])


async def get_ready(game: Game) -> None:
    """After this, advice on the game's turn is a look-up."""
    await fetch_table(game)
    await in_slices(advice.prepare(game))
