"""Runs in storage, each under `tour:ID` with its game in progress."""

import json
import re
from collections import Counter
from collections.abc import Iterable

from farkle.engine.dice import bag_text, die_text, read_bag, read_die
from farkle.engine.errors import FarkleError
from farkle.engine.record import Record
from farkle.engine.scoring import DICE
from farkle.play.games.headers import your_seat
from farkle.play.storage.keys import TOUR_START, fingerprint
from farkle.play.storage.shelf import Shelf
from farkle.play.storage.store import SupersededError, continues, with_id
from farkle.play.tour.hosts import HARDEST, PRIZES
from farkle.play.tour.run import TABLES, GameResult, Run

FORMAT = 1
TOURS = "tour:"


def run_text(run: Run) -> str:
    """The JSON that is stored."""
    written = {
        "prizes": [*map(die_text, run.prizes)],
        "bag": bag_text(run.bag),
        "game": run.game and run.game.to_text(),
    }
    return json.dumps({"farkle_tour": FORMAT, **run._asdict(), **written})


def read_run(text: str) -> Run:
    """The inverse of `run_text`. Raises FarkleError."""
    claimed = re.match(re.escape(TOUR_START) + r"([0-9]{1,9})", text)
    if claimed and int(claimed[1]) > FORMAT:
        raise FarkleError("newer_format", value=int(claimed[1]), version=FORMAT)
    try:
        values = json.loads(text)
        run = Run(
            values["id"],
            values["seed"],
            values["level"],
            values["played"],
            tuple(GameResult(*result) for result in values["results"]),
            tuple(map(read_die, values["prizes"])),
            read_bag(values["bag"]),
            None if values["game"] is None else with_id(Record.from_text(values["game"])),
        )
        is_sound = claimed and _is_sound(run)
    except (ValueError, TypeError, LookupError, RecursionError) as error:
        raise FarkleError("bad_tour") from error
    if not is_sound:
        raise FarkleError("bad_tour")
    return run


def _is_sound(run: Run) -> bool:
    """Whether playing could have led to this run."""
    game = run.game
    return bool(
        all(re.fullmatch(r"[0-9A-Za-z:-]{1,40}", each) for each in (run.id, run.seed, run.played))
        and type(run.level) is int
        and 1 <= run.level <= HARDEST
        and all([*map(type, result)] == [str, bool, bool] for result in run.results)
        and run.wins <= TABLES
        and run.wins - len(run.prizes) in (0, 1)
        and run.lives >= (1 if run.offers else 0)
        and set(run.prizes) <= set(PRIZES)
        and len(run.bag) == DICE
        and Counter(run.bag) <= run.held
        and not (game and (game.game.over or run.is_over or run.offers))
        and not (game and (game.game.seats != 2 or your_seat(game) is None))
    )


class Runs:
    """The stored runs, as one tab sees them."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._seen: dict[str, str | None] = {}

    def load(self, run_id: str) -> Run | None:
        """The run with an id. One that cannot be read is set aside."""
        text = self._seen[run_id] = self._shelf.get(TOURS + run_id)
        try:
            return None if text is None else read_run(text)._replace(id=run_id)
        except FarkleError as error:
            self._shelf.set_aside(TOURS + run_id, error)
            self._seen[run_id] = None
            return None

    def all(self) -> list[Run]:
        """Every run, the last played first."""
        runs = (self.load(key.removeprefix(TOURS)) for key in self._shelf.keys(TOURS))
        return sorted(filter(None, runs), key=lambda run: (run.played, run.id), reverse=True)

    def is_superseded(self, run_id: str) -> bool:
        """Whether another tab or an import has changed a run since it was loaded."""
        return self._shelf.get(TOURS + run_id) != self._seen.get(run_id)

    def save(self, run: Run) -> None:
        """Store a run. Raises SupersededError."""
        if self.is_superseded(run.id):
            raise SupersededError(run.id)
        text = self._seen[run.id] = run_text(run)
        self._shelf.set(TOURS + run.id, text)

    def forget(self, run: Run) -> None:
        """Remove a run."""
        self._shelf.remove(TOURS + run.id)

    def merge(self, others: Iterable[Run]) -> int:
        """Take in runs from elsewhere, and count those that were new here or further on.

        Two copies of a run that have parted ways are both kept.
        """
        added, stored = 0, {run.id: run for run in self.all()}
        for theirs in others:
            copies = [mine for mine in stored.values() if _are_copies(mine, theirs)]
            if any(_continues(mine, theirs) for mine in copies):
                continue
            free = fingerprint(run_text(theirs)) if theirs.id in stored else theirs.id
            run_id = next((mine.id for mine in copies if _continues(theirs, mine)), free)
            stored[run_id] = theirs._replace(id=run_id)
            self.save(stored[run_id])
            added += 1
        return added


def _first_game(run: Run) -> str | None:
    if run.results:
        return run.results[0].game
    return run.game.notes["Id"] if run.game else None


def _are_copies(one: Run, other: Run) -> bool:
    """Whether two runs began as one. A copy that has parted ways may have another id."""
    return one.id == other.id or _first_game(one) == _first_game(other) is not None


def _continues(run: Run, earlier: Run) -> bool:
    """Whether one copy of a run has all that was played and chosen in another."""
    results, prizes = len(earlier.results), len(earlier.prizes)
    if run.results[:results] != earlier.results or run.prizes[:prizes] != earlier.prizes:
        return False
    if not (earlier.game and earlier.game.game.events):
        return True
    if len(run.results) > results:
        return run.results[results].game == earlier.game.notes["Id"]
    return run.game is not None and continues(run.game.to_text(), earlier.game.to_text())
