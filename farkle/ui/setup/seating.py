"""Who plays: the line-up while it is edited, and how it is remembered."""

from collections.abc import Sequence
from typing import NamedTuple

from farkle.engine.game import SEATS
from farkle.engine.names import LONGEST_NAME, tidy_name
from farkle.engine.record import Seat
from farkle.play.games.teams import AND, MOST_MEMBERS, members
from farkle.play.storage.settings import Settings
from farkle.ui.parts.avatars import avatar_of, keep_avatar
from farkle.ui.text import say
from farkle.ui.text.names import animal, numbered

_OLD_COMPUTER_NAMES = ("Computer", "Ivory", "Jade", "Onyx", "Amber")
"""What earlier releases called a computer that nobody had named."""


class Chair(NamedTuple):
    """A seat while it is being edited. A person has no level."""

    typed: str = ""
    level: str | None = None
    avatar: str = ""
    """The face that has been chosen here, which stays with the seat while its name is typed."""
    partners: tuple[str, ...] = ()
    """What is typed for the other members of a team."""

    @property
    def fields(self) -> tuple[str, ...]:
        """What is typed for each person in the seat."""
        return self.typed, *self.partners

    def with_field(self, member: int, typed: str | None) -> "Chair":
        """The seat with one person retyped, added if just past the end, or with None removed."""
        fields = list(self.fields)
        fields[member : member + 1] = [] if typed is None else [typed]
        return self._replace(typed=fields[0], partners=tuple(fields[1:]))


def team_problem(people: Sequence[str]) -> str:
    """Why these people cannot share a seat, or ""."""
    if len(people) > MOST_MEMBERS:
        return say("seats.team_full", most=MOST_MEMBERS)
    extra = len(AND.join(people)) - LONGEST_NAME
    return say("seats.too_long", count=extra) if extra > 0 else ""


class Seating(NamedTuple):
    """A list of seats to edit. A seat left unnamed gets a name that suits the table."""

    chairs: tuple[Chair, ...]
    most: int
    allows_computers: bool

    def seats(self) -> tuple[Seat, ...]:
        """Who plays, in order. Equal names are numbered, and a `problem` is cut short."""
        names = (AND.join(people)[:LONGEST_NAME] for people in self._numbered())
        return tuple(map(Seat, names, (chair.level for chair in self.chairs)))

    def problems(self) -> list[str]:
        """For each seat, why it cannot play as it is typed, or ""."""
        return [team_problem(people) for people in self._numbered()]

    def _numbered(self) -> list[list[str]]:
        people = self.people()
        names = iter(numbered([name for team in people for name in team], LONGEST_NAME))
        return [[next(names) for _ in team] for team in people]

    def people(self) -> list[list[str]]:
        """The names that were typed for each seat, or else stock names."""
        return [
            [
                name
                for member, typed in enumerate(chair.fields)
                for name in _listed(typed, chair.level) or [self.stock_name(place, member)]
            ]
            for place, chair in enumerate(self.chairs)
        ]

    def names(self) -> list[str]:
        """Each seat's name, before any is numbered."""
        return [AND.join(people)[:LONGEST_NAME] for people in self.people()]

    def stock_name(self, place: int, member: int = 0) -> str:
        """The name of a player for whom none is typed."""
        if level := self.chairs[place].level:
            return animal(level)
        number = sum(len(chair.fields) for chair in self.chairs[:place]) + member + 1
        return say("seats.you") if self.has_you else say("seats.player", number=number)

    @property
    def has_you(self) -> bool:
        """Whether its only person is this device's own player."""
        # The score pad speaks of everybody by name, and "You’s turn" is no sentence.
        people = sum(len(chair.fields) for chair in self.chairs if chair.level is None)
        return self.allows_computers and people == 1

    @property
    def has_teams(self) -> bool:
        """Whether any seat has a field for a partner."""
        return any(chair.partners for chair in self.chairs)

    def in_pairs(self) -> "Seating":
        """The seating with a partner for every person."""
        paired = (c if c.level else c._replace(partners=("",)) for c in self.chairs)
        return self._replace(chairs=tuple(paired))

    @property
    def can_change(self) -> bool:
        """Whether a seat can pass between a person and an animal."""
        return self.allows_computers and len(self.chairs) > 1

    def avatars(self, settings: Settings) -> list[str]:
        """The face that each seat has as a person."""
        return [
            chair.avatar or avatar_of(settings, seat.name, is_you=self.has_you)
            for chair, seat in zip(self.chairs, self.seats(), strict=True)
        ]

    def with_chair(self, place: int, chair: Chair) -> "Seating":
        """The seating with one seat changed, or added if `place` is just past the end."""
        return self._replace(chairs=(*self.chairs[:place], chair, *self.chairs[place + 1 :]))

    def without(self, place: int) -> "Seating":
        """The seating with one seat removed."""
        return self._replace(chairs=self.chairs[:place] + self.chairs[place + 1 :])

    def can_remove(self, place: int) -> bool:
        """Whether the others could play without this seat. Only a person plays alone."""
        return _can_play(self.without(place).chairs)

    def alone(self) -> "Seating":
        """This device's player by themselves. They keep their name unless it is shared."""
        people = [chair for chair in self.chairs if chair.level is None]
        is_own = len(people) == 1 and len(_listed(people[0].typed)) < 2 and not self.has_teams
        return self._replace(chairs=(people[0] if is_own else Chair(),))

    def people_only(self) -> "Seating":
        """The seating without its computers, and with enough people for a game."""
        return self._replace(chairs=_filled([c for c in self.chairs if c.level is None]))

    def against(self, level: str) -> "Seating":
        """This device's player against one animal."""
        return self.alone().with_chair(1, Chair("", level))


