"""Practice: the player's own errors that are due, and fresh positions for their weakest habit."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from random import Random

from farkle.engine.errors import FarkleError
from farkle.engine.game import Game
from farkle.engine.record import Record, Seat
from farkle.play.daily import local_day
from farkle.play.positions import position_from_text, position_to_text
from farkle.play.practice import Schedule
from farkle.play.standing import your_seat
from farkle.strategy.habits import HABITS, habit
from farkle.strategy.puzzles import fresh_puzzle, is_clear, rules_for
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
_SEARCHED = "practice_games"
"""The setting with the Ids of the latest games whose errors are in the schedule."""


def open_screen(services: Services, _argument: str) -> "Practice":
    """A round of five positions."""
    return Practice(services)


class Practice(Puzzles):
    """It looks through the latest games for errors while the first position is on show."""

    def __init__(self, services: Services) -> None:
        super().__init__(services, ROUND)
        self.title = say("practice.title")
        self._schedule, self._advisor = Schedule(services.settings), advisor_for(services)
        self._today = local_day(services.browser.now()).toordinal()
        self._rng = Random(services.browser.random_bytes(16))
        self._own = ""
        """The text of the position on show, if it is one of the player's errors."""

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
        self.pose(await self._own_error() or await self._fresh())
        if not self.state.done:
            self.tasks.later(4 * AFTER_A_FRAME, self._search_games)

    async def _puzzle(self, game: Game, source: str) -> Puzzle:
        rivals = (Seat(say("position.rival", number=seat)) for seat in range(1, game.seats))
        voice = Voice((Seat(say("seats.you")), *rivals), 0)
        return Puzzle(game, await self._advisor.ranking(game), voice, source)

    async def _own_error(self) -> Puzzle | None:
        for text in self._schedule.due(self._today):
            with suppress(FarkleError):
                puzzle = await self._puzzle(position_from_text(text), say("practice.own"))
                if is_clear(puzzle.ranking):
                    self._own = text
                    return puzzle
            self._schedule.answered(text, self._today, solved=True)  # It can never be posed.
        self._own = ""
        return None

    async def _fresh(self) -> Puzzle:
        wanted = self._schedule.weakest_habit() or ""
        # Were every position for one habit, every answer would be the same.
        if wanted not in HABITS or self.state.done % 2:
            wanted = self._rng.choice(_COMMON_HABITS)
        found = []

        def steps() -> Iterator[None]:
            found.append((yield from fresh_puzzle(wanted, self._rng)))

        await self._advisor.fetch_table(Game.new(rules_for(wanted)))
        await in_slices(steps())
        [game] = found
        return await self._puzzle(game, say("practice.fresh", rules=rules_name(game.rules)))

    async def _search_games(self) -> None:
        store, settings = self.services.store, self.services.settings
        latest = store.finished_ids()[-_LATEST_GAMES:]
        for game_id in reversed(latest):
            searched = [each for each in settings.get(_SEARCHED, []) if each in latest]
            if game_id not in searched and (record := store.finished(game_id)):
                self._schedule.add(await self._errors_in(record), self._today)
                settings.adopt({_SEARCHED: [*searched, game_id]})

    async def _errors_in(self, record: Record) -> dict[str, str]:
        """The habits of the player's worst errors that had a clear answer, by position."""
        you, found = your_seat(record), {}
        errors = [] if you is None else (await self._advisor.review(record.game)).errors([you])
        for moment, decision in [each for each in errors if is_clear(each[1].ranking)][:ROUND]:
            with suppress(FarkleError):
                found[position_to_text(moment.game)] = habit(moment.game, decision) or ""
        return found
