"""The ladder: the player's record and stars against each animal, from their finished games."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from farkle.engine.record import LEVELS
from farkle.play.stats.history import Entry
from farkle.play.stats.results import against
from farkle.strategy.grades import skill

_STRONG = ("strong", "expert", "flawless")
_MANY_WINS = 3


class Rung(NamedTuple):
    """How the player has fared against one animal."""

    level: str
    games: int = 0
    wins: int = 0
    won_well: bool = False
    """Whether they have beaten it with strong play and no help."""

    @property
    def stars(self) -> tuple[bool, bool, bool]:
        """Which are earned: for a win, a win with strong play, and three wins."""
        return self.wins > 0, self.won_well, not self.wins_to_go

    @property
    def wins_to_go(self) -> int:
        """How many more wins the last star needs."""
        return max(_MANY_WINS - self.wins, 0)


def _beaten_unaided(entry: Entry) -> set[str]:
    if entry.summary.assisted:
        return set()
    met = against([entry.summary])
    return {level for level in LEVELS if level in met and met[level].wins}


def _is_strong(entry: Entry) -> bool:
    lost, decisions = entry.errors or (0, 0)
    return decisions > 0 and skill(lost, int(decisions)) in _STRONG


def _beaten_well(entries: Sequence[Entry]) -> set[str]:
    return {level for entry in filter(_is_strong, entries) for level in _beaten_unaided(entry)}


def ladder(entries: Sequence[Entry]) -> tuple[Rung, ...]:
    """A rung for each animal, weakest first. Only a reviewed game can show strong play."""
    met, well = against(entry.summary for entry in entries), _beaten_well(entries)
    return tuple(
        Rung(level, met[level].games, met[level].wins, level in well)
        if level in met
        else Rung(level)
        for level in LEVELS
    )


def worth_reviewing(entries: Sequence[Entry]) -> Iterator[Entry]:
    """The wins whose review could earn a star, latest first. Review each before taking the next."""
    earned = _beaten_well(entries)
    for entry in reversed(entries):
        if entry.errors is None and _beaten_unaided(entry) - earned:
            yield entry
            earned |= _beaten_well([entry])