def _listed(typed: str, level: str | None = None) -> tuple[str, ...]:
    """The names in a field. Typing "Ann & Ben" makes a team too."""
    name = tidy_name(typed)[:LONGEST_NAME]
    return members(Seat(name, level)) if name else ()


def _can_play(chairs: Sequence[Chair]) -> bool:
    return len(chairs) in SEATS or [chair.level for chair in chairs] == [None]


def _filled(chairs: list[Chair]) -> tuple[Chair, ...]:
    return (*chairs, *[Chair()] * (SEATS[0] - len(chairs)))


def remember_seating(settings: Settings, key: str, seating: Seating) -> None:
    """Store a line-up, and which of its names were typed."""
    levels = (chair.level for chair in seating.chairs)
    settings.set_seats(key, tuple(map(Seat, seating.names(), levels)))
    typed = [AND.join(map(tidy_name, chair.fields)) for chair in seating.chairs]
    settings.adopt({f"{key}_typed": typed})


def remember_avatars(settings: Settings, seating: Seating) -> None:
    """Store the faces that have been chosen, under the names that their seats have now."""
    for chair, seat in zip(seating.chairs, seating.seats(), strict=True):
        if chair.avatar:
            keep_avatar(settings, seat.name, chair.avatar, is_you=seating.has_you)


def remembered_seating(
    settings: Settings, key: str, *, most: int, allows_computers: bool
) -> Seating:
    """The line-up stored under a key. Stock names are cleared, so that they follow the table."""
    seats, typed = settings.seats(key)[:most], settings.get(f"{key}_typed", [])
    chairs = [Chair("", seat.level) for seat in seats]
    if allows_computers and not seats:
        chairs = [Chair(), Chair(level="medium")]
    blank = seating = Seating(
        tuple(chairs) if _can_play(chairs) else _filled(chairs), most, allows_computers
    )
    for place, seat in enumerate(seats):
        stock = (blank.stock_name(place), *(_OLD_COMPUTER_NAMES if seat.level else ()))
        # A stock name may be in another language, so trust the note. Old releases left none.
        note = typed[place : place + 1]
        team = note[0].split(AND) if note and isinstance(note[0], str) and not seat.level else []
        if 1 < len(team) <= MOST_MEMBERS and seat.name.startswith(team[0]):
            seating = seating.with_chair(place, Chair(team[0], partners=tuple(team[1:])))
        elif note == [seat.name] or (note != [""] and seat.name not in stock):
            seating = seating.with_chair(place, Chair(seat.name, seat.level))
    return seating
