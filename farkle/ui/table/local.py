"""The game on this device's own table, which is saved at every move and shared between tabs."""

from collections.abc import Callable, Sequence
from functools import partial

from farkle.engine.dice import Bag
from farkle.engine.names import LONGEST_NAME
from farkle.engine.record import LEVELS, Record, Seat
from farkle.engine.rules import Rules
from farkle.play.games.modes import TABLE_GAME
from farkle.play.games.teams import rematch_note
from farkle.play.storage.store import TABLE
from farkle.play.table.early import EARLY, EarlyMoves, early_moves
from farkle.play.table.match import Match, new_record, rematch_seats
from farkle.ui.core.buttons import button, link_button
from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.core.playing import begin_game, remember_playing
from farkle.ui.core.services import Services
from farkle.ui.result.links import review_link
from farkle.ui.table.tabs import TableInTabs
from farkle.ui.text import say
from farkle.ui.text.names import animal, numbered

_TIME_TO_SEE = 1.2
"""The seconds that a computer waits after early moves, which may only just have been made."""


def open_screen(services: Services, _argument: str) -> "LocalGame":
    """The game as it was left."""
    return LocalGame(services)


def first_seats() -> tuple[Seat, ...]:
    """Who sits at the table on a first visit."""
    return Seat(say("seats.you")), Seat(say("seats.animal.medium"), "medium")


def first_game(now: float) -> Record:
    """The game that a first visit finds on the table."""
    return new_record(Rules(), first_seats(), now)


def lesson_offer() -> Node:
    """The link that a newcomer finds on the felt."""
    return h("a", say("lesson.offer"), href="#learn", id="lesson-offer")


class LocalGame(TableInTabs):
    """It takes over what was played before Python arrived."""

    def __init__(self, services: Services) -> None:
        super().__init__(services, self._stored_match(services), TABLE_GAME, TABLE)
        self._is_newcomer = not services.settings.get("welcomed", False)

    def _stored_match(self, services: Services) -> Match:
        record = services.store.load(TABLE) or first_game(services.browser.now())
        return Match(record, self._save, services.dice)

    def start(self) -> None:
        remember_playing(self.services.settings, TABLE)
        early, game = early_moves(self.services.shelf), self.match.game
        if early.banks and not (early.picks or early.faces or early.then):
            early = early._replace(picks=self.match.picks)  # An earlier release left them out.
        super().start()
        if self.match.game is game:  # Or selecting an only keep has already adopted them.
            self._adopt(early)

    def player_acted(self) -> None:
        super().player_acted()
        if self._is_newcomer:
            self._is_newcomer = False
            self.services.settings.set(welcomed=True)

    def on_felt(self) -> Sequence[Child]:
        offered = self._is_newcomer and not self.match.game.events
        return [*super().on_felt(), lesson_offer() if offered else None]

    def endings(self) -> Sequence[Node]:
        again = say("table.rematch" if self.match.game.seats > 1 else "table.play_again")
        review = review_link(self.match.record)
        daily = link_button("ivory", say("daily.title"), "daily")
        if level := self._next_level:
            label = say("result.next", name=animal(level))
            onward = button("primary", label, partial(self._climb, level), id="next-animal")
            return [onward, button("ivory", again, self._rematch, id="rematch"), review, daily]
        rematch = button("primary", again, self._rematch, id="rematch")
        return [rematch, review, link_button("ivory", say("new.title"), "new"), daily]

    @property
    def _next_level(self) -> str | None:
        """The animal above the strongest that the only person here has just beaten, if any."""
        beaten = [LEVELS.index(seat.level) for seat in self.match.seats if seat.level]
        if beaten and self.match.you is not None and self._person_won:
            return next(iter(LEVELS[max(beaten) + 1 :]), None)
        return None

    async def _climb(self, level: str) -> None:
        you = self.match.seats[self.match.you or 0]
        names = numbered((you.name, animal(level)), LONGEST_NAME)
        bags = self.match.game.bags
        yours_first = bags[::-1] if self.match.you else bags
        await self._begin((Seat(names[0]), Seat(names[1], level)), yours_first)

    async def _rematch(self) -> None:
        bags = self.match.game.bags
        await self._begin(rematch_seats(self.match.seats), bags[1:] + bags[:1])

    async def _begin(self, seats: tuple[Seat, ...], bags: tuple[Bag, ...]) -> None:
        now, teams = self.services.browser.now(), rematch_note(self.match.record)
        record = new_record(self.match.game.rules, seats, now, bags, **teams)
        await begin_game(self.services, TABLE, record)

    # What the player did before Python arrived

    def _adopt(self, early: EarlyMoves) -> None:
        if self.services.store.is_superseded(TABLE):
            self.other_tab_acted()
        before = self.match.game
        game, picks = early.played(before)
        has_moved = game is not before and super()._saved(lambda match: match.move_to(game))
        # While the game cannot be saved, this is the only lasting copy of the moves.
        if not (has_moved and self.services.shelf.has_unsaved):
            self.services.shelf.remove(EARLY)
        if picks and self.match.game is game:
            super()._saved(lambda match: match.select(*picks))
        if has_moved or picks:
            self.player_acted()
            self.keep_quiet(_TIME_TO_SEE)
            self.show_afresh()
            # As in the script's view, so that the dice lie still.
            self.state = self.state._replace(tumbles=game.throws - before.throws)

    def _saved(self, change: Callable[[Match], None]) -> bool:
        # A tab that is still loading may have moved, and those moves stand.
        if (early := early_moves(self.services.shelf)).has_moved:
            self._adopt(early)
            return False
        return super()._saved(change)

    def _save(self, record: Record) -> None:
        self.services.store.save(TABLE, record)

    def newer_match(self) -> Match | None:
        is_newer = self.services.store.is_superseded(TABLE)
        return self._stored_match(self.services) if is_newer else None
