"""Online: the way in, and which screen goes with each phase of a board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from farkle.engine.errors import FarkleError
from farkle.play.online.code import read_code, show_code
from farkle.play.online.session import Saved
from farkle.play.store import TABLE
from farkle.web.dom import button, el
from farkle.web.online import link as links
from farkle.web.online.ending import Ending
from farkle.web.online.entrance import show_entrance, show_invitation
from farkle.web.online.link import ENDED, Link
from farkle.web.online.lobby import Lobby, show_message
from farkle.web.online.sitting import OnlineSitting
from farkle.web.online.transport import Unreachable
from farkle.web.tasks import spawn
from farkle.web.wording import say, say_error

if TYPE_CHECKING:
    from farkle.web.app import App


def show(app: App, argument: str) -> None:
    """Open the entrance, an invitation, or the board that this device is at."""
    try:
        code = read_code(argument) if argument else ""
    except FarkleError as error:
        show_entrance(app, say_error(error))
        return
    link, saved = links.current(), links.saved_board(app)
    if not code:
        show_entrance(app)
    elif link and link.board.code == code:
        _follow(app, link)
    elif saved and saved.code == code:
        show_message(app, say("online.connecting"))
        app.on_leave(spawn(_return_to(app, saved)).cancel)
    else:
        show_invitation(app, code)


async def _return_to(app: App, saved: Saved) -> None:
    try:
        link = await links.connect(app, saved)
    except Unreachable as error:
        show_message(app, say(str(error)), button("primary", say("boot.retry"), app.open_route))
    else:
        _follow(app, link)


def _stage(link: Link) -> str:
    if link.superseded or not link.ready:
        return "elsewhere" if link.superseded else "loading"
    phase = link.board.phase
    return "table" if phase in ("playing", "over") and link.match else phase


def _follow(app: App, link: Link) -> None:
    """Show the screen for the board as it stands, until it needs another."""
    stage, code = _stage(link), show_code(link.board.code)
    update = None
    if stage == "elsewhere":
        take_over = button("primary", say("app.play_here"), app.open_route)
        show_message(app, say("online.other_tab"), take_over)
    elif stage == "loading":
        show_message(app, say("online.connecting"))
    elif stage == "table" and link.match:
        update = OnlineSitting(app, link, link.match).update
    elif stage in ENDED:
        update = Ending(app, link).update
    elif stage in ("full", "closed"):
        show_message(
            app, say(f"online.{stage}"), el("a.button", say("online.title"), href="#online")
        )
    else:
        update = Lobby(app, link).update

    def changed() -> None:
        if _stage(link) != stage:
            app.leave_screen()
            _follow(app, link)
        elif update:
            update()
        if link.ready:
            active = link.board.phase in ("lobby", "playing")
            rules = link.match.game.rules if link.match else app.rules_in_play
            app.playing(f"online/{code}" if active else TABLE, rules)

    def leave() -> None:
        link.on_change = lambda: None
        if _stage(link) == stage and link.ready and link.board.phase not in ("lobby", "playing"):
            link.retire()

    link.on_change = changed
    app.on_leave(leave)
