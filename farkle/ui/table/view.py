"""The table's view."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from farkle.engine.game import Game
from farkle.engine.rules import Rules
from farkle.engine.scoring import FACES
from farkle.ui.core.buttons import icon_button
from farkle.ui.core.nodes import Child, Fixed, Handler, Node, h
from farkle.ui.parts.dice import small_dice
from farkle.ui.parts.scoring import scoring_table
from farkle.ui.table.pieces import Play, Toggle, action_button, die_button, score_card
from farkle.ui.table.scene import Scene
from farkle.ui.text import language, say

_RESTING = Fixed(
    h("div.dice.resting", *(h("span.die", data_pips=face) for face in FACES), aria_hidden=True)
)


class TableState(NamedTuple):
    """What the table is showing. The match itself may be several events further on."""

    game: Game
    scene: Scene
    tumbles: int = 0
    """How many throws have been animated since the table was last drawn afresh."""
    pace: float = 1
    log: tuple[Fixed, ...] = ()
    log_is_behind: bool = False
    result: Callable[[], Node] | None = None
    """Draws the result, once the game is over."""


class Taps(NamedTuple):
    """The table's handlers. A picture of the table has none."""

    toggle: Toggle | None = None
    play: Play | None = None
    skip: Handler | None = None
    show_rules: Handler | None = None
    show_log: Handler | None = None


def toolbar_view(rules_title: str, taps: Taps) -> list[Node]:
    """The table's buttons in the top bar."""
    title = h("span", rules_title, id="rules-title"), h("span.icon.down")
    return [
        h("button.button.bare.chip", *title, type="button", id="rules", on_click=taps.show_rules),
        icon_button("log", say("table.log"), taps.show_log, id="show-log"),
    ]


def table_view(
    state: TableState, taps: Taps, on_felt: Sequence[Child] = (), endings: Sequence[Node] = ()
) -> Node:
    """The table. `on_felt` lies beside the turn's points, and `endings` go under a result."""
    scene = state.scene
    status = (
        h("span.unseen", scene.spoken, id="spoken"),
        " ",
        h("span", scene.news, id="news"),
        " ",
        h("span", scene.prompt, id="prompt"),
    )
    return h(
        "div",
        h("h1.unseen", say("table.title")),
        h(
            "ol",
            *map(score_card, scene.scores),
            id="seats",
            aria_label=say("table.scores"),
            data_count=len(scene.scores),
        ),
        _felt(state, taps, on_felt),
        h("p", *status, id="status"),
        h(
            "div.thumb.playing",
            action_button("primary", "roll", scene.roll, taps.play),
            action_button("ivory", "bank", scene.bank, taps.play),
        ),
        h("div.thumb.ended", *endings, id="endings"),
        _scoring_panel(state.game.rules, language()),
        h(
            "section.side.story",
            h("h2", say("table.log"), id="log-title"),
            *log_view(state, "log"),
            aria_labelledby="log-title",
            tabindex=0,
        ),
        id="table",
        data_over=bool(state.result),
        data_fallback_focus="rematch" if state.result else "roll",
    )


def log_view(state: TableState, name: str) -> list[Node]:
    """The list of turns with this id, and the line that shows while it is empty."""
    turns = h("ol.log", *state.log, id=name, aria_busy=state.log_is_behind or None)
    return [turns, h("p.empty", say("table.log_empty"))]


def die_offset(throw: int, place: int) -> dict[str, int]:
    """How a die lies: slightly askew, and the same way whenever that throw is drawn."""
    mix = (throw * 7919 + place * 104_729 + 13) ** 2 // 17
    return {"tilt": mix % 25 - 12, "x": mix // 25 % 13 - 6, "y": mix // 325 % 15 - 7}


def _felt(state: TableState, taps: Taps, extras: Sequence[Child]) -> Node:
    scene, banner = state.scene, state.scene.banner
    dice = (
        die_button(
            scene, place, taps.toggle, id=f"die-{place}", style=die_offset(scene.throw, place)
        )
        for place in range(len(scene.dice))
    )
    words = banner and h(f"div.{banner.kind}", h("strong", banner.title), h("span", banner.detail))
    return h(
        "div.felt",
        h("p", scene.ribbon, id="ribbon"),
        h(
            "div.throw",
            _RESTING,
            h("div.dice", *dice, id="dice", role="group", aria_label=say("table.felt")),
        ),
        h("p.running", h("span", scene.points, id="points"), " ", h("span", scene.adds, id="adds")),
        _tray(scene),
        *extras,
        h("div", words, id="banner", aria_hidden=True),
        h("div", state.result() if state.result else None, id="result"),
        id="felt",
        data_dice=len(scene.dice),
        data_farkled=scene.farkled,
        # One animation has two names, because changing the name is what restarts it.
        data_tumble="ab"[state.tumbles % 2] if state.tumbles else None,
        style={"pace": state.pace},
        on_click=taps.skip,
    )


def _tray(scene: Scene) -> Node:
    rows = [small_dice(faces) for faces in scene.tray]
    if scene.gone:
        places = sorted(scene.gone, key=scene.dice.__getitem__)
        arriving = [
            h("span.pips", data_pips=scene.dice[place], data_flies_from=f"die-{place}")
            for place in places
        ]
        rows[-1] = rows[-1]._replace(children=[*arriving])
    return h("div.tray", *rows, id="tray", role="group", aria_label=say("table.tray"))


@lru_cache(maxsize=2)
def _scoring_panel(rules: Rules, _language: str) -> Fixed:
    return Fixed(
        h(
            "section.side.scores",
            h("h2", say("scoring.title"), id="scoring-title"),
            h("div", scoring_table(rules), id="scoring"),
            h("p.tip", say("table.keys_tip")),
            aria_labelledby="scoring-title",
            tabindex=0,
        )
    )
