"""The view of the felt: the points at risk, the dice, the moment's banner and the tray."""

from collections.abc import Sequence
from functools import lru_cache, partial

from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Child, Fixed, Handler, Node, h
from farkle.ui.parts.controls import figure
from farkle.ui.parts.looks import Looks, look_at, looks_in
from farkle.ui.parts.portraits import portrait
from farkle.ui.table.combinations import Count
from farkle.ui.table.pieces import die_button, tray_rows
from farkle.ui.table.scene import Banner, Scene
from farkle.ui.table.state import TableState, Taps
from farkle.ui.text import narration, number, say

# A heap of cubes seen from a corner, so that it cannot be taken for a roll.
_HEAP = ((1, 2, 3), (5, 4, 1), (6, 2, 4), (3, 6, 5), (4, 1, 2), (2, 3, 6))
_SPARKS = (0, 10, 20, 36)
"""How many fly for a combination of each rarity."""


@lru_cache(maxsize=4)
def _resting(dice: int, looks: Looks) -> Fixed:
    def cube(place: int) -> Node:
        look = look_at(looks, place)
        sides = (h("i", data_pips=face, data_wild=face == look.die.wild) for face in _HEAP[place])
        return h("span", *sides, **look.marks())

    return Fixed(h("div.resting", *map(cube, range(dice)), aria_hidden=True))


def die_offset(throw: int, place: int) -> dict[str, int]:
    """How a die lies: slightly askew, and the same way whenever that throw is drawn."""
    mix = (throw * 7919 + place * 104_729 + 13) ** 2 // 17
    return {"tilt": mix % 25 - 12, "x": mix // 25 % 13 - 6, "y": mix // 325 % 15 - 7}


def felt_view(
    state: TableState, taps: Taps, extras: Sequence[Child], endings: Sequence[Node]
) -> Node:
    """The felt, with anything that a kind of game lays on it, and a result with its `endings`."""
    scene, count = state.scene, state.scene.counted
    goal = " · ".join(filter(None, (scene.occasion, narration.goal(state.game))))
    return h(
        "div.felt",
        h(
            "p",
            scene.ribbon or goal,
            id="ribbon",
            data_urgent=bool(scene.ribbon),
        ),
        stake_view(scene),
        h(
            "div.throw",
            _resting(
                state.game.rules.dice, looks_in(state.game, state.game.bag_of(state.game.seat))
            ),
            h(
                "div.dice",
                *dice_on_felt(state, taps),
                id="dice",
                role="group",
                aria_label=say("table.felt"),
            ),
            sparks_view(count.rarity if count else 0),
        ),
        h("div", _callout(state), id="banner", aria_hidden=True),
        h("div.rail", _tray(scene), _shortcut(state, taps), data_fallback_focus="roll"),
        *extras,
        h("div", state.result(endings) if state.result else None, id="result"),
        id="felt",
        data_dice=len(scene.dice),
        data_farkled=scene.farkled,
        data_suspense=scene.suspense,
        data_from_afar=scene.from_afar,
        # static/js/page/tumble.js throws the dice whenever this changes.
        data_tumble="ab"[state.tumbles % 2] if state.tumbles else None,
        data_rarity=count.rarity if count else None,
        style={"pace": state.pace, "beats": len(count.places) if count else 0},
        on_click=taps.skip,
    )


def dice_on_felt(state: TableState, taps: Taps) -> list[Node]:
    """A button for each die."""
    scene, count = state.scene, state.scene.counted
    beats = {place: beat for beat, place in enumerate(count.places)} if count else {}
    return [
        die_button(
            scene,
            place,
            taps.toggle,
            h("kbd", str(place + 1)) if state.shows_keys and scene.live else None,
            id=f"die-{place}",
            data_counted=place in beats,
            on_hold=partial(taps.show_die, place) if taps.show_die and scene.looks else None,
            style=die_offset(scene.throw, place) | {"beat": beats.get(place, 0)},
        )
        for place in range(len(scene.dice))
    ]


def stake_view(scene: Scene) -> Node:
    """The turn's points, over the word for what has become of them."""
    stake = scene.stake
    if stake is None:
        return h("p", id="stake")
    return h(
        "p",
        figure("strong", stake.points, id="points", data_banked_by=stake.banked_by),
        " ",
        h("span", stake.caption),
        id="stake",
        data_empty=not stake.points,
    )


def banner_view(banner: Banner) -> Node:
    """The words that mark a moment."""
    detail = _counting(banner.counted) if banner.counted else h("span", banner.detail)
    return h(f"div.{banner.kind}", h("strong", banner.title), " ", detail, key=banner.title)


def _callout(state: TableState) -> Node | None:
    if banner := state.scene.banner:
        return banner_view(banner)
    if (said := state.reaction) and said.text:
        face = portrait(state.scene.scores[said.seat].level or "", said.mood)
        return h("div.remark", face, h("span", said.text), key=said.text)
    return None


def _counting(count: Count) -> Node:
    """The points, under the figures that the style sheet shows on the way to them."""
    steps = (
        h("i", data_step=number(points), style={"beat": beat})
        for beat, points in enumerate(count.on_the_way)
    )
    return h("span.counting", h("b", number(count.points, signed=count.is_added)), *steps)


def sparks_view(rarity: int) -> Node | None:
    """What flies from a combination of this rarity."""
    if not (many := _SPARKS[rarity]):
        return None
    sparks = (h("i", style={"turn": round(n / many, 3), "far": n * 7 % 5}) for n in range(many))
    return h("div.sparks", *sparks, key=f"sparks-{rarity}", aria_hidden=True)


def _shortcut(state: TableState, taps: Taps) -> Node | None:
    if state.skippable:
        return h("span", say("table.skip"), id="skip")
    if state.offers_all and state.scene.live:
        return take_all_button(taps.take_all)
    return None


def take_all_button(handler: Handler | None) -> Node:
    """Selects every die that scores."""
    return button("on-felt", say("table.take_all"), handler, id="take-all")


def _tray(scene: Scene) -> Node:
    rows = tray_rows(scene)
    if scene.gone:
        places = sorted(scene.gone, key=scene.dice.__getitem__)
        arriving = [
            h(
                "span.pips",
                data_pips=scene.dice[place],
                data_flies_from=f"die-{place}",
                **look_at(scene.looks, place).marks(scene.dice[place]),
            )
            for place in places
        ]
        rows[-1] = rows[-1]._replace(children=[*arriving])
    return h("div.tray", *rows, id="tray", role="group", aria_label=say("table.tray"))
