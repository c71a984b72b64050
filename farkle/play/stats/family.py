"""The people who play at this device: their names, and how each has done."""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING, NamedTuple

from farkle.engine.names import is_name, name_key, tidy_name
from farkle.play.games.modes import PAD
from farkle.play.storage.settings import Settings

if TYPE_CHECKING:
    from farkle.play.stats.summary import Summary

_SETTING = "family"
_MOST_NAMES = 16


class Member(NamedTuple):
    """One person's row in the family table."""

    name: str
    games: int = 0
    wins: int = 0
    best_turn: int = 0


def remembered_names(settings: Settings) -> list[str]:
    """The names that were last played under, the latest first."""
    return _one_of_each(filter(is_name, settings.get(_SETTING, [])))


def _one_of_each(names: Iterable[str]) -> list[str]:
    """The first of each group of names that look alike, without any that cannot be seen."""
    first: dict[str, str] = {}
    for name in filter(None, map(tidy_name, names)):
        first.setdefault(name_key(name), name)
    return list(first.values())


def remember_names(settings: Settings, names: Iterable[str], instead_of: str = "") -> None:
    """Put some names first among the remembered ones, perhaps in place of one that was mistyped."""
    others = (each for each in remembered_names(settings) if each != tidy_name(instead_of))
    settings.adopt({_SETTING: _one_of_each((*names, *others))[:_MOST_NAMES]})


def family_table(games: Iterable["Summary"], unnamed: Collection[str] = ()) -> list[Member]:
    """Everyone in the finished pad and pass-and-play games, most wins first.

    Names that look alike are one person. The stock names in `unnamed` are nobody. A team's
    game and win go to each member, and a best turn to whoever threw it.
    """
    members: dict[str, Member] = {}
    for game in games:
        seats = game.members or [
            {name: best} for name, best in zip(game.names, game.best_turns, strict=False)
        ]
        people = [
            (seat, *each)
            for seat, own in enumerate(seats)
            if not game.players[seat]
            for each in own.items()
        ]
        if game.mode not in ("", PAD) or len(people) < 2 or game.abandoned or not game.winners:
            continue
        counted: dict[str, Member] = {}  # A name in two seats of a typed game still played once.
        for seat, name, best in people:
            if (key := name_key(name)) and name not in unnamed and best is not None:
                _, played, wins, so_far = members.get(key, Member(name))
                mine = Member(name, played + 1, wins + (game.winners == [seat]), max(best, so_far))
                counted[key] = max(mine, counted.get(key, mine), key=lambda each: each[1:])
        members |= counted
    return sorted(members.values(), key=lambda each: (-each.wins, each.games, each.name))
