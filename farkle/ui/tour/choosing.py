"""Which run a route means, and beginning another."""

from collections.abc import Sequence

from farkle.play.daily.game import local_day
from farkle.play.table.match import new_id, timestamp
from farkle.play.tour.run import Run
from farkle.play.tour.saved import Runs
from farkle.play.tour.weeks import WEEK_LEVEL, monday_of, week_seed
from farkle.ui.core.browser import Browser

GAME = "game"
"""What ends the route of a run's table."""


def run_route(run: Run) -> str:
    """The route of a run's map."""
    return f"tour/{run.id}"


def open_in_place(browser: Browser, route: str) -> None:
    """Open another of the Tour's screens, so that Back still leads out of the Tour."""
    browser.replace_route(route)
    browser.go(route)
    browser.guard_taps(until_quiet=True)  # Another gold button may now be under the thumb.


def this_week(browser: Browser) -> str:
    """The seed of this week's Tour."""
    return week_seed(local_day(browser.now()))


def new_run(browser: Browser, level: int, seed: str = "") -> Run:
    """A run of a week's seed, or else of a random one."""
    now = browser.now()
    return Run(new_id(now), seed or browser.random_bytes(8).hex(), level, timestamp(now))


def begin(browser: Browser, runs: Runs, run: Run) -> None:
    """Store a new run and open it. Any other in which nobody has rolled makes way."""
    for unplayed in (each for each in runs.all() if not each.is_begun):
        runs.forget(unplayed)
    runs.save(run)
    open_in_place(browser, run_route(run))


def run_named(browser: Browser, runs: Runs, name: str) -> Run:
    """The run with an id, the latest of a week, or else the one that was played last.

    A week that has not been tried gets a run that is not stored yet. So does a first visit.
    """
    if monday_of(seed := name.upper()):
        return latest_of(runs.all(), seed) or new_run(browser, WEEK_LEVEL, seed)
    return runs.load(name) or next(iter(runs.all()), None) or new_run(browser, 1)


def latest_of(runs: Sequence[Run], seed: str) -> Run | None:
    """The run of a seed that was played last."""
    return next((run for run in runs if run.seed == seed), None)
