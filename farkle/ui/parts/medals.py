"""The badges' pictures: a rosette with an emblem, drawn on a square of 64."""

from math import cos, pi, sin
from typing import NamedTuple

from farkle.ui.core.nodes import Node, h

_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


class _Emblem(NamedTuple):
    """A ground colour, and the paths that are painted on it, in this order."""

    ground: str
    gold: str = ""
    ivory: str = ""
    lines: str = ""
    ink: str = ""


def _dot(x: float, y: float, r: float) -> str:
    return f"M{x - r:.1f} {y:.1f}a{r} {r} 0 1 1 {2 * r} 0a{r} {r} 0 1 1 {-2 * r} 0z"


def _box(x: float, y: float, width: float, height: float, r: float = 2) -> str:
    across, down, turn = width - 2 * r, height - 2 * r, f"a{r} {r} 0 0 1"
    return (
        f"M{x + r} {y}h{across}{turn} {r} {r}v{down}{turn} {-r} {r}"
        f"h{-across}{turn} {-r} {-r}v{-down}{turn} {r} {-r}z"
    )


def _pips(x: float, y: float, step: float, face: int, r: float) -> str:
    places = (divmod(int(place), 3) for place in _PIPS[face])
    return "".join(_dot(x + (col - 1) * step, y + (row - 1) * step, r) for row, col in places)


def _star(x: float, y: float, outer: float, inner: float, points: int = 5) -> str:
    corners = ((n * pi / points, inner if n % 2 else outer) for n in range(2 * points))
    return f"M{' '.join(f'{x + r * sin(a):.1f},{y - r * cos(a):.1f}' for a, r in corners)}z"


