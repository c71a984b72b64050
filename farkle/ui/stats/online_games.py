"""Going on with the online games in a backup, once the player has said that it is theirs."""

from collections.abc import Sequence
from functools import partial

from farkle.play.backup.online_games import taking_in
from farkle.play.online.session import Device
from farkle.ui.core.buttons import button
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import in_slices
from farkle.ui.core.transport import Unreachable
from farkle.ui.text import say


async def take_over(services: Services, games: Sequence[str]) -> None:
    """Check and store these games, and say what became of them."""
    browser, damaged = services.browser, 0
    try:
        signer = await browser.load_transport()
    except Unreachable as error:
        again = button("small", say("data.online.again"), partial(take_over, services, games))
        why = say("online.reach.insecure" if error.reason == "insecure" else "data.no_decoder")
        services.notices.show("identity", why, again)
        return
    device = Device(services.shelf, signer, browser.now, browser.random_bytes)
    for text in games:
        try:
            await in_slices(taking_in(text, device))
        except ValueError:
            damaged += 1
    counts = {"added": len(games) - damaged, "damaged": damaged}
    sentences = (say(f"data.online.{key}", count=count) for key, count in counts.items() if count)
    services.notices.dismiss("imported")
    services.notices.show("identity", " ".join(sentences))
    services.store.on_imported()
