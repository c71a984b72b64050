"""A connection to one board. It outlives the screen, so that nobody is kept waiting."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from farkle.engine.names import LONGEST_NAME
from farkle.play.games.modes import ONLINE
from farkle.play.online.board import Board
from farkle.play.online.code import show_code
from farkle.play.online.match import OnlineMatch
from farkle.play.online.relays import Relays
from farkle.play.online.rounds import Round
from farkle.play.online.session import Room, Saved, Session, Surroundings
from farkle.play.storage.keys import StorageError
from farkle.play.storage.store import SupersededError
from farkle.ui.core.buttons import link_button
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import in_slices
from farkle.ui.core.transport import Transport
from farkle.ui.online.attention import Attention
from farkle.ui.text import say
from farkle.ui.text.names import animal, numbered

ACTIVE = ("lobby", "playing")
"""The phases of a board in which others are counting on this player."""
ENDED = ("over", "conceded", "resigned", "absent", "void")
LINGER = 20
"""Seconds for which a link stays connected after its board is left."""

TICK = 0.5

_LONGEST_GOODBYE = 600


def board_route(code: str) -> str:
    """The route of a board, which is also the invitation to it."""
    return f"online/{show_code(code)}"


def saved_board(services: Services) -> Saved | None:
    """The board that this device was last at."""
    text = services.shelf.get(ONLINE)
    try:
        return None if text is None else Saved.from_text(text)
    except ValueError as error:
        services.shelf.set_aside(ONLINE, error)
        return None


def ignore() -> None:
    """The `on_change` of a link that nobody is watching."""


def tell_relays(relays: Relays, what: str, url: str, frame: str) -> None:
    """Pass on what a socket reports."""
    if what == "heard":
        relays.heard(url, frame)
    elif what == "opened":
        relays.opened(url)
    else:
        relays.closed(url)


def _computer_names(board: Board, now: Round) -> list[str]:
    computers = now.game.seats - len(board.roster)
    if board.mine.version > 1:
        return list(numbered([animal(now.level)] * computers, LONGEST_NAME))
    # A game from before the animals keeps the names that it began with.
    keys = ["alone"] if computers == 1 else ["first", "second", "third"]
    return [say(f"online.computer.{key}") for key in keys]


class Link:
    """A running session, with its sockets, its clock and its place in storage."""

    def __init__(
        self, services: Services, saved: Saved, transport: Transport, room: Room, urls: list[str]
    ) -> None:
        self._services, self.transport = services, transport
        self.on_change: Callable[[], object] = ignore
        """Called twice a second, and whenever the board changes."""
        self.on_retiring: Callable[[], object] = ignore
        """Called twice a second while it lingers."""
        self.match: OnlineMatch | None = None
        self.ready = False
        """Whether the board has been worked out from what was stored."""
        self.superseded = False
        """Whether another tab has taken over."""
        self.on_screen = self.retiring = self.stopped = False
        self._began = asyncio.get_running_loop().time()
        self._stored = saved.to_text()
        self._held = False
        if saved.key not in (services.shelf.after_reload(ONLINE) or saved.key):
            services.shelf.remove(ONLINE)  # An earlier board must not come back out of date.
        services.shelf.set(ONLINE, self._stored)
        self._sockets = transport.sockets(lambda *report: tell_relays(self.session.relays, *report))
        clock = services.browser.now
        self.session: Session = Session(
            saved,
            Surroundings(
                room, urls, self._sockets, transport.vouched, clock, self._save, in_slices
            ),
        )
        self.session.on_change = self._board_changed
        self._attention = Attention(services, self.session)
        self._tasks = [
            services.tasks.spawn(self._stop_on_error(work))
            for work in (self.session.run, self._tick)
        ]

    @property
    def board(self) -> Board:
        """What is known of the game."""
        return self.session.board

    @property
    def route(self) -> str:
        """The route of its board."""
        return board_route(self.board.code)

    @property
    def age(self) -> float:
        """Seconds since it began to connect."""
        return asyncio.get_event_loop().time() - self._began

    @property
    def stage(self) -> str:
        """Which screen it needs: "elsewhere", "loading", "moved", "table" or the board's phase."""
        if self.superseded:
            return "elsewhere"
        if not self.ready:
            return "loading"
        board, phase = self.board, self.board.phase
        if board.next_code and (phase in ("full", "closed") or not board.started):
            return "moved"
        return "table" if phase in ("playing", "over") and self.match else phase

    def retire(self, linger: float = LINGER) -> None:
        """Leave the board, but stay connected until the last messages have had time to spread."""
        if not (self.retiring or self.stopped):
            self.retiring, self.on_change = True, ignore
            self._fall_silent()
            self._services.browser.keep_awake(self, False)
            self._tasks.append(self._services.tasks.spawn(self._stop_when_settled(linger)))

    def leave(self) -> None:
        """Give up the board for good."""
        if self.session.saved.sent_at:
            self.session.act(Board.resign)
            self.retire()
        else:
            self.stop()  # Or a board that turned up late would be asked for a seat.
        if self._holds_storage:
            self._services.shelf.remove(ONLINE)

    def yield_to_other_tab(self) -> None:
        """Stop if another tab has taken over. Two tabs with one key would look like cheating."""
        if self._holds_storage:
            return
        # Storage has usually passed from a retiring link to the next board, which is no rival.
        latest = saved_board(self._services) if self.retiring else None
        if not self.retiring or (latest and latest.key == self.board.key):
            self.superseded = True
            self.stop()
            self.on_change()

    def stop(self) -> None:
        """Disconnect at once."""
        if not self.stopped:
            self.stopped = True
            self._fall_silent()
            self._services.browser.keep_awake(self, False)
            for task in self._tasks:
                task.cancel()
            self.session.relays.stop()
            self._sockets.release()

    @property
    def _holds_storage(self) -> bool:
        return self._services.shelf.get(ONLINE) == self._stored

    async def _stop_when_settled(self, linger: float) -> None:
        await asyncio.sleep(linger)
        for _ in range(_LONGEST_GOODBYE):
            if self.session.settled:
                break
            await asyncio.sleep(1)
        self.stop()

    async def _stop_on_error(self, work: Callable[[], Awaitable[None]]) -> None:
        """A link that has broken must not look connected. Its error's notice offers a reload."""
        try:
            await work()
        except SupersededError:
            pass
        except Exception:
            self.stop()
            self._services.tasks.run(self.on_change)
            raise

    async def _tick(self) -> None:
        while True:
            self.session.tick()
            self.on_retiring()
            self._tell()
            await asyncio.sleep(TICK)

    def _tell(self) -> None:
        self.on_change()
        if self.ready and not (self.retiring or self.stopped):
            self._attention.update(on_screen=self.on_screen)
            self._tell_of_hold(self.session.held)

    def _fall_silent(self) -> None:
        self._attention.stop()
        self._tell_of_hold(False)

    def _tell_of_hold(self, held: bool) -> None:
        if held and not self._held:
            make_room = link_button("small", say("stats.title"), "stats")
            self._services.notices.dismiss("unsaved")
            self._services.notices.show("held", say("online.held"), make_room)
        elif self._held and not held:
            self._services.notices.dismiss("held")
        self._held = held

    def _save(self, saved: Saved) -> None:
        self.yield_to_other_tab()
        if self.superseded:
            raise SupersededError(ONLINE)
        if self._holds_storage:
            self._stored = saved.to_text()
            self._services.shelf.set(ONLINE, self._stored)
            # With nothing of this board stored, a reload loses the key and can sign nothing.
            kept = self._services.shelf.after_reload(ONLINE) or ""
            if kept != self._stored and saved.key in kept:
                raise StorageError(ONLINE)

    def _save_selection(self) -> None:
        with suppress(StorageError):
            self._save(self.session.saved)

    def _board_changed(self) -> None:
        board, now = self.board, self.board.round
        if now and self.match:
            self.match.catch_up(now)
        elif now:
            names = _computer_names(board, now)
            self.match = OnlineMatch(self.session, now, names, self._save_selection)
        if self.match and self.match.game.events and board.phase in ENDED:
            self._services.store.keep(self.match.finished())
        self._services.browser.keep_awake(self, board.phase in ACTIVE and not self.retiring)
        self.ready = True
        self._tell()
