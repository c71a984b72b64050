"""A game of the Tour, at its host's table."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from farkle.engine.record import Record
from farkle.play.games.modes import TOUR_GAME
from farkle.play.storage.store import TABLE
from farkle.play.table.match import Match
from farkle.play.tour.run import Run
from farkle.play.tour.saved import TOURS, Runs
from farkle.ui.core.buttons import button, icon_button
from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.core.playing import remember_playing
from farkle.ui.core.services import Services
from farkle.ui.result.links import review_link
from farkle.ui.result.panel import Result
from farkle.ui.table.assistant import Assistant
from farkle.ui.table.state import ResultView
from farkle.ui.table.tabs import TableInTabs
from farkle.ui.table.view import table_view
from farkle.ui.text import say
from farkle.ui.tour.choosing import GAME, open_in_place, run_route
from farkle.ui.tour.map import FELTS, hearts
from farkle.ui.tour.words import house_rule


class _TourAssistant(Assistant):
    """Here help costs no rating, but marks the whole run."""

    is_run_helped: Callable[[], bool]

    def cost(self, match: Match) -> str:
        return "" if self.is_run_helped() else say("tour.help_cost")

    def mark(self, match: Match) -> str:
        return say("tour.helped") if self.is_run_helped() else ""


class _TourResult(Result):
    """It has the lives in place of the series, the rating and Share."""

    run: Run

    def _facts(self) -> list[Node]:
        run = self.run
        won = run.results[-1].won
        words = say("tour.prize_waits") if won else say("tour.life_lost", count=run.lives)
        return [h("p.lives-left", hearts(run.lives, breaks=not won), h("strong", words))]

    async def _paint(self, words: str = "") -> None:
        """A run is shared as a whole, from its map."""


class TourTable(TableInTabs):
    """The game is saved inside its run, and so disturbs no other."""

    def __init__(self, services: Services, runs: Runs, run: Run, record: Record) -> None:
        self._runs, self._run, self._stop = runs, run, run.stop
        super().__init__(services, self._match_of(services, record), TOUR_GAME, TOURS + run.id)
        self.title = say("tour.title")
        self._newer: Match | None = None
        self._assistant = _TourAssistant(services, self.tasks, self._change, "roll")
        self._assistant.is_run_helped = lambda: self._run.is_helped

    def _match_of(self, services: Services, record: Record) -> Match:
        shown = replace(record, seats=services.store.names().shown(record.seats))
        return Match(shown, self._save, services.dice)

    def start(self) -> None:
        remember_playing(self.services.settings, f"{run_route(self._run)}/{GAME}")
        super().start()

    def _save(self, record: Record) -> None:
        services = self.services
        run = self._run.with_game(services.store.as_stored(record), services.browser.now())
        self._runs.save(run)
        self._run = run
        if record.game.over:
            services.store.keep(record)
            services.browser.replace_route(run_route(run))
            remember_playing(services.settings, TABLE if run.is_over else run_route(run))

    def newer_match(self) -> Match | None:
        newer, self._newer = self._newer, None
        return newer

    def other_tab_acted(self) -> None:
        if self.match.game.over:
            return
        if self._runs.is_superseded(self._run.id):
            run = self._runs.load(self._run.id)
            if not (run and run.game and run.game.notes["Id"] == self.match.record.notes["Id"]):
                self.in_charge = False  # The game has ended elsewhere.
                self._to_the_map()
                return
            self._run, self._newer = run, self._match_of(self.services, run.game)
        super().other_tab_acted()

    def _to_the_map(self) -> None:
        open_in_place(self.services.browser, run_route(self._run))

    # The view

    def view(self) -> Node:
        state, stop = self.state, self._stop
        shown = state._replace(scene=state.scene._replace(occasion=house_rule(stop)))
        table = table_view(
            shown, self._taps, self.on_felt(), self.endings() if state.result else ()
        )
        return table._replace(attributes=table.attributes | {"data_felt": FELTS[stop.host]})

    def toolbar(self) -> Sequence[Child]:
        return [*super().toolbar(), icon_button("door-tour", say("tour.map"), self._to_the_map)]

    def _result(self) -> ResultView:
        result = _TourResult(self.services, self.tasks, self.match.record, self._voice, self.mode)
        result.run = self._run
        if not self._person_won:
            self._audio.play("heartbreak")
        return partial(result.view, celebrate=self._person_won)

    def endings(self) -> Sequence[Node]:
        run = self._run
        step = "choose" if run.offers else "to_the_end" if run.is_over else "again"
        onward = button("primary", say(f"tour.{step}"), self._to_the_map, id="tour-next")
        return [onward, review_link(self.match.record)]
