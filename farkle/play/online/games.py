"""All of this device's online games: opening them, playing their computers, and tidying up."""

from collections.abc import Awaitable, Callable, Iterable

from farkle.engine.errors import FarkleError, IllegalMove
from farkle.engine.game import Game
from farkle.play.online.envelope import Envelope
from farkle.play.online.logs import Terms
from farkle.play.online.saved import MOST_GAMES, ONLINE_GAMES, Saved, load, load_all
from farkle.play.online.session import Device, Session
from farkle.strategy.choice import Choice

_KEPT_FOR = 30 * 24 * 3600
"""The seconds for which a game that needs nothing more is kept, in case a late link comes."""


class OnlineGames:
    """The stored games. Each is replayed only when it is first needed."""

    def __init__(
        self,
        device: Device,
        in_slices: Callable[[Iterable[object]], Awaitable[None]],
        choose: Callable[[str, Game], Awaitable[Choice]],
    ) -> None:
        """`choose` gives the choice of a computer of some level."""
        self.device, self._in_slices, self._choose = device, in_slices, choose
        self.sessions: dict[str, Session] = {}
        self.listeners: list[Callable[[Session, bool], object]] = []
        """Each is told of every change to a game, and whether this device made it."""

    def stored(self) -> list[Saved]:
        """Every stored game, without replaying any."""
        return load_all(self.device.shelf)

    @property
    def is_full(self) -> bool:
        """Whether this device is in as many games as it can be."""
        return sum(saved.is_current for saved in self.stored()) >= MOST_GAMES

    async def open(self, code: str) -> Session | None:
        """The stored game with a code. One that cannot be read is set aside."""
        if code not in self.sessions and (saved := load(self.device.shelf, code)):
            try:
                session = Session(saved, self.device)
            except FarkleError as error:
                self.device.shelf.set_aside(ONLINE_GAMES + code, error)
                return None
            await self._in_slices(session.view.updating())
            self._adopt(session)
        return self.sessions.get(code)

    def host(self, name: str, terms: Terms, was: int | None = None) -> Session:
        """A new game, which others can join."""
        session = self._adopt(Session.host(self.device, name, terms, was))
        session.on_change(True)
        return session

    async def receive(self, envelope: Envelope, *, live: bool = False) -> tuple[Session, bool]:
        """The game that a copy is of, and whether the copy had news. Raises FarkleError.

        A game that is new to this device is stored, as one that it watches.
        """
        if session := await self.open(envelope.logs.code):
            return session, session.receive(envelope, live=live)
        session = self._adopt(Session.watch(self.device, envelope))
        session.on_change(False)
        return session, True

    def forget(self, code: str) -> None:
        """Remove a game from this device. Its record in the history stays."""
        self.sessions.pop(code, None)
        self.device.shelf.remove(ONLINE_GAMES + code)

    def tidy(self) -> None:
        """Remove the oldest of the games that have ended or were only watched."""
        idle = [saved for saved in self.stored() if not saved.is_current]
        idle.sort(key=lambda saved: saved.waiting_since, reverse=True)
        for place, saved in enumerate(idle):
            if place >= MOST_GAMES or self.device.clock() - saved.waiting_since > _KEPT_FOR:
                self.forget(saved.code)

    async def attend(self, session: Session) -> None:
        """Do all that is this device's to do unasked in a game, the computers' moves included."""
        session.attend()
        while session.computer_due:
            board = session.view.board
            choice = await self._choose(session.logs.terms.level, board.game)
            try:
                session.decide(choice, board.history)
            except IllegalMove:  # The game has moved on meanwhile, or has no links left.
                return
            session.attend()

    def _adopt(self, session: Session) -> Session:
        session = self.sessions.setdefault(session.saved.code, session)

        def tell(is_own: bool) -> None:
            for listener in self.listeners.copy():
                listener(session, is_own)

        session.on_change = tell
        return session
