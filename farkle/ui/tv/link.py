"""What the table and the score pad do for Show on TV. The rest loads only once it is asked for."""

from collections.abc import Callable

from farkle.play.storage.keys import TV
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.services import Services
from farkle.ui.text import say
from farkle.ui.tv.programme import Programme


class TvLink:
    """A part of a screen whose game can be shown on TV."""

    def __init__(self, services: Services, programme: Callable[[], Programme]) -> None:
        self._services, self._programme = services, programme

    def update(self) -> None:
        """Pass a change on, if anything is being shown."""
        if self._services.shelf.get(TV) is not None:
            self._services.tasks.spawn(self._update())

    async def _update(self) -> None:
        await self._services.second_part.arrival()
        from farkle.ui.tv.sending import keep_up

        keep_up(self._services, self._programme())

    async def open_sheet(self) -> None:
        """Offer to begin or to stop."""
        await self._services.second_part.arrival()
        from farkle.ui.tv.sheet import show_sheet

        show_sheet(self._services, self._programme)

    def button(self) -> Node:
        """The way to the sheet, for the top bar. It is lit while a show is on."""
        is_on = self._services.shelf.get(TV) is not None
        return h(
            "button.button.bare.to-tv",
            h("span.icon.screen"),
            type="button",
            id="show-on-tv",
            aria_label=say("tv.on" if is_on else "tv.title"),
            data_on=is_on,
            on_click=self.open_sheet,
        )
