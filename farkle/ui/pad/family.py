"""The family table: games, wins and best turns by name."""

from farkle.play.games.stock_names import UNNAMED
from farkle.play.stats.family import Member, family_table
from farkle.play.stats.history import History
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.screen import Screen
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import in_slices
from farkle.ui.pad.words import stock_names
from farkle.ui.parts.controls import grid
from farkle.ui.text import number, say


def open_screen(services: Services, argument: str) -> "Family":
    """The family table."""
    return Family(services, None)


class Family(Screen[list[Member] | None]):
    """Its state is the table's rows, once the stored games have been read."""

    def __init__(self, services: Services, members: list[Member] | None) -> None:
        super().__init__(services, members)
        self.title = say("pad.family.title")

    def view(self) -> Node:
        if self.state:
            heads = [say(f"pad.family.{key}") for key in ("name", "games", "wins", "best")]
            content = grid(heads, ((name, *map(number, rest)) for name, *rest in self.state))
        else:
            text = say("pad.family.reading" if self.state is None else "pad.family.empty")
            content = h("p.empty", text)
        lead = h("p.lead", say("pad.family.lead"))
        return self.page("narrow.pad-family", lead, h("section.card", content))

    def start(self) -> None:
        self.tasks.spawn(self._read())

    def other_tab_acted(self) -> None:
        self.start()

    async def _read(self) -> None:
        history = History(self.services.store)
        await in_slices(history.reading())
        if history.pending:
            await in_slices(history.catching_up())
            history.save()
        unnamed = UNNAMED.union(stock_names())  # Teams are stored as they were shown.
        self.state = family_table((entry.summary for entry in history.entries), unnamed)
