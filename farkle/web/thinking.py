"""Getting advice ready without ever holding up the page."""

import asyncio
from contextlib import suppress

from pyodide.ffi import JsException

from farkle.engine.game import Game
from farkle.strategy import advice, win_table
from farkle.web.browser import fetch_static
from farkle.web.notices import notify
from farkle.web.tasks import in_slices, spawn
from farkle.web.wording import say

# One attempt for each table a visit, shared by all who wait for it.
_fetches: dict[str, asyncio.Task[None]] = {}


async def _fetch(game: Game, name: str) -> None:
    with suppress(JsException, OSError):
        if win_table.install(game.rules, await fetch_static(f"tables/{name}")):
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


async def ranking(game: Game) -> list[advice.Advice]:
    """Every legal choice, best first."""
    await get_ready(game)
    return advice.advise(game)


async def chances(game: Game) -> tuple[float, ...]:
    """Each seat's chance to win."""
    await get_ready(game)
    return advice.win_chances(game)
