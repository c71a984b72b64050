"""The card of past games, where they can also be deleted."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from farkle.play.games.modes import ONLINE_GAME
from farkle.play.stats.deleting import deleting
from farkle.play.stats.history import History
from farkle.play.stats.summary import Summary
from farkle.ui.core.buttons import button, icon_button, link_button
from farkle.ui.core.nodes import Fixed, Node, h
from farkle.ui.core.safekeeping import download_backup
from farkle.ui.core.screen import Screen
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import in_slices
from farkle.ui.stats.games import game_line, game_name
from farkle.ui.stats.resuming import resume
from farkle.ui.text import say

_FIRST_PAGE = 5
_GAMES_A_PAGE = 15
_KEPT = (1000, 100)


class PastGamesState(NamedTuple):
    """The games, the latest first."""

    ids: Sequence[str] = ()
    rows: tuple[tuple[Summary, Fixed], ...] = ()
    """Those that are listed so far."""
    is_deleting: bool = False


class PastGames(Screen[PastGamesState]):
    """A part of My Stats. It summarises the games that it lists, if the cache lacks them."""

    def __init__(self, services: Services, history: History) -> None:
        super().__init__(services, PastGamesState())
        self._history = history
        self._is_open = True

    def close(self) -> None:
        self._is_open = False
        super().close()

    def listing(self, count: int = _FIRST_PAGE) -> Iterator[None]:
        """List the latest games."""
        history, rows = self._history, list[tuple[Summary, Fixed]]()
        for game_id in reversed(history.ids):
            yield from history.summarising(game_id)
            if entry := history.entry(game_id):
                rows.append((entry.summary, Fixed(game_line(entry.summary))))
            if len(rows) == count:
                break
        self.state = self.state._replace(ids=history.ids[::-1], rows=tuple(rows))

    async def _show_older(self) -> None:
        shown = len(self.state.rows)
        await in_slices(self.listing(shown + _GAMES_A_PAGE))
        self.services.browser.focus(f".past-games > :nth-child({shown + 1}) a")

    def _toggle_deleting(self) -> None:
        self.state = self.state._replace(is_deleting=not self.state.is_deleting)
        self.services.browser.guard_taps()

    async def _delete(self, ids: Sequence[str], which: str = "") -> None:
        services, close = self.services, self.services.dialogs.close
        content = (
            h("p", h("strong", which)) if which else None,
            h("p", say("stats.delete.effect")),
            h("p", say("stats.delete.backup")),
            button("plain", say("data.export"), partial(download_backup, services)),
            h(
                "div.row.answers",
                button("plain", say("stats.delete.yes"), partial(close, True)),
                button("primary", say("stats.delete.no"), partial(close, False), autofocus=True),
            ),
        )
        title = say("stats.delete.ask", count=len(ids))
        if await services.dialogs.answer_to(title, lambda: content):
            await in_slices(deleting(services.store, ids))
            if self._is_open:
                services.browser.go(services.browser.route)  # Afresh, without those games.
            services.notices.show("deleted", say("stats.delete.done", count=len(ids)))

    def _resume(self, game_id: str) -> None:
        if record := self.services.store.finished(game_id):
            resume(self.services, record)

    def _row(self, game: Summary, line: Fixed) -> Node:
        if not self.state.is_deleting:
            can_go_on = not (game.over or game.mode == ONLINE_GAME.name)
            onward = button("small", say("stats.continue"), partial(self._resume, game.id))
            return h("li", line, onward if can_go_on else None)
        name = game_name(game)
        delete = partial(self._delete, [game.id], name)
        return h("li", line, icon_button("bin", say("stats.delete.one_game", game=name), delete))

    def _bulk_buttons(self) -> Node:
        ids = self.state.ids
        older = (
            button("small", say("stats.delete.older", kept=kept), partial(self._delete, ids[kept:]))
            for kept in _KEPT
            if len(ids) > kept
        )
        everything = button("small", say("stats.delete.all"), partial(self._delete, ids))
        return h("div.row", *older, everything)

    def view(self) -> Node:
        ids, rows, is_deleting = self.state
        label = say("stats.delete.stop" if is_deleting else "stats.delete.start")
        toggle = button("small", label, self._toggle_deleting)
        older = button("plain", say("stats.older"), self._show_older)
        family = link_button("plain", say("pad.family.title"), "family")
        return h(
            "section.card",
            h("header.card-head", h("h2", say("stats.history")), toggle),
            self._bulk_buttons() if is_deleting else None,
            h("ol.lines.past-games", *(self._row(*row) for row in rows), key="games"),
            h("div.row", older if len(rows) < len(ids) else None, family),
        )
