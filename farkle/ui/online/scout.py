"""Looking at a board without asking for a seat, before giving up another for it."""

import asyncio

from farkle.play.online.session import Saved, Session, Surroundings
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import in_slices
from farkle.ui.core.transport import Transport
from farkle.ui.online.link import TICK, tell_relays

_PATIENCE, _QUICK_PATIENCE = 10, 2


async def scout(services: Services, transport: Transport, saved: Saved) -> tuple[str, str]:
    """The phase that the board would have for a newcomer, and the code that it leads on to.

    Raises Unreachable.
    """
    urls, room = await transport.relay_urls(), await transport.enter_room(saved.code)
    sockets = transport.sockets(lambda *report: tell_relays(session.relays, *report))
    clock = services.browser.now
    around = Surroundings(room, urls, sockets, transport.vouched, clock, lambda _: None, in_slices)
    session: Session = Session(Saved.from_text(saved.to_text()), around)
    session.listening = True
    running = services.tasks.spawn(session.run())
    try:
        for ticks in range(int(_PATIENCE / TICK)):
            session.tick()
            await asyncio.sleep(TICK)
            # One relay alone may be out of date.
            is_found = session.board.creator is not None
            has_waited, all_tried = ticks * TICK >= _QUICK_PATIENCE, session.relays.all_tried
            if is_found + has_waited + all_tried >= 2:
                break
    finally:
        running.cancel()
        session.relays.stop()
        sockets.release()
    board = session.board
    if board.phase != "seeking":
        return "begun" if board.started else board.phase, board.next_code
    if board.inbox.other_version:
        return "other_version", ""
    return "not_found", ""
