"""The game on this device's own table, which is saved at every move and shared between tabs."""

import asyncio
import json
from collections.abc import Callable, Sequence
from functools import partial

from farkle.engine.dice import Bag
from farkle.engine.errors import IllegalMove
from farkle.engine.names import LONGEST_NAME
from farkle.engine.record import LEVELS, Record, Seat
from farkle.engine.rules import Rules
from farkle.engine.scoring import Faces
from farkle.play.games.modes import TABLE_GAME
from farkle.play.games.teams import rematch_note
from farkle.play.storage.shelf import EARLY_PICTURE
from farkle.play.storage.store import TABLE
from farkle.play.table.early import EARLY, EarlyMoves, early_moves
from farkle.play.table.match import Match, new_record, rematch_seats
from farkle.ui.core.buttons import button, link_button
from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.core.playing import begin_game, remember_playing
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import AFTER_A_FRAME
from farkle.ui.result.links import review_link
from farkle.ui.table.early import landed, picture_of
from farkle.ui.table.frames import Frame
from farkle.ui.table.tabs import TableInTabs
from farkle.ui.text import language, say
from farkle.ui.text.names import animal, numbered


def open_screen(services: Services, _argument: str) -> "LocalGame":
    """The game as it was left."""
    return LocalGame(services)


def first_seats() -> tuple[Seat, ...]:
    """Who sits at the table on a first visit."""
    return Seat(say("seats.you")), Seat(say("seats.animal.medium"), "medium")


def first_game(now: float) -> Record:
    """The game that a first visit finds on the table."""
    return new_record(Rules(), first_seats(), now)


class LocalGame(TableInTabs):
    """It takes over what was played before Python arrived, and leaves a picture for next time."""

    def __init__(self, services: Services) -> None:
        super().__init__(services, self._stored_match(services), TABLE_GAME, TABLE)
        self._early_picture_due: asyncio.Future[None] | None = None
        self._has_tumbled = False
        self._is_newcomer = not services.settings.get("welcomed", False)

    def _stored_match(self, services: Services) -> Match:
        record = services.store.load(TABLE) or first_game(services.browser.now())
        return Match(record, self._save, services.dice)

    def start(self) -> None:
        remember_playing(self.services.settings, TABLE)
        early = early_moves(self.services.shelf)
        super().start()
        self._adopt(early)
        self._leave_early_picture_soon()

    def settings_changed(self) -> None:
        super().settings_changed()
        self._leave_early_picture_soon()

    def player_acted(self) -> None:
        super().player_acted()
        if self._is_newcomer:
            self._is_newcomer = False
            self.services.settings.set(welcomed=True)

    def on_felt(self) -> Sequence[Child]:
        offer = h("a", say("lesson.offer"), href="#learn", id="lesson-offer")
        offered = self._is_newcomer and not self.match.game.events
        return [*super().on_felt(), offer if offered else None]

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
        is_legal = not early.faces or self._adopt_roll(early.faces)
        # While the game cannot be saved, this is the only lasting copy of the roll.
        if not (early.faces and is_legal and self.services.shelf.has_unsaved):
            self.services.shelf.remove(EARLY)
        if not is_legal or self._is_behind:
            return
        # Not tap by tap: here a tap may select several dice, where the player saw it select one.
        if places := early.selected:
            self._select(lambda match: match.select(places, early.tapped))
        elif places is not None and not early.faces:
            self._select(lambda match: match.select(()))
        action = {"roll": self.state.scene.roll, "bank": self.state.scene.bank}.get(early.press)
        if action and action.choice and early.selected in (None, self.match.selected):
            self._press(action.choice)

    def _adopt_roll(self, faces: Faces) -> bool:
        """Put a roll that the player has seen into the game. False if it is not legal."""
        before = self.match.game
        if before.bags:  # The script rolls fair dice.
            return False
        try:
            after = before.roll(faces)
        except IllegalMove:
            return False
        if not super()._saved(lambda match: match.move_to(after)):
            return False
        self.player_acted()
        if after.dice and not after.over:
            self.show_afresh()
        else:  # The end of the turn is still to be played out.
            self._has_tumbled = True
            self.proceed()
            self._show(landed(before, faces, self._voice))
        self.state = self.state._replace(tumbles=1)  # As in the picture, so the dice lie still.
        return True

    async def _play_frame(self, frame: Frame, *, mine: bool = False) -> None:
        if frame.tumbles and self._has_tumbled:
            self._has_tumbled = False
            frame = frame._replace(tumbles=False, sound="")
        await super()._play_frame(frame, mine=mine)

    def _saved(self, change: Callable[[Match], None]) -> bool:
        # A tab that is still loading may have rolled, and that roll stands.
        if (early := early_moves(self.services.shelf)).faces:
            self._adopt(early)
            return False
        return super()._saved(change)

    # Saving

    def _save(self, record: Record) -> None:
        self.services.store.save(TABLE, record)
        self._leave_early_picture_soon()

    def _leave_early_picture_soon(self) -> None:
        if self._early_picture_due:
            self._early_picture_due.cancel()
        self._early_picture_due = self.tasks.later(4 * AFTER_A_FRAME, self._leave_early_picture)

    def _leave_early_picture(self) -> None:
        """Cache the table for the next start, labelled with the release and game that it shows."""
        shelf, release = self.services.shelf, self.services.browser.release
        if (game := shelf.get(TABLE)) and not self.services.store.is_superseded(TABLE):
            label = json.dumps({"release": release, "language": language(), "game": game})
            picture = picture_of(self.match.record, self.state.log, self._voice.avatars)
            shelf.set_cache(EARLY_PICTURE, f"{label}\n{picture}")

    def newer_match(self) -> Match | None:
        is_newer = self.services.store.is_superseded(TABLE)
        return self._stored_match(self.services) if is_newer else None
