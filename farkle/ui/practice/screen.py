"""Practice: the player's own errors that are due, and fresh positions for their weakest habit."""

import asyncio
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from farkle.engine.game import Game
from farkle.engine.record import Seat
from farkle.play.daily.game import local_day
from farkle.play.games.headers import your_seat
from farkle.play.games.placings import stand_ins
from farkle.play.practice.schedule import BY_POSITION, Schedule, place_of, position_at
from farkle.strategy.habits import HABITS, habit
from farkle.strategy.puzzles import fresh_puzzle, rules_for
from farkle.ui.advice.advisor import advisor_for
from farkle.ui.core.buttons import button, link_button
from farkle.ui.core.nodes import Node
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import AFTER_A_FRAME, in_slices
from farkle.ui.practice.puzzles import ROUND, Puzzle, Puzzles
from farkle.ui.text import say
from farkle.ui.text.phrases import Voice, rules_name

_COMMON_HABITS = HABITS[:4]
_LATEST_GAMES = 5
_SEARCHED = "practice_searched"
"""The setting with the Ids of the latest games whose errors are in the schedule."""


def open_screen(services: Services, _argument: str) -> "Practice":
    """A round of five positions."""
    return Practice(services)


class Practice(Puzzles):
    """It searches the latest games until it has an error to pose, and the rest meanwhile."""

    def __init__(self, services: Services) -> None:
        super().__init__(services, ROUND)
        self.title = say("practice.title")
        self._schedule, self._advisor = Schedule(services.settings), advisor_for(services)
        self._today = local_day(services.browser.now()).toordinal()
        self._rng = Random(services.browser.random_bytes(16))
        self._own = ""
        """The place of the position on show, if it is one of the player's errors."""
        self._searching = asyncio.Lock()

    def start(self) -> None:
        self.find_puzzle()

    def find_puzzle(self) -> None:
        self.tasks.spawn(self._find_puzzle())

    def first_tried(self, *, solved: bool) -> None:
        self._schedule.answered(self._own, self._today, solved=solved)

    def endings(self) -> Sequence[Node]:
        again = partial(self.services.browser.go, "practice")
        home = link_button("ivory", say("home.title"), "home")
        return [button("primary", say("practice.again"), again), home]

    async def _find_puzzle(self) -> None:
        store, settings = self.services.store, self.services.settings
        if settings.get(BY_POSITION, {}):
            from farkle.play.practice.old_schedule import placing_errors

            await in_slices(placing_errors(store, settings))
        may_be_more = True
        while not (own := await self._own_error()) and may_be_more:
            may_be_more = await self._search_a_game()
        self.pose(own or await self._fresh())
        if not self.state.done:
            self.tasks.later(4 * AFTER_A_FRAME, self._search_games)

    async def _own_error(self) -> Puzzle | None:
        store = self.services.store
        for place in self._schedule.due(self._today, store):
            if found := position_at(place, store):
                record, game = found
                if len(ranking := await self._advisor.ranking(game)) > 1:
                    self._own = place
                    voice = Voice(record.seats, your_seat(record))
                    return Puzzle(game, ranking, voice, say("practice.own"))
            self._schedule.answered(place, self._today, solved=True)  # It can never be posed.
        self._own = ""
        return None

    async def _fresh(self) -> Puzzle:
        wanted = self._schedule.weakest_habit(self.services.store) or ""
        # Were every position for one habit, every answer would be the same.
        if wanted not in HABITS or self.state.done % 2:
            wanted = self._rng.choice(_COMMON_HABITS)
        found = []

        def steps() -> Iterator[None]:
            found.append((yield from fresh_puzzle(wanted, self._rng)))

        await self._advisor.fetch_table(Game.new(rules_for(wanted)))
        await in_slices(steps())
        [game] = found
        voice = Voice((Seat(say("seats.you")), Seat(say("practice.rival"))), 0)
        source = say("practice.fresh", rules=rules_name(game.rules))
        return Puzzle(game, await self._advisor.ranking(game), voice, source)

    async def _search_games(self) -> None:
        while await self._search_a_game():
            pass

    async def _search_a_game(self) -> bool:
        """Schedule the errors of the latest game that is still to be searched, if there is one."""
        store, settings = self.services.store, self.services.settings
        async with self._searching:
            latest = store.finished_ids()[-_LATEST_GAMES:]
            searched = [each for each in settings.get(_SEARCHED, []) if each in latest]
            game_id = next((each for each in reversed(latest) if each not in searched), None)
            if game_id is None:
                return False
            self._schedule.add(await self._errors_in(game_id), self._today)
            settings.adopt({_SEARCHED: [*searched, game_id]})
            return True

    async def _errors_in(self, game_id: str) -> dict[str, str]:
        """The habits of the player's worst errors in a game, by place, the worst first."""
        record = self.services.store.finished(game_id)
        if record is None or (you := your_seat(record)) is None:
            return {}
        review = await self._advisor.review(record.game)
        errors = review.without_stand_ins(stand_ins(record)).errors([you])[:ROUND]
        return {place_of(game_id, at.game): habit(at.game, error) or "" for at, error in errors}
