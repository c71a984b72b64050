"""The table's view."""

from collections.abc import Sequence
from functools import lru_cache, partial

from farkle.engine.rules import Rules
from farkle.ui.core.buttons import icon_button
from farkle.ui.core.nodes import Child, Fixed, Node, h
from farkle.ui.parts.avatars import avatar
from farkle.ui.parts.portraits import portrait
from farkle.ui.parts.scoring import scoring_table
from farkle.ui.table.felt import felt_view
from farkle.ui.table.pieces import action_button, score_card
from farkle.ui.table.state import TableState, Taps
from farkle.ui.text import language, say


def toolbar_view(rules_title: str, taps: Taps) -> list[Node]:
    """The table's buttons in the top bar."""
    label = h("span", say("table.scoring"), id="rules-title"), h("span.icon.down")
    return [
        h(
            "button.button.bare.chip",
            *label,
            type="button",
            id="rules",
            title=rules_title,
            on_click=taps.show_rules,
        ),
        icon_button("log", say("table.log"), taps.show_log, id="show-log"),
    ]


def table_view(
    state: TableState,
    taps: Taps,
    on_felt: Sequence[Child] = (),
    endings: Sequence[Node] = (),
    instead: Child = None,
    you: int | None = None,
) -> Node:
    """The table. `on_felt` lies beside the turn's points, and `endings` go in a result.

    `instead` takes the place of Roll and Bank, and the seat `you` is marked.
    """
    scene = state.scene
    scores = [
        score._replace(note=say("seats.you")) if seat == you else score
        for seat, score in enumerate(scene.scores)
    ]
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
            *(
                score_card(score, _face(state, seat, taps, is_here=you in (None, seat)))
                for seat, score in enumerate(scores)
            ),
            id="seats",
            aria_label=say("table.scores"),
            data_count=len(scene.scores),
        ),
        felt_view(state, taps, on_felt, endings),
        h("p", *status, id="status", data_hinted=scene.hinted),
        h(
            "div.thumb.playing",
            action_button("primary", "roll", scene.roll, taps.play),
            action_button("ivory", "bank", scene.bank, taps.play),
            instead,
        ),
        _scoring_panel(state.game.rules, language()),
        h(
            "section.side.story",
            h("h2", say("table.log"), id="log-title"),
            *log_view(state, "log"),
            aria_labelledby="log-title",
            tabindex=0,
        ),
        id="table",
        style={"pace": state.pace},
        data_over=bool(state.result),
        data_fallback_focus="outcome" if state.result else "roll",
    )


def log_view(state: TableState, name: str) -> list[Node]:
    """The list of turns with this id, and the line that shows while it is empty."""
    turns = h("ol.log", *state.log, id=name, aria_busy=state.log_is_behind or None)
    return [turns, h("p.empty", say("table.log_empty"))]


def _face(state: TableState, seat: int, taps: Taps, *, is_here: bool) -> Node | None:
    """A seat's portrait. That of a person at this screen is the way to choose another."""
    score, reaction = state.scene.scores[seat], state.reaction
    if score.level:
        mood = "thinking" if score.up and state.skippable else "calm"
        mood = reaction.mood if reaction and reaction.seat == seat else mood
        return h("span.face.animal", portrait(score.level, mood))
    if not score.avatar:
        return None
    picture = avatar(score.avatar, score.name)
    if not is_here or seat >= state.game.seats:  # A friend in today's dice has only a card.
        return h("span.face", picture)
    choose = partial(taps.choose_avatar, seat) if taps.choose_avatar else None
    label = say("seats.face_of", name=score.name)
    return h("button.face", picture, type="button", aria_label=label, on_click=choose)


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
