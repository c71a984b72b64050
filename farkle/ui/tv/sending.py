"""Putting a game on TV, and sending it to the relays while the player wants that."""

import asyncio
from collections.abc import Iterator

from farkle.engine.game.state import TurnEnd
from farkle.engine.plain import whole_number
from farkle.play.games.turns import turns_of
from farkle.play.storage.keys import TV
from farkle.play.tv.channel import HEARTBEAT, Channel, show_code
from farkle.play.tv.scoreboard import Players, Scoreboard, scoreboard_of
from farkle.play.tv.show import LASTS, Show, load_show, save_show
from farkle.ui.core.services import Services
from farkle.ui.core.transport import Unreachable
from farkle.ui.tv.line import Line
from farkle.ui.tv.programme import Programme

_KEY_BYTES = 32
_TRY_AGAIN_AFTER = 5

senders: dict[Services, "Sender"] = {}
"""The sender of this visit, while it has one."""


def current_show(services: Services) -> Show | None:
    """What this device is showing."""
    return load_show(services.shelf, services.browser.now())


def _board(programme: Programme) -> Scoreboard:
    _, game, notes, voice, ends, is_conceded = programme
    players = Players(
        [seat.name for seat in voice.seats],
        [seat.level or face for seat, face in zip(voice.seats, voice.avatars, strict=True)],
        voice.placings(game),
        voice.thrower(game),
        voice.last_thrower(game),
    )

    def replayed() -> Iterator[TurnEnd]:
        return (turn.end for turn in reversed(turns_of(game)) if turn.end)

    ends = replayed() if ends is None else ends
    board = scoreboard_of(game, players, ends, is_conceded=is_conceded)
    revision = whole_number(notes.get("Revision", "")) or 0
    return board._replace(game=notes.get("Id", ""), revision=revision)


def put_on(services: Services, programme: Programme, *, relayed: bool = False) -> None:
    """Show a game from now on, in place of any other. If `relayed`, screens keep their code."""
    show = current_show(services)
    if show and not relayed and show.source not in programme.sources:
        stop(services)  # Those who have the code were not offered this game.
        show = None
    secret, sent = (show.secret, show.sent) if show else ("", 0)
    if relayed and not secret:
        secret = services.browser.random_bytes(_KEY_BYTES).hex()
    fresh = Show(_board(programme), programme.sources[0], services.browser.now(), secret, sent)
    if not show or fresh._replace(changed=show.changed) != show:
        save_show(services.shelf, fresh)
    if secret:
        sender_for(services, secret).line.stir()


def keep_up(services: Services, programme: Programme) -> None:
    """Bring the show up to date, if it follows this game."""
    if (show := current_show(services)) and show.source in programme.sources:
        put_on(services, programme)


def stop(services: Services) -> None:
    """End the show. Its code is never used again."""
    if (show := current_show(services)) and show.secret:
        sender_for(services, show.secret).line.stir()
    services.shelf.remove(TV)


def sender_for(services: Services, secret: str) -> "Sender":
    """The sender with a key, which starts when it is first wanted."""
    if services not in senders or senders[services].secret != secret:
        senders[services] = Sender(services, secret)
    return senders[services]


class Sender:
    """Sends whatever show is stored with its key, and then that it has ended."""

    def __init__(self, services: Services, secret: str) -> None:
        self._services, self.secret = services, secret
        self.line = Line(services)
        self.code = self.qr = ""
        self._reach = ""
        self._sent: tuple[Scoreboard | None, float] | None = None
        """The last scoreboard that was sent, and when by the clock, which runs on during sleep."""
        show = current_show(services)
        self._time = show.sent if show else 0
        self.trouble = ""
        """Why there is no code yet."""
        services.tasks.spawn(self._run())

    @property
    def link(self) -> str:
        """The address at which a screen follows the show."""
        return self._services.browser.link_to(f"tv/{self.code}")

    def _show(self) -> Show | None:
        show = current_show(self._services)
        return show if show and show.secret == self.secret else None

    async def _run(self) -> None:
        browser = self._services.browser
        while not self.code:
            try:
                transport = await browser.load_transport()
            except Unreachable as error:
                self.trouble = error.reason
                browser.redraw()
                await asyncio.sleep(_TRY_AGAIN_AFTER)
                if not self._show():
                    return
            else:
                self.code = show_code(transport.public_key(self.secret))
                self.qr = transport.qr_image(self.link)
        await self.line.run(self.code, self._step)

    async def _step(self, channel: Channel | None) -> bool:
        show, now = self._show(), self._services.browser.now()
        board = show.board if show else None
        if self._reach != self.line.reach:
            self._reach = self.line.reach
            self._services.browser.redraw()
        if self._sent and self._sent[0] == board:
            if not show:
                is_said = channel and channel.is_delivered
                return not is_said and now - self._sent[1] < LASTS
            if abs(now - self._sent[1]) < HEARTBEAT:
                return True
        if channel is None:
            return bool(show or self._time)  # One that never sent has no goodbye to say.
        # A time that the relays refused need not be passed, or a corrected clock would not help.
        last = 0 if channel.reach == "clock" else max(self._time, show.sent if show else 0)
        time = max(int(now), last + 1)
        self._sent, self._time = (board, now), time
        if show:
            save_show(self._services.shelf, show._replace(sent=time))
        await channel.send(self.secret, board, time)
        return True
