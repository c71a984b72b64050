"""A rule set: data, checked once and never changed."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, wraps
from typing import Any, TypeVar

from farkle.engine.errors import FarkleError, IllegalMove, RulesError, check_type, shown
from farkle.engine.names import LONGEST_NAME, is_name
from farkle.engine.options import (
    CORE,
    OFF,
    OPTIONS,
    PRESETS,
    SCORING,
    Options,
    Value,
    check_option,
    check_preset,
    stated,
)
from farkle.engine.pace import too_slow
from farkle.engine.scoring import FACES, Faces, Scoring, scoring_for

T = TypeVar("T")


def checked_faces(faces: Iterable[int], error: type[FarkleError] = FarkleError) -> Faces:
    """The faces as a tuple, or `error` naming the first that no die has."""
    try:
        each = iter(faces)
    except TypeError:
        raise error("bad_type", expected="faces such as [1, 5]", value=shown(faces)) from None
    faces = tuple(each)
    for face in faces:
        if isinstance(face, bool) or not hasattr(face, "__index__") or face not in FACES:
            raise error("bad_face", value=shown(face))
    return tuple(map(int, faces))


def sorted_faces(faces: Iterable[int]) -> Faces:
    """The faces in rising order. Whether they can be kept is checked when the move is made."""
    try:
        return tuple(sorted(faces))
    except TypeError:
        raise IllegalMove("bad_type", expected="faces such as [1, 5]", value=shown(faces)) from None


def sorted_places(places: Iterable[int]) -> tuple[int, ...]:
    """The places in rising order. Whether the roll has them is checked when the move is made."""
    found = tuple(places) if isinstance(places, Iterable) else (None,)
    if any(type(place) is not int for place in found):
        raise IllegalMove("bad_type", expected="places such as [0, 2]", value=shown(places))
    return tuple(sorted(place for place in found if place is not None))


def _defaults_from_base(cls: type[T]) -> type[T]:
    """Make the constructor take each option that is not given from the preset `base`."""
    # `__post_init__` is too late: it cannot tell a default from the same value given on purpose.
    init: Callable[..., None] = cls.__init__

    @wraps(init)
    def from_base(self: T, *unnamed: object, **options: object) -> None:
        if unnamed:
            expected = 'options by name, such as base="zilch"'
            raise RulesError("bad_type", expected=expected, value=shown(unnamed[0]))
        init(self, **{**PRESETS[check_preset(options.get("base", "standard"))], **options})

    cls.__init__ = from_base  # type: ignore[assignment, method-assign]
    return cls


@_defaults_from_base
@dataclass(frozen=True, kw_only=True)
class Rules(Options):
    """Every option of a game. Those not given come from the preset `base`, by default Standard.

    Two rule sets that play alike are equal, whatever their `base` and `name`.
    """

    base: str = field(default="standard", compare=False)
    name: str = field(default="", compare=False)

    def __post_init__(self) -> None:
        if self.name != "" and not is_name(self.name):
            raise RulesError("bad_name", value=shown(self.name), most=LONGEST_NAME)
        for key in OPTIONS:
            check_option(key, getattr(self, key))
        # Rounds ignore the target, but a seat must still be able to score.
        target = Options.target if self.ending == "rounds" else self.target
        slow = too_slow(
            self._scoring_options,
            target=target,
            entry=self.entry,
            min_bank=self.min_bank,
            penalty=self.farkle_penalty,
            must_roll=self.must_roll_hot_dice,
        )
        if slow:
            raise RulesError("endless", key=slow, points=getattr(self, slow))
        for key in ("entry", "min_bank"):
            points = getattr(self, key)
            if points > target:
                raise RulesError("above_target", key=key, points=points, target=self.target)

    @classmethod
    def preset(cls, name: str) -> Rules:
        """One of the presets, by its id."""
        return cls.from_dict({"base": name})

    @classmethod
    def from_dict(cls, options: Mapping[str, object]) -> Rules:
        """The preset `base` (Standard if absent) with the other keys changed.

        A set that names every CORE option is written in full, so what it leaves out is off.
        Raises RulesError, a ValueError, that names a bad key or value.
        """
        check_type(options, Mapping, "a dict of options", RulesError)
        base = check_preset(options.get("base", "standard"))
        for key, value in options.items():
            if key not in ("base", "name"):
                check_option(key, value)
        unnamed = OFF if all(key in options for key in CORE) else {}
        values: dict[str, Any] = {**unnamed, **options, "base": base}
        return cls(**values)

    def to_dict(self) -> dict[str, Value]:
        """The rules in full: the base, any name, the CORE options and the others that are on."""
        label = {"name": self.name} if self.name else {}
        return {"base": self.base, **label, **stated(self.options())}

    def options(self) -> dict[str, Value]:
        """The value of every option."""
        return {key: getattr(self, key) for key in OPTIONS}

    def changes(self) -> dict[str, Value]:
        """The options that differ from the base preset."""
        base = {key: getattr(Options, key) for key in OPTIONS} | PRESETS[self.base]
        return {key: value for key, value in self.options().items() if value != base[key]}

    def but(self, **changes: Value) -> Rules:
        """These rules with some options changed."""
        return Rules.from_dict({**self.to_dict(), **changes})

    @property
    def ends_at_once(self) -> bool:
        """Whether banking the target wins there and then."""
        return self.ending in ("first_to_bank", "exact")

    def closes(self, total: int) -> bool:
        """Whether banking up to this total ends the game or begins its last turns."""
        return total >= self.target and self.ending != "rounds"

    @cached_property
    def scoring(self) -> Scoring:
        """The Scoring that says what dice are worth under these rules."""
        return scoring_for(self._scoring_options)

    @property
    def _scoring_options(self) -> Options:
        """Only what decides the scoring, so that rule sets which score alike share one."""
        return Options(**{key: getattr(self, key) for key in SCORING})

    def score(self, faces: Iterable[int]) -> int | None:
        """The points of a selection at its best split, or None where a die does not score."""
        faces = checked_faces(faces)
        selection = self.scoring.selection(faces) if len(faces) <= self.dice else None
        return selection.points if selection else None