_ROSETTE = _star(32, 32, 30, 27, 18)
_FLAME = "M32 13c2 7 13 11 13 23a13 13 0 0 1-26 0c0-5 2-8 5-11 0 3 1 4 3 5 0-7 1-12 5-17z"
_PAIRS = [(x, y) for x in (17, 27.5, 38) for y in (22, 33)]
_WEEK = [(22 + 6.7 * (n % 4), 32 + 7.5 * (n // 4)) for n in range(7)]
_EMBLEMS = {
    "first_win": _Emblem(
        "green",
        gold="M23 18h18v10a9 9 0 0 1-7 8.8V42h-4v-5.2a9 9 0 0 1-7-8.8z",
        ivory=_box(24, 42, 16, 5) + _star(32, 26.5, 5, 2.2),
        lines="M22 21h-4c0 6 1 8 5 10M42 21h4c0 6-1 8-5 10",
    ),
    "hot_dice": _Emblem(
        "red", gold=_FLAME, ivory=_box(25, 31, 14, 14, 3), ink=_pips(32, 38, 3.6, 5, 1.3)
    ),
    "straight": _Emblem(
        "red",
        gold=_box(41.5, 19, 4, 24, 1.5),
        ivory="".join(_box(16.5 + 5 * n, 39 - 4 * n, 4, 4 + 4 * n, 1.5) for n in range(5)),
    ),
    "three_pairs": _Emblem(
        "red",
        gold="".join(_box(x, y, 9, 9) for x, y in _PAIRS[2:4]),
        ivory="".join(_box(x, y, 9, 9) for x, y in _PAIRS[:2] + _PAIRS[4:]),
        ink="".join(
            _pips(x + 4.5, y + 4.5, 2.3, n // 2 + 1, 1.1) for n, (x, y) in enumerate(_PAIRS)
        ),
    ),
    "last_die": _Emblem(
        "red",
        ivory=_box(24, 24, 16, 16, 3.5),
        lines="M32 15v4M32 45v4M15 32h4M45 32h4M20 20l1 1M44 20l-1 1M20 44l1-1M44 44l-1-1",
        ink=_dot(32, 32, 2.6),
    ),
    "big_turn": _Emblem(
        "red",
        gold="M15 42l12-22 7 12 4-6 11 16q-17 8-34 0z",
        ivory="M27 20l5.5 9.5-3.5-1.5-2 3-2-3-3.2 1.5z" + _star(39, 18.5, 4, 1.7),
    ),
    "on_fire": _Emblem(
        "red",
        gold=_FLAME,
        ivory="M32 30c2 4 7 6 7 11a7 7 0 0 1-14 0c0-5 5-6 7-11z"
        + _star(43, 20, 4, 1.3, 4)
        + _star(21, 19, 3, 1, 4),
    ),
    "six_alike": _Emblem(
        "red",
        gold=_star(32, 32, 20, 14, 12),
        ivory=_box(22, 22, 20, 20, 4),
        ink=_pips(32, 32, 5, 6, 1.9),
    ),
    "comeback": _Emblem("green", gold="M46 18l-1 14-12-8z", lines="M17 29l8 14 6-7 3 3 6-12"),
    "photo_finish": _Emblem(
        "green",
        gold=_box(19.5, 17, 3, 30, 1.5),
        ivory=_box(23, 19, 22, 17, 0.5),
        ink="".join(
            f"M{24 + 5 * x} {20 + 5 * y}h5v5h-5z"
            for x in range(4)
            for y in range(3)
            if (x + y) % 2 == 0
        ),
    ),
    "sure_footed": _Emblem(
        "green",
        gold="M32 15l14 5v10c0 9-6 15-14 19-8-4-14-10-14-19V20z",
        ink="M24 32l2.5-2.5 4 4 8-9 2.5 2.5-10.5 12z",
    ),
    "streak": _Emblem(
        "green",
        gold="M36 14L21 35h9l-3 15 16-22h-9z",
        ivory=_star(21, 23, 4, 1.3, 4) + _star(43, 41, 4, 1.3, 4),
    ),
    "owl": _Emblem(
        "plum",
        gold="M18 18l8 4q6-2 12 0l8-4v16a14 14 0 0 1-28 0z",
        ivory=_dot(26, 31, 6) + _dot(38, 31, 6),
        ink=_dot(26.5, 31, 2.8) + _dot(37.5, 31, 2.8) + "M29 37h6l-3 6z",
    ),
    "all_animals": _Emblem(
        "plum",
        gold="M32 31c5 0 6 4 9 7 4 5 0 9-4 8q-5-1.5-10 0c-4 1-8-3-4-8 3-3 4-7 9-7z",
        ivory=_dot(19.5, 30, 3.7) + _dot(27, 22, 4) + _dot(37, 22, 4) + _dot(44.5, 30, 3.7),
    ),
    "flawless": _Emblem(
        "plum",
        gold="M24 20h16l8 9-16 19-16-19z",
        ivory="M32 20l7 9-7 19-7-19z",
        ink="M16.5 28.6h31v.8h-31z",
    ),
    "regular": _Emblem(
        "plum",
        gold="M19 39l-3-16 9 7 7-12 7 12 9-7-3 16z",
        ivory=_box(19, 41, 26, 4) + _dot(32, 18, 2.4) + _dot(32, 33, 2.4),
    ),
    "family": _Emblem(
        "plum",
        gold=_dot(41, 29, 4) + "M34.5 44v-3a6.5 6.5 0 0 1 13 0v3z",
        ivory=_dot(25, 23, 5) + "M17 44v-6a8 8 0 0 1 16 0v6z",
    ),
    "tour": _Emblem(
        "green",
        gold="M39 14l10 4.5-10 4.5z" + _dot(20, 44, 3.5),
        lines="M38.5 14v15M24 44h12a3.7 3.7 0 0 0 0-7.5H27a3.7 3.7 0 0 1 0-7.5h11.5",
    ),
    "unbeaten": _Emblem(
        "red", gold="M32 48C6 31 21 12 32 24c11-12 26 7 0 24z", ink=_pips(32, 33, 4.2, 3, 1.8)
    ),
    "summit": _Emblem(
        "plum",
        gold="M15 44l10-16 3 4 5-10 16 22z" + "M34 11l9 3.5-9 3.5z",
        ivory="M33 22l6 8.3-4-.8-2.5 3-3.2-3z",
        lines="M33 12v10",
    ),
    "daily": _Emblem(
        "blue",
        gold="M22 38a10 10 0 0 1 20 0z",
        lines="M17 41h30M25 46h14M32 18v5M20 23l3 3.5M44 23l-3 3.5M15 33l3 1M49 33l-3 1",
    ),
    "par": _Emblem(
        "blue",
        gold="M30 16l15 7-15 7zM19 44a11 4 0 0 1 22 0 11 4 0 0 1-22 0z",
        lines="M29 16v27",
    ),
    "week": _Emblem(
        "blue",
        gold="M17 26v-4a3 3 0 0 1 3-3h24a3 3 0 0 1 3 3v4z",
        ivory="M17 26h30v16a3 3 0 0 1-3 3H20a3 3 0 0 1-3-3z",
        lines="M24 16v5M40 16v5",
        ink="".join(_dot(x, y, 2) for x, y in _WEEK),
    ),
}


def medal(badge: str, *, earned: bool = True) -> Node:
    """A badge's picture, `--medal` wide. Screen readers skip it, so put the name beside it."""
    emblem = _EMBLEMS[badge]
    layers = zip(_Emblem._fields[1:], emblem[1:], strict=True)
    return h(
        "svg.medal",
        h("path.medal-rim", d=_ROSETTE),
        h("circle.medal-ground", cx=32, cy=32, r=23.5),
        *(h(f"path.medal-{paint}", d=path) for paint, path in layers if path),
        viewBox="0 0 64 64",
        data_ground=emblem.ground if earned else "none",
        aria_hidden=True,
    )
