"""Views of single decisions."""

from collections.abc import Callable
from functools import partial

from farkle.engine.game import Game
from farkle.play.table.selecting import places_kept
from farkle.strategy.choice import Choice
from farkle.strategy.habits import habit
from farkle.strategy.reasons import reason
from farkle.strategy.review import Decision, Moment
from farkle.ui.advice.reasons import habit_name, why_words
from farkle.ui.advice.words import choice_words, ranking_table
from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.parts.dice import small_dice, still_dice
from farkle.ui.parts.looks import looks_in
from farkle.ui.table.pieces import score_card, strip
from farkle.ui.table.scene import Scene, at_risk, waiting
from farkle.ui.text import percent, say
from farkle.ui.text.phrases import Voice

_WORTH_A_FIGURE = 0.005
"""Anything less is not a whole percentage."""


def grade_tag(decision: Decision) -> Node:
    """A decision's grade, with what it lost."""
    name = say(f"review.grade.{decision.grade}")
    lost = (
        percent(decision.lost) if decision.lost >= _WORTH_A_FIGURE else round(decision.lost_points)
    )
    return h(
        f"span.tag.{decision.grade}", say("review.graded", grade=name, lost=lost) if lost else name
    )


def totals_row(scene: Scene) -> Node:
    """Every player's total, in little room."""
    return h("ol.totals.compact", *map(score_card, scene.scores))


def error_row(
    moment: Moment, decision: Decision, voice: Voice, show: Callable[[Moment], object]
) -> Node:
    """An error, as an item of a list. Tapping it shows its moment."""
    name = habit_name(str(habit(moment.game, decision)))
    notes = grade_tag(decision), h("strong.habit-name", name)
    return h("li", moment_button(moment, decision.played, voice, show, *notes))


def moment_button(
    moment: Moment,
    played: Choice,
    voice: Voice,
    show: Callable[[Moment], object],
    *notes: Node,
    comment: str = "",
) -> Node:
    """The dice of a moment and what was chosen there, as a button that shows it."""
    return h(
        "button.line",
        small_dice(moment.game.dice, played.keep, looks_in(moment.game), played.places),
        *notes,
        h("small", _what_was_chosen(moment.game, played, voice), comment and f" {comment}"),
        type="button",
        on_click=partial(show, moment),
    )


def seat_on_show(moment: Moment) -> int:
    """The player whose move a moment shows. Between turns, that is the one who has just played."""
    game = moment.game
    between_turns = not (game.dice or game.turn_points or moment.decision)
    return game.last_turn.seat if game.last_turn and between_turns else game.seat


def moment_view(moment: Moment, voice: Voice) -> Node:
    """The table at one moment, with any decision made there and how good it was."""
    game, decision = moment.game, moment.decision
    scene = waiting(game, voice, frozenset(), mine=False)
    played = decision.played if decision else Choice()
    if played.keep:
        scene = scene._replace(stake=at_risk(played.held(game).turn_points))
    empty = 0 if scene.dice else game.dice_left
    dice = still_dice(scene.dice, places_kept(game, played), empty, scene.looks)
    if decision:
        words = _judgement(game, decision, voice)
    else:
        words = [h("p", scene.news, " ", scene.prompt)]
    return h("div.stack.tight", totals_row(scene), strip(dice, scene), *words)


def _what_was_chosen(game: Game, played: Choice, voice: Voice) -> str:
    return voice.of_thrower(game, "review.chose", choice=choice_words(game, played))


def _judgement(game: Game, decision: Decision, voice: Voice) -> list[Child]:
    ranking, played = decision.ranking, decision.played
    found = reason(game, ranking, played)
    is_as_good = decision.grade == "best" and played is not ranking[0]
    why = why_words(found._replace(kind="close") if is_as_good else found, voice)
    better = say("review.better", choice=choice_words(game, ranking[0]))
    return [
        h("p", grade_tag(decision), " ", _what_was_chosen(game, played, voice)),
        h("p.why", None if decision.grade == "best" else h("strong", better), " ", why),
        ranking_table(game, ranking, played),
    ]
