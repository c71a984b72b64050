"""Advice and reviews, worked out in slices so that the page never waits for them."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from farkle.engine.game import Game
from farkle.strategy import advice, habits, win_table
from farkle.strategy.choice import Choice
from farkle.strategy.grades import SERIOUS
from farkle.strategy.review import Decision, Review, find
from farkle.ui.advice.reasons import reason_words
from farkle.ui.advice.warning import warning_words
from farkle.ui.advice.words import ranking_table
from farkle.ui.core.nodes import Node
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import in_slices
from farkle.ui.text import say


class Hint(NamedTuple):
    """The best choice in a game, with its reason and a table of the choices."""

    game: Game
    best: Choice
    sentence: str
    table: Node


class Advisor:
    """Answers questions about positions. Get it from `advisor_for`."""

    def __init__(self, services: Services) -> None:
        self._services = services
        # One attempt at each solved table a visit, shared by all who wait for it.
        self._fetches: dict[str, asyncio.Future[None]] = {}
        self._latest_review: Review | None = None

    async def get_ready(self, game: Game) -> None:
        """Do the work after which advice on the game's turn is a look-up."""
        await self.fetch_table(game)
        await in_slices(advice.prepare(game))

    async def ranking(self, game: Game) -> list[advice.Advice]:
        """Every legal choice, best first."""
        await self.get_ready(game)
        await in_slices(habits.prepare(game))
        return advice.advise(game)

    async def hint(self, game: Game) -> Hint:
        """What to do, and why."""
        ranking = await self.ranking(game)
        return Hint(
            game, ranking[0].choice, reason_words(game, ranking), ranking_table(game, ranking)
        )

    async def chance(self, game: Game, seat: int) -> tuple[float, bool]:
        """A seat's chance to win, and whether that is exact."""
        await self.get_ready(game)
        return advice.win_chances(game)[seat], advice.is_exact(game)

    async def warning(self, game: Game, choice: Choice) -> str:
        """What the coach says of a serious mistake, and nothing for any other choice.

        The better choice is left for the player to find.
        """
        ranking = await self.ranking(game)
        decision = Decision(find(ranking, choice.as_listed(game)), ranking)
        return warning_words(game, decision) if decision.grade in SERIOUS else ""

    async def review(self, game: Game, progress: Callable[[float], object] | None = None) -> Review:
        """The review of a game. `progress` is told the share that is done, after each turn."""
        if self._latest_review and self._latest_review.game == game:
            return self._latest_review
        review = Review(game)

        def steps() -> Iterator[None]:
            turns = 0
            for _ in review.steps():
                if progress and review.moments and review.moments[-1].game.turns > turns:
                    turns = review.moments[-1].game.turns
                    progress(turns / (game.turns + 1))
                yield
            for moment in review.moments:
                yield from habits.prepare(moment.game) if moment.decision else ()

        await self.fetch_table(game)
        await in_slices(steps())
        self._latest_review = review
        return review

    async def fetch_table(self, game: Game) -> None:
        """Load the solved table for a game, if there is one."""
        name = win_table.table_name(game.rules) if game.seats == 2 else None
        if name:
            if name not in self._fetches:
                self._fetches[name] = self._services.tasks.spawn(self._install(game, name))
            await asyncio.shield(self._fetches[name])

    async def _install(self, game: Game, name: str) -> None:
        with suppress(OSError):
            table = await self._services.browser.fetch_static(f"tables/{name}")
            if win_table.install(game.rules, table):
                return
        self._services.notices.show("no-table", say("advice.no_table"))


@cache
def advisor_for(services: Services) -> Advisor:
    """The one advisor of this visit."""
    return Advisor(services)
