"""The faces that people choose for themselves. The pictures are in static/portraits/people.svg.

They are a setting, by name, so a face follows its owner from game to game on this device.
"""

from collections.abc import Callable, Sequence
from functools import partial

from farkle.engine.names import name_key
from farkle.engine.record import Seat
from farkle.play.games.teams import AND
from farkle.play.storage.settings import Settings
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Node, h
from farkle.ui.text import say

AVATARS = (
    *("bun", "moustache", "curls", "beard", "scarf", "bob"),
    *("pigtails", "cap", "pirate", "crown", "robot"),
)
"""In the order of the picture. Names are stored, so never change one."""
PLAIN = "plain"
"""Stands for no face: the person's initial."""
_SETTING = "avatars"
_YOU = ""
"""The key of this device's own player, under whatever name they play."""


def _key(name: str) -> str:
    return _YOU if name == say("seats.you") else name_key(name)


def avatar_of(settings: Settings, name: str, *, is_you: bool) -> str:
    """The face that a person has chosen, or PLAIN."""
    stored = settings.get(_SETTING, {})
    # A team that has chosen no face has that of its first member.
    fallback = stored.get(_YOU if is_you else _key(name.partition(AND)[0]))
    chosen = stored.get(_key(name), fallback)
    return str(chosen) if chosen in AVATARS else PLAIN


def avatars_of(settings: Settings, seats: Sequence[Seat], you: int | None) -> tuple[str, ...]:
    """The face of each seat, or "" for an animal."""
    return tuple(
        "" if seat.level else avatar_of(settings, seat.name, is_you=place == you)
        for place, seat in enumerate(seats)
    )


def keep_avatar(settings: Settings, name: str, chosen: str, *, is_you: bool) -> None:
    """Store a person's choice."""
    keys = (_key(name), _YOU) if is_you else (_key(name),)
    settings.adopt({_SETTING: settings.get(_SETTING, {}) | dict.fromkeys(keys, chosen)})


def avatar(chosen: str, name: str) -> Node:
    """A person's portrait: their face, or else their initial, or an outline for "You"."""
    if chosen in AVATARS:
        place = {"place": AVATARS.index(chosen)}
        return h("span.portrait.person", data_avatar=chosen, style=place, aria_hidden=True)
    initial = name[:1].upper() if _key(name) else None
    return h("span.portrait.person", data_initial=initial, aria_hidden=True)


def avatar_picker(name: str, chosen: str, choose: Callable[[str], object]) -> Node:
    """A button for each face, and one for none."""
    options = (
        button(
            "bare",
            avatar(each, name),
            partial(choose, each),
            aria_label=say(f"seats.face.{each}"),
            aria_pressed=each == chosen,
        )
        for each in (*AVATARS, PLAIN)
    )
    return h("div.avatars", *options, role="group", aria_label=say("seats.choose_face"))
