"""What a player's runs add up to."""

from collections import Counter
from collections.abc import Sequence

from farkle.engine.dice import Die
from farkle.play.tour.hosts import HARDEST
from farkle.play.tour.run import Run


def hardest_open(runs: Sequence[Run]) -> int:
    """The level of the hardest Tour that may be begun. Finishing one opens the next."""
    return min(HARDEST, 1 + max((run.level for run in runs if run.is_finished), default=0))


def best_runs(runs: Sequence[Run]) -> list[Run]:
    """The runs that are over, the best first."""

    def merit(run: Run) -> tuple[int, ...]:
        return run.wins, run.level, run.lives, not run.is_helped

    return sorted((run for run in runs if run.is_over), key=merit, reverse=True)


def collection(runs: Sequence[Run]) -> Counter[Die]:
    """How often each die has been won."""
    return Counter(die for run in runs for die in run.prizes)


def attempt(run: Run, runs: Sequence[Run]) -> int:
    """Which try at its seed a run was, from 1. Ids sort by when the runs were begun."""
    return 1 + sum(each.seed == run.seed and each.id < run.id and each.is_begun for each in runs)
