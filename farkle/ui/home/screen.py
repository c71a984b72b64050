"""Home. It opens at once, and fills in the ladder's records and stars as it works them out."""

from functools import partial
from typing import NamedTuple

from farkle.play.daily.game import days_played, local_day
from farkle.play.games.placings import stand_ins
from farkle.play.stats.history import History
from farkle.play.stats.ladder import Rung, ladder, worth_reviewing
from farkle.play.tour.saved import Runs
from farkle.ui.advice.loading import load_advisor
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.screen import Screen
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import in_slices
from farkle.ui.daily.days import on_each_new_day
from farkle.ui.home.today import daily_note
from farkle.ui.home.unfinished import Unfinished, unfinished_games
from farkle.ui.home.view import hero, ladder_section, other_screens, people_section
from farkle.ui.setup.new_game import challenge
from farkle.ui.text import say
from farkle.ui.text.phrases import rules_title
from farkle.ui.tour.words import whereabouts


def open_screen(services: Services, _argument: str) -> "Home":
    """The games to continue, the ladder, and the way to every other screen."""
    return Home(services)


class HomeState(NamedTuple):
    """What has been read from storage. There are no rungs until the finished games are read."""

    games: tuple[Unfinished, ...]
    daily: str
    tour: str
    daily_waits: bool
    rungs: tuple[Rung, ...] = ()


def _tour_note(services: Services) -> str:
    """Where the run stands that the Tour's door leads to."""
    run = next(iter(Runs(services.shelf).all()), None)
    return whereabouts(run) if run and run.is_begun and not run.is_over else say("tour.about")


def _read(services: Services) -> HomeState:
    waits = local_day(services.browser.now()) not in days_played(services.store)
    return HomeState(unfinished_games(services), daily_note(services), _tour_note(services), waits)


class Home(Screen[HomeState]):
    """The front of the game."""

    shows_history = True

    def __init__(self, services: Services) -> None:
        super().__init__(services, _read(services))
        self.title = say("home.title")

    def start(self) -> None:
        self.tasks.spawn(self._work_out_ladder())
        self.tasks.spawn(on_each_new_day(self.services.browser, self.other_tab_acted))

    def other_tab_acted(self) -> None:
        self.state = _read(self.services)._replace(rungs=self.state.rungs)

    async def _work_out_ladder(self) -> None:
        history = History(self.services.store)
        await in_slices(history.reading())
        if history.pending:
            try:
                await in_slices(history.catching_up())
            finally:  # A player who leaves early keeps what was worked out.
                history.save()
        entries = history.entries
        self.state = self.state._replace(rungs=ladder(entries))
        for entry in worth_reviewing(entries):
            if record := self.services.store.finished(entry.summary.id):
                review = await (await load_advisor(self.services)).review(record.game)
                sums = review.without_stand_ins(stand_ins(record)).seats[entry.summary.you or 0]
                entry.errors = [round(sums.lost, 5), sums.decisions]
                history.save()
                self.state = self.state._replace(rungs=ladder(entries))

    def view(self) -> Node:
        rules = rules_title(self.services.settings.rules("rules"))
        games, daily, tour, daily_waits, _ = self.state
        sections = (
            hero(daily, tour, games, daily_waits=daily_waits),
            ladder_section(self.state.rungs, rules, partial(challenge, self.services)),
            people_section(),
            other_screens(),
        )
        return h("div", h("div.home", *sections), id="page")
