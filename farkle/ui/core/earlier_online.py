"""Moving an online game of an earlier release into My Stats, and telling the player."""

from collections.abc import Iterator, Sequence
from urllib.parse import quote

from farkle.engine.names import LONGEST_NAME
from farkle.play.online.earlier.filing import Filed, filing
from farkle.play.storage.store import TABLE
from farkle.ui.core.buttons import button
from farkle.ui.core.playing import playing_route, remember_playing
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import in_slices
from farkle.ui.text import say
from farkle.ui.text.names import animal, numbered


async def file_sessions(services: Services, keys: Sequence[str]) -> None:
    """File the sessions under these keys."""

    def steps() -> Iterator[None]:
        for key in keys:
            if filed := (yield from filing(services.store, key, services.browser.now(), _names)):
                _tell(services, filed)

    before = services.store.finished_ids()
    await in_slices(steps())
    if services.store.finished_ids() != before:
        services.store.on_imported()


def _names(level: str, count: int) -> Sequence[str]:
    return numbered([animal(level)] * count, LONGEST_NAME)


def _tell(services: Services, filed: Filed) -> None:
    def is_its_route(route: str) -> bool:
        return route.replace("-", "") == f"online/{filed.code}"

    def look() -> None:
        services.notices.dismiss("earlier")
        services.browser.go(f"review/{quote(game_id, safe='')}")

    if is_its_route(playing_route(services.settings)):
        remember_playing(services.settings, TABLE)
    if is_its_route(services.browser.route):
        services.browser.replace_route("home")
        services.browser.go("home")
    if filed.record is None:
        services.notices.show("earlier", say("data.earlier.unplayed"))
        return
    game_id, action = filed.record.notes["Id"], button("small", say("data.earlier.look"), look)
    services.notices.show("earlier", say("data.earlier.kept"), action)
