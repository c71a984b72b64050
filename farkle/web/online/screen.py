"""Online: the way in, and which screen goes with each phase of a board."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING

from farkle.engine.errors import FarkleError
from farkle.play.online.code import read_code, show_code
from farkle.play.online.session import Saved
from farkle.play.store import TABLE
from farkle.web.dom import button, el
from farkle.web.notices import dismiss, notify
from farkle.web.online import link as links
from farkle.web.online.ending import Ending
from farkle.web.online.entrance import show_entrance, show_invitation
from farkle.web.online.link import ACTIVE, ENDED, Link
from farkle.web.online.lobby import Lobby, show_message
from farkle.web.online.sitting import OnlineSitting
from farkle.web.online.transport import Unreachable
from farkle.web.tasks import spawn
from farkle.web.wording import say, say_error

if TYPE_CHECKING:
    from farkle.web.app import App

_TRY_AGAIN_AFTER = 3


def show(app: App, argument: str) -> None:
    """Open the entrance, an invitation, or the board that this device is at."""
    try:
        code = read_code(argument) if argument else ""
    except FarkleError as error:
        show_entrance(app, say_error(error))
        return
    link, saved = links.current(), links.saved_board(app)
    if not code:
        dismiss("online")
        show_entrance(app)
    elif link and link.board.code == code:
        _follow(app, link)
    elif saved and saved.code == code:
        show_message(app, say("online.connecting"))
        app.on_leave(spawn(_return_to(app, saved)).cancel)
    else:
        show_invitation(app, code)


async def _return_to(app: App, saved: Saved) -> None:
    """A page may be reloaded with no network, so this keeps trying."""
    told = ""
    while True:
        try:
            _follow(app, await links.connect(app, saved))
        except Unreachable as error:
            if told != str(error):
                told = str(error)
                show_message(app, say(told), button("primary", say("boot.retry"), app.open_route))
            await asyncio.sleep(_TRY_AGAIN_AFTER)
        else:
            return


def _stage(link: Link) -> str:
    if link.superseded or not link.ready:
        return "elsewhere" if link.superseded else "loading"
    phase = link.board.phase
    return "table" if phase in ("playing", "over") and link.match else phase


def _show_stage(app: App, link: Link, stage: str) -> Callable[[], None] | None:
    """Show a screen, and return what brings it up to date."""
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
    return update


def _follow(app: App, link: Link) -> None:
    """Show the screen for the board as it stands, until it needs another."""
    stage, code = _stage(link), show_code(link.board.code)
    dismiss("online")
    update = _show_stage(app, link, stage)

    def changed() -> None:
        if _stage(link) != stage:
            app.leave_screen()
            _follow(app, link)
        elif update:
            update()
        if link.ready and not link.superseded:
            rules = link.match.game.rules if link.match else app.rules_in_play
            app.playing(f"online/{code}" if link.board.phase in ACTIVE else TABLE, rules)

    def leave() -> None:
        link.on_change = lambda: None
        if link.superseded or link.retiring or _stage(link) != stage:
            return
        if stage in ("seeking", "full", "closed"):
            link.leave()
        elif link.board.phase in ENDED:
            link.retire()
        else:
            link.on_change = _caller(app, link)

    link.on_change = changed
    app.on_leave(leave)


def _caller(app: App, link: Link) -> Callable[[], None]:
    """While another screen is open, call the player back when the board wants them."""
    route, told = f"online/{show_code(link.board.code)}", ""

    def changed() -> None:
        nonlocal told
        phase = link.board.phase
        live = link.ready and not link.superseded
        ended = live and phase not in ACTIVE
        news = "ended" if live and phase in ENDED else ""
        news = "your_move" if live and link.board.my_move else news
        if news and news != told:
            back = el("a.button.small.primary", say("online.return"), href=f"#{route}")
            notify("online", say(f"online.away.{news}"), back)
        elif told and not news:
            dismiss("online")
        told = news
        if ended:
            if app.settings.get("playing", TABLE) == route:
                app.playing(TABLE, app.rules_in_play)
            (link.retire if phase in ENDED else link.leave)()

    return changed
